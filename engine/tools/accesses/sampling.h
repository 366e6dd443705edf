// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/workgroups.h"

namespace clwb::inside {

/// Which of a launch's work-groups are recorded first.
enum class Pick {
    Edges,  ///< the first, the last, their neighbours and the corners
    Spread, ///< evenly, for counting
};

/// The numbers of `wanted` groups, beginning with those of `first`.
QList<qint64> pickGroups(const Triple &counts, qint64 wanted, Pick pick, const QList<qint64> &first);

/// Of each kernel's launches that differ in sizes or arguments, the first two and the last two.
QList<qsizetype> pickLaunches(const RunPlan &plan);

} // namespace clwb::inside
