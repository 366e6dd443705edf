// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"
#include "engine/model/peaks.h"
#include "engine/workloads/probes/shared/messages.h"

// What has been measured on each device, in peaks.json in the data folder. A new driver makes a new device.
namespace clwb {

/// Nothing if they have not been measured, or if the file cannot be used.
std::optional<DevicePeaks> rememberedPeaks(const Device &device);

namespace probes {

// These throw InputError if the file is damaged or from a newer release, and leave it alone.
Results remembered(const Device &device);
/// Replaces the measurements that `results` has, and keeps the others.
void remember(const Device &device, const Results &results);

} // namespace probes
} // namespace clwb
