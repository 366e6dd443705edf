// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/workloadrun.h"

namespace clwb::lpcnet {

/// Carries out the DecodeJob in the request's settings, and checks the kernels against the reference.
void drive(WorkloadRun &run);

} // namespace clwb::lpcnet
