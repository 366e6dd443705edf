// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

#include <span>
#include <vector>

namespace clwb {

/// Stretches of time, ordered so that those in view are found without looking at the others.
class Track
{
public:
    struct Span {
        qint64 from;
        qint64 to;
        qint64 reach; ///< the latest end of this one and all before it
        qsizetype command;
    };

    void add(qint64 from, qint64 to, qsizetype command) { m_spans.push_back({from, std::max(from, to), 0, command}); }
    /// After the last add().
    void order();
    /// From the first that ends after `ns` to the last of all.
    std::span<const Span> after(qint64 ns) const;
    /// How many begin within this time.
    qsizetype countBetween(qint64 from, qint64 to) const;

private:
    std::vector<Span> m_spans;
};

/// The commands of one kind on one queue.
struct LaneRow {
    int queue = 0;
    CommandKind kind = CommandKind::Kernel;
    Track waiting; ///< from queued to started
    Track running;
};

/// A run's commands as a timeline shows them, on the run's clock.
struct Lanes {
    Track host; ///< the enqueue calls
    std::vector<LaneRow> rows;
    qint64 first = 0;
    qint64 timedFrom = 0; ///< the end of the warm-up
    qint64 last = 0;

    static Lanes of(const RunRecord &record);
};

} // namespace clwb
