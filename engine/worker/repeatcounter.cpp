// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/repeatcounter.h"

#include <cmath>

namespace clwb {

namespace {

constexpr int leastRepeats = 3;
constexpr int usualRepeats = 10;
constexpr int mostRepeats = 50;
constexpr qint64 usualWaitMs = 1500;
/// Beyond the usual number, only for so long, so that a noisy machine keeps nobody waiting.
constexpr qint64 longerWaitMs = 100;
constexpr double narrow = 0.02;

} // namespace

RepeatCounter::RepeatCounter(std::optional<int> wanted) : m_wanted(wanted)
{
    m_clock.start();
}

int RepeatCounter::expected() const
{
    return m_wanted.value_or(std::max(usualRepeats, done() + 1));
}

bool RepeatCounter::wantsMore() const
{
    if (m_wanted || done() < leastRepeats)
        return done() < m_wanted.value_or(leastRepeats);
    if (done() < usualRepeats)
        return !m_clock.hasExpired(usualWaitMs);
    // Half of the 95 % interval of a median is about 1.58 interquartile ranges over the root of the count.
    const double doubt = 1.58 * 2 * m_ns.spread() / std::sqrt(done());
    return doubt > narrow * m_ns.median() && done() < mostRepeats && !m_clock.hasExpired(longerWaitMs);
}

} // namespace clwb
