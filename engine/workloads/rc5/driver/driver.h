// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/workloadrun.h"

namespace clwb::rc5 {

/// The host driver. It takes Settings, and gives Results as its progress and as the record's results.
void drive(WorkloadRun &run);

} // namespace clwb::rc5
