// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runplan.h"

#include <array>

namespace clwb {

using Triple = std::array<qint64, 3>;

Triple padded(const QList<qint64> &sizes, qint64 missing);
qint64 volumeOf(const Triple &sizes);
/// The id with that number among `sizes`, with x counting fastest.
Triple idOf(qint64 number, const Triple &sizes);
/// "(1000)" or "(3, 17)"
QString idText(const Triple &id, qsizetype dimensions);

Triple groupCounts(const PlannedLaunch &launch);

} // namespace clwb
