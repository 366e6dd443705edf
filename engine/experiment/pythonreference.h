// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/planner.h"

#include <stop_token>

namespace clwb {

/// Calls the experiment's Python function on the planned inputs, and makes what it returns the plan's reference. It
/// runs the user's code with the user's rights. Throws InputError, or a Failure if it is stopped.
void addPythonReference(Planned &planned, const Experiment &experiment, const BuildResult &build,
                        const std::stop_token &stop);

} // namespace clwb
