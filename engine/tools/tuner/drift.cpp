// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/drift.h"

namespace clwb {

namespace {

struct TuneDrift {
    double least = 0, most = 0;
    CLWB_FINDING("tune-drift", Warning, least, most)
    CLWB_WORDING(
        Findings::tr(
            "The machine's speed changed during the search: the same candidate took from {least:time} to {most:time}."),
        Findings::tr("The finalists were chosen with that in mind, and timed again alternately. For steadier times, "
                     "close other programs and let the device cool."))
};

} // namespace

double Drift::atBestSpeed(qsizetype trial, double ms) const
{
    const auto after = m_times.upperBound(trial);
    // Trials before the first time come from an earlier search.
    if (!finding() || after == m_times.begin())
        return ms;
    const double slowest = std::max(*std::prev(after), after == m_times.end() ? 0 : *after);
    return ms * std::ranges::min(m_times) / slowest;
}

std::optional<Finding> Drift::finding() const
{
    constexpr double factor = 1.3;
    constexpr double noiseMs = 0.05;
    if (m_times.isEmpty())
        return std::nullopt;
    const auto [least, most] = std::ranges::minmax(m_times);
    if (most < factor * least + noiseMs)
        return std::nullopt;
    return TuneDrift{least * 1e6, most * 1e6};
}

} // namespace clwb
