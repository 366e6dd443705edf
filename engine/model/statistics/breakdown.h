// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

#include <array>
#include <numeric>
#include <vector>

namespace clwb {

/// Waiting is a command in a queue with none running. A gap is the host doing something else, with the queues empty.
enum class Activity { Build, Upload, Waiting, Kernel, Copy, Download, Gap };
constexpr int activityCount = 7;

/// Never translated.
QString activityName(Activity activity);
QString describe(Activity activity);

/// A stretch of time, each moment of it counted once. Where commands overlap, a kernel goes before a transfer.
struct Breakdown {
    std::array<qint64, activityCount> ns{};
    qint64 overlapNs = 0; ///< during which several commands ran

    qint64 &operator[](Activity activity) { return ns[static_cast<size_t>(activity)]; }
    qint64 operator[](Activity activity) const { return ns[static_cast<size_t>(activity)]; }
    qint64 total() const { return std::accumulate(ns.begin(), ns.end(), qint64{0}); }
    double share(Activity activity) const
    {
        return static_cast<double>((*this)[activity]) / static_cast<double>(std::max<qint64>(total(), 1));
    }
};

/// What a run's queues did at every moment, on the run's one clock.
class Occupancy
{
public:
    Occupancy() = default;
    explicit Occupancy(const RunRecord &record);

    Breakdown between(qint64 from, qint64 to) const;
    /// The wall time of the whole run, with its build, its reference and its warm-up.
    Breakdown whole() const;
    /// One timed repeat: that of the median length.
    Breakdown typicalRepeat() const;

private:
    struct Change {
        qint64 ns;
        Activity activity;
        bool overlapping;
    };

    std::vector<Change> m_changes;
    std::vector<std::pair<qint64, qint64>> m_repeats;
    qint64 m_wallNs = 0;
    qint64 m_buildNs = 0;
};

/// The command with its timestamps counted from the start of the run, whichever queue it was on.
Command onRunClock(const RunRecord &record, qsizetype index);

/// Such as "upload 1.20 ms (31 %) · kernel 2.66 ms (69 %)".
QString summarise(const Breakdown &breakdown);

} // namespace clwb
