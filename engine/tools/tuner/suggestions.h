// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/model/device.h"

namespace clwb {

/// Lists of values to offer for tuning: for the macros that the source guards with #ifndef, and for the group size.
/// Each list begins with the present value, as that is the one known to be right.
Entries suggestParameters(const Experiment &experiment, const BuildResult &build, const Device &device);

/// Warns of tuned macros that change nothing, as the winner among their values would be chosen by noise.
QList<Finding> findIdleMacros(Experiment experiment, const BuildResult &build);

} // namespace clwb
