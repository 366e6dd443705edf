// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/instrumentedrun.h"

namespace clwb {

/// What all work-items of one run do, as the source has it.
struct Counts {
    double bytesRead = 0; ///< from global memory, as the kernel asks for them: caches may serve many
    double bytesWritten = 0;
    double floatOperations = 0;
    double integerOperations = 0; ///< those in indices and loops too
    qint64 groups = 0;
    QMap<QString, QString> sources; ///< that were counted, as in a BuildResult

    double bytes() const { return bytesRead + bytesWritten; }
    /// Those on floats, if there are any.
    double operations() const { return floatOperations > 0 ? floatOperations : integerOperations; }
};

/// A whole run in which each statement was counted.
class CountedRun
{
public:
    /// Throws InputError or a Failure.
    CountedRun(Session &session, const Job &job, const Control &control);

    const InstrumentedRun &run() const { return *m_run; }
    /// How often all work-items together come to a node, or evaluate it.
    qint64 timesOf(const Node &node) const;
    Counts totals() const;

private:
    std::optional<InstrumentedRun> m_run;
    QList<qint64> m_counters;
};

inline Counts countWork(Session &session, const Job &job, const Control &control)
{
    return CountedRun(session, job, control).totals();
}

} // namespace clwb
