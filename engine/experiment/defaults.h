// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/model/runrecord.h"

namespace clwb {

/// Fills in whatever the experiment leaves open, so that an ordinary kernel runs and stays inside its buffers. The
/// guesses follow the sizes that the user did give, the arguments' names, and how the source uses them.
Experiment withDefaults(Experiment experiment, const BuildResult &build);

/// Likewise for the steps of the reference, whose program is `build`.
Experiment withReferenceDefaults(Experiment experiment, const BuildResult &build);

/// What `completed` has and `given` left open, with the values that it has in `plan`.
QList<Guess> guessesOf(const Experiment &given, const Experiment &completed, const RunPlan &plan);

} // namespace clwb
