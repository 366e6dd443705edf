// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/model/statistics/timing.h"

// The bundled examples as plain C++ loops on one core: what a program would do without OpenCL.

namespace clwb {

bool hasHostReference(const Experiment &experiment);

/// By the host's clock, at the experiment's size. Throws InputError for a size that would take too long.
Samples timeHostReference(const Experiment &experiment);

} // namespace clwb
