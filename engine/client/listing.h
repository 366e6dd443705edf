// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/client/workerclient.h"

namespace clwb {

/// The devices that the loader lists. If a driver takes the loader down, those of the other drivers, each to be reached
/// alone, with a warning that names the culprit. Throws a Failure.
DeviceList listAllDevices(WorkerClient &worker, const WorkerSpec &spec, const Control &control);

} // namespace clwb
