// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"
#include "engine/worker/storage.h"

#include <QBitArray>
#include <QSet>

namespace clwb {

/// Compares the results of every repeat of a run, since a race may spoil only a few of them.
class RepeatJudge
{
public:
    using Buffers = std::vector<std::unique_ptr<Storage>>;

    /// `expected` has the contents that the plan's reference gives. Without one, the plan's `repeatability` is checked.
    RepeatJudge(const RunPlan &plan, const Buffers &buffers, QMap<QString, QByteArray> expected);

    /// After each repeat, with its results fetched.
    void look();
    /// Gives the record its verdict. If a repeat was wrong, the buffers get its results back, for the user to see.
    void conclude(RunRecord &record);

    struct Difference {
        QByteArray expected;
        QBitArray mask;
    };
    /// Of the first wrong repeat, by buffer.
    const QMap<QString, Difference> &differences() const { return m_differences; }

private:
    const Storage &bufferNamed(const QString &name) const;

    const RunPlan &m_plan;
    const Buffers &m_buffers;
    QMap<QString, QByteArray> m_expected;
    Tolerance m_tolerance;
    QSet<std::pair<QString, size_t>> m_passed; ///< hashes of contents that need not be compared again
    QList<Finding> m_mismatches;               ///< of the first wrong repeat
    QMap<QString, Difference> m_differences;
    QByteArrayList m_wrongResults;
    int m_runs = 0;
    int m_wrongRuns = 0;
};

} // namespace clwb
