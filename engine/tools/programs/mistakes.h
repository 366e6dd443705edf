// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/programs/process.h"

// What is wrong with one call, from its arguments and the objects that they name.
namespace clwb {

/// For a call that returned an error.
Finding explainError(const Call &call, const Process &process);

/// A mistake that drivers answer by ending the process, or by an error that does not name it.
std::optional<Finding> fatalMistakeIn(const Call &call, const Process &process);

/// For a call that succeeded, though it cannot do what was meant.
std::optional<Finding> silentMistakeIn(const Call &call, const Process &process);

/// The sizes of a launch.
LaunchShape shapeOf(const Call &call, const QString &kernel);

} // namespace clwb
