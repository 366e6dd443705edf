// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/workloadrun.h"

namespace clwb::probes {

/// The host driver. It takes Settings, and gives Results as its progress and as the record's details.
void drive(WorkloadRun &run);

} // namespace clwb::probes
