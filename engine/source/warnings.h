// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

namespace clwb {

/// Mistakes that the source of a program shows, though it builds and no driver reports them.
QList<Finding> warningsOf(const BuildResult &build);

/// For a crash on a CPU: the finding that a launch's private arrays are larger than the driver's stack, if they are.
/// A `groupSize` of 0 is left to the driver.
std::optional<Finding> findStackOverflow(const BuildResult &build, const QString &kernel, qint64 groupSize);

} // namespace clwb
