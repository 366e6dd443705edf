// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/space.h"

namespace clwb {

/// The rules of thumb with which a programmer would begin, before anything is measured.
class Prior
{
public:
    /// The space must outlive it.
    explicit Prior(const SearchSpace &space);

    /// 0 for a point that keeps all the rules, and about 1 more for each that it breaks outright.
    double oddityOf(const Point &point) const;

private:
    const SearchSpace &m_space;
    std::vector<std::vector<double>> m_oddities; ///< of each axis's values
};

/// For results that do not say how the kernel was launched: the group that the parameters' names suggest, such as
/// block_size_x by block_size_y.
SearchSpace::GroupOf groupByNames(const QList<Axis> &axes);

/// The sides in a value such as "16x4" or "64". None for "auto".
QList<qint64> sidesIn(const QString &group);

} // namespace clwb
