// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/results.h"

namespace clwb {

/// Follows the machine's speed through a search, by the times of one candidate that is measured again now and then.
/// Heat or another program can slow it down for a while, and a good candidate that is tried then looks bad.
class Drift
{
public:
    /// A time of that candidate, taken after so many `trials`.
    void add(qsizetype trials, double ms) { m_times[trials] = ms; }

    /// What the trial at this place might have taken with the machine at its best.
    double atBestSpeed(qsizetype trial, double ms) const;
    /// A warning, if the speed changed by more than noise explains.
    std::optional<Finding> finding() const;

private:
    QMap<qsizetype, double> m_times;
};

} // namespace clwb
