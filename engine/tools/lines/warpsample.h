// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/source/builtins.h"
#include "engine/tools/accesses/memorymodel.h"
#include "engine/tools/check/counting.h"

#include <map>

namespace clwb::lines {

/// How one access of the source moves through its array. A stride is in bytes, and unknown if it is irregular.
struct Pattern {
    std::optional<qint64> alongX = 0; ///< from a work-item to its neighbour
    std::optional<qint64> alongY = 0;
    std::optional<qint64> byRound = 0;
    qint64 span = 0; ///< from the lowest byte that a group was seen to touch to the highest

    auto operator<=>(const Pattern &) const = default;
};

struct AccessSample {
    inside::Array array; ///< only its name, space, type and count
    inside::Cost cost;
    Pattern pattern;
    qint64 bytes = 0;
    qint64 places = 1;  ///< different ones in a group
    double sharing = 1; ///< the work-items of a group that touch one place
    double crowd = 1;   ///< the work-items of a warp that touch one place at once
};

/// What warps do, by the model of inside::MemoryModel: all of them, or those of some groups if the run is large.
class WarpSample
{
public:
    /// Throws InputError or a Failure.
    WarpSample(Session &session, const Job &job, const CountedRun &counted, const Control &control);

    bool isWhole() const { return m_isWhole; }

    /// The share of a warp's work-items that run a node together. 1 if it was not seen.
    double activeAt(const Node &node) const;
    /// How often a CPU would guess wrong what comes after a statement or a condition, from 0 to 1.
    double missesAt(const Node &node) const;
    std::optional<AccessSample> accessAt(const Node &node, Touch touch) const;

private:
    class Reader;
    /// Its place in the text, which is the same in every copy of the tree, and the kind of access.
    using Key = std::tuple<qsizetype, qsizetype, inside::AccessKind>;

    std::map<Key, std::pair<double, double>> m_steps;   ///< work-items, and the lanes of their warps
    std::map<Key, std::pair<double, double>> m_guesses; ///< wrong ones, and all
    std::map<Key, AccessSample> m_accesses;
    bool m_isWhole = false;
};

} // namespace clwb::lines
