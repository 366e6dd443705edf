// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/memoryuse.h"

namespace clwb {

/// Where the work-items of a group must keep in step, and where they may part.
class Lockstep
{
public:
    explicit Lockstep(const MemoryUse &use);

    /// Whether it contains a barrier or the like, also through calls.
    bool synchronises(const Node &node) const { return m_synchronising.contains(&node); }

    /// Whether all work-items of a group are proven to come to every barrier in this function, in straight code or in
    /// loops of one length.
    bool isStraight(const Node &function) const { return !m_branching.contains(&function); }

    /// The conditions that decide whether a work-item comes to `point`, within its function: those round it, and those
    /// round the jumps that can lead past it.
    QList<const Node *> conditionsOver(const Node &point) const;

    /// The barriers and the like, and the calls that lead to them.
    const QList<const Node *> &points() const { return m_points; }

private:
    void findPoints();
    void findVaryingValues();
    bool varies(const Node &expression) const;
    bool isUnderVaryingCondition(const Node &node, const Node *variable) const;

    const MemoryUse &m_use;
    QList<const Node *> m_points;
    QHash<const Node *, QList<const Node *>> m_jumps; ///< by function
    QSet<const Node *> m_synchronising;
    QSet<const Node *> m_varying; ///< variables, and functions by what they return
    QSet<const Node *> m_branching;
};

} // namespace clwb
