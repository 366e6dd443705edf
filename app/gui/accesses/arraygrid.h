// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/accesses.h"

#include <QHash>
#include <QPoint>
#include <QSet>

namespace clwb::inside {

/// The rows or the columns that are shown. One slot stands for each stretch that is left out.
class GridAxis
{
public:
    /// Of `length` indices, all if `whole`, and else those that are used. Used ones may lie outside.
    GridAxis(QSet<qint64> used, qint64 length, bool whole);
    GridAxis() = default;

    int size() const { return static_cast<int>(m_indices.size()); }
    /// Nothing for a gap.
    std::optional<qint64> at(int slot) const { return m_indices.value(slot); }
    int slotOf(qint64 index) const { return m_slots.value(index, -1); }

private:
    QList<std::optional<qint64>> m_indices;
    QHash<qint64, int> m_slots;
};

/// One array, laid out for one group. A large array shows only the rows and columns that the group touches.
struct ArrayGrid {
    struct Touch {
        int step = 0;
        int item = 0;
        AccessKind kind = AccessKind::Read;
        qsizetype access = 0; ///< among those of the step
    };

    qint64 width = 1;
    bool isMatrix = false; ///< or else it is only wrapped
    GridAxis rows;
    GridAxis columns;
    QHash<qint64, QList<Touch>> touches; ///< by element, in their order
    QSet<qint64> ofEarlierGroups;

    /// One for each of the launch's arrays.
    static QList<ArrayGrid> of(const Launch &launch, int group);

    /// The slots are (column, row).
    std::optional<QPoint> slotOf(qint64 element) const;
    std::optional<qint64> elementAt(QPoint slot) const;
};

} // namespace clwb::inside
