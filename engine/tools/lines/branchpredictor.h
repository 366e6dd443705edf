// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QHash>

#include <array>

namespace clwb::lines {

/// A model of how a CPU guesses which statement comes next: as after the longest recent path that it has seen before.
class BranchPredictor
{
public:
    /// Learns that `site` came next, and returns whether it had guessed another.
    bool misses(quint32 site);

private:
    struct Guess {
        quint32 site = 0;
        int trust = 0;
    };

    std::array<quint32, 48> m_path{}; ///< the latest first
    QHash<size_t, Guess> m_guesses;
};

} // namespace clwb::lines
