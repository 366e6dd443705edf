// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/pitchgain.h"

#include "engine/workloads/lpcnet/shared/spectrum.h"

#include <algorithm>
#include <cmath>

namespace clwb::lpcnet {
namespace {

constexpr int shortestLag = 32;
constexpr int shortestSearchedLag = 97;
constexpr int longestLag = 256;

using Signal = std::vector<double>;

/// How the newest 320 samples compare with those a lag earlier.
struct Match {
    double correlation = 0;
    double energy = 0; ///< of the earlier samples

    double score() const { return correlation > 0 ? correlation * correlation / (1 + energy) : 0; }
};

Match matchAt(const Signal &signal, int lag)
{
    const auto newest = std::span(signal).subspan(longestLag);
    const auto earlier = std::span(signal).subspan(longestLag - lag, newest.size());
    return {dot(newest, earlier), dot(earlier, earlier)};
}

/// Flattens the spectrum, so that formants do not pass for pitch.
Signal whitened(std::span<const double> signal)
{
    constexpr int order = 4;
    std::array<double, order + 1> autocorrelation{};
    for (int lag = 0; lag <= order; ++lag) {
        autocorrelation[lag] = dot(signal.subspan(lag), signal) * (lag == 0 ? 1.0001 : 1 - std::pow(0.008 * lag, 2));
    }
    const std::vector<double> lpc = solveLpc(autocorrelation);

    // A(z / 0.9) * (1 + 0.8 / z)
    std::array<double, order + 2> taps = {1, 0.8};
    for (int i = 1; i <= order; ++i) {
        const double damped = lpc[i - 1] * std::pow(0.9, i);
        taps[i] += damped;
        taps[i + 1] += 0.8 * damped;
    }
    Signal filtered(signal.size());
    for (size_t i = 0; i < taps.size(); ++i) {
        for (size_t n = i; n < signal.size(); ++n)
            filtered[n] += taps[i] * signal[n - i];
    }
    return filtered;
}

/// Whether the true peak of three neighbouring correlations lies nearer to `side` than to `centre`.
bool leansTowards(double side, double centre, double otherSide)
{
    return otherSide - side <= 0.7 * (centre - side) && side - otherSide > 0.7 * (centre - otherSide);
}

std::array<int, 2> twoBestEvenLags(const Signal &signal)
{
    Signal evens(signal.size() / 2);
    for (size_t n = 0; n < evens.size(); ++n)
        evens[n] = signal[2 * n];
    const auto newest = std::span(evens).subspan(longestLag / 2);
    double energy = dot(std::span(evens).first(newest.size()), evens);

    std::array lags = {longestLag, longestLag - 2};
    std::array scores = {0.0, 0.0};
    for (int lag = longestLag; lag >= shortestSearchedLag; lag -= 2) {
        const auto earlier = std::span(evens).subspan((longestLag - lag) / 2);
        const double score = Match{dot(newest, earlier), energy}.score();
        energy += earlier[newest.size()] * earlier[newest.size()] - earlier[0] * earlier[0];
        if (score > scores[0]) {
            lags = {lag, lags[0]};
            scores = {score, scores[0]};
        } else if (score > scores[1]) {
            lags[1] = lag;
            scores[1] = score;
        }
    }
    return lags;
}

int bestLongLag(const Signal &signal)
{
    const auto [first, second] = twoBestEvenLags(signal);
    std::array<double, longestLag + 1> correlations{};
    int best = longestLag;
    double bestScore = 0;
    for (int lag = longestLag; lag >= shortestSearchedLag; --lag) {
        if (std::abs(lag - first) > 2 && std::abs(lag - second) > 2)
            continue;
        const Match match = matchAt(signal, lag);
        correlations[lag] = std::max(-1.0, match.correlation);
        if (match.score() > bestScore) {
            bestScore = match.score();
            best = lag;
        }
    }
    // The codec steps down when the peak leans up. Its models were trained on gains measured that way.
    if (best > shortestSearchedLag && best < longestLag &&
        leansTowards(correlations[best + 1], correlations[best], correlations[best - 1]))
        --best;
    return std::min(best, longestLag - 1);
}

int roundedQuotient(int dividend, int divisor)
{
    return (2 * dividend + divisor) / (2 * divisor);
}

/// A second multiple of longLag / divisor, at which a true period must correlate too.
int confirmingLag(int longLag, int divisor)
{
    constexpr std::array multiples = {2, 3, 2, 5, 2, 3};
    if (divisor > 2)
        return roundedQuotient(multiples[divisor - 3] * longLag, divisor);
    const int oneAndAHalf = longLag + roundedQuotient(longLag, 2);
    return oneAndAHalf > longestLag ? longLag : oneAndAHalf;
}

} // namespace

double PitchGainEstimator::next(std::span<const double> history)
{
    const Signal signal = whitened(history);
    const double energy = matchAt(signal, 0).energy;
    const auto gainOf = [&](const Match &match) { return match.correlation / std::sqrt(1 + energy * match.energy); };

    const int longLag = bestLongLag(signal);
    int chosenLag = longLag;
    Match chosen = matchAt(signal, longLag);
    const double longGain = gainOf(chosen);

    // The long lag may span several periods, so try its fractions, and favour that of the frame before.
    for (int divisor = 2; roundedQuotient(longLag, divisor) >= shortestLag; ++divisor) {
        const int lag = roundedQuotient(longLag, divisor);
        const Match once = matchAt(signal, lag);
        const Match again = matchAt(signal, confirmingLag(longLag, divisor));
        const Match mean{(once.correlation + again.correlation) / 2, (once.energy + again.energy) / 2};

        double bonus = 0;
        if (std::abs(lag - m_previousLag) <= 1)
            bonus = m_previousGain;
        else if (std::abs(lag - m_previousLag) <= 2 && 5 * divisor * divisor < longLag)
            bonus = m_previousGain / 2;
        const double threshold =
            lag < 3 * shortestLag ? std::max(0.4, 0.85 * longGain - bonus) : std::max(0.3, 0.7 * longGain - bonus);
        if (gainOf(mean) > threshold) {
            chosenLag = lag;
            chosen = mean;
        }
    }

    const double positive = std::max(0.0, chosen.correlation);
    m_previousGain = std::min(gainOf(chosen), chosen.energy <= positive ? 1 : positive / (chosen.energy + 1));
    const auto correlationAt = [&](int offset) { return matchAt(signal, chosenLag + offset).correlation; };
    const bool lowered = leansTowards(correlationAt(-1), correlationAt(0), correlationAt(1));
    m_previousLag = std::max(shortestLag, lowered ? chosenLag - 1 : chosenLag);
    return m_previousGain;
}

} // namespace clwb::lpcnet
