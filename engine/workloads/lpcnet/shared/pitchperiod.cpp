// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/pitchperiod.h"

#include "engine/workloads/lpcnet/shared/spectrum.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace clwb::lpcnet {
namespace {

using std::numbers::pi;

constexpr int tapCount = 48;
constexpr int dftSize = 512;
constexpr int decimation = 5;
// Bins of the envelope's spectrum, 3.125 Hz each.
constexpr int lowestBin = 16;
constexpr int highestBin = 128;
constexpr double periodOfFirstBin = 5120;

using Taps = std::array<double, tapCount>;

/// A Hamming-windowed sinc; `cutoff` is a share of the Nyquist frequency.
Taps lowPass(double cutoff)
{
    Taps taps;
    for (int j = 0; j < tapCount; ++j) {
        const double phase = pi * cutoff * (j - (tapCount - 1) / 2.0);
        taps[j] = std::sin(phase) / phase * (0.54 - 0.46 * std::cos(2 * pi * j / (tapCount - 1)));
    }
    const double sum = std::accumulate(taps.begin(), taps.end(), 0.0);
    for (double &tap : taps)
        tap /= sum;
    return taps;
}

double filterNewest(const Taps &taps, std::span<const double> signal)
{
    return dot(taps, signal.last(tapCount)); // The taps are symmetric.
}

int strongestBin(const std::vector<double> &power, int first, int last)
{
    return static_cast<int>(std::max_element(power.begin() + first, power.begin() + last + 1) - power.begin());
}

/// The period within `reach` whose harmonics collect the most power.
double refine(const std::vector<double> &power, double period, double reach, double step)
{
    const int harmonics = static_cast<int>(period / 2);
    double best = period;
    double bestPower = 0;
    for (int i = 0; i * step <= 2 * reach; ++i) {
        const double candidate = period - reach + i * step;
        double sum = 0;
        for (int harmonic = 1; harmonic <= harmonics; ++harmonic)
            sum += power[qRound(dftSize * harmonic / candidate)];
        if (sum > bestPower) {
            bestPower = sum;
            best = candidate;
        }
    }
    return best;
}

} // namespace

void PitchPeriodEstimator::follow(std::span<const double> history)
{
    extendEnvelope(history);
    m_previousBin = fundamentalBin();
}

double PitchPeriodEstimator::period(std::span<const double> history) const
{
    const std::vector<double> power = powerSpectrum(hannWindowed(history.subspan(65, dftSize - 1)), dftSize);
    const double rough = refine(power, periodOfFirstBin / m_previousBin, 5, 1);
    return std::clamp(refine(power, rough, 1, 0.25), 40.0, 320.0);
}

void PitchPeriodEstimator::extendEnvelope(std::span<const double> history)
{
    static const Taps halfBand = lowPass(0.49909);
    static const Taps smoothing = lowPass(0.15);
    for (int n = historySamples - frameSamples; n < historySamples; n += 2) {
        const double sample = filterNewest(halfBand, history.first(n + 1));
        // Squaring makes a large constant term, which a notch at 0 Hz takes out.
        m_lastNotched = sample * sample - m_lastSquare + 0.95 * m_lastNotched;
        m_lastSquare = sample * sample;
        m_notched.push_back(m_lastNotched + 1);
        m_envelope.push_back(filterNewest(smoothing, m_notched));
    }
    m_notched.erase(m_notched.begin(), m_notched.begin() + frameSamples / 2);
    m_envelope.erase(m_envelope.begin(), m_envelope.begin() + frameSamples / 2);
}

int PitchPeriodEstimator::fundamentalBin() const
{
    std::vector<double> decimated;
    for (size_t i = 0; i < m_envelope.size(); i += decimation)
        decimated.push_back(m_envelope[i]);
    const std::vector<double> power = powerSpectrum(hannWindowed(decimated), dftSize);

    // The strongest peak may be a harmonic, so look for a peak near each of its fractions.
    const int peak = strongestBin(power, lowestBin, highestBin);
    int fundamental = peak;
    for (int divisor = 2; peak / divisor >= lowestBin; ++divisor) {
        const int centre = peak / divisor;
        const int first = std::max(lowestBin, centre * 4 / 5);
        const int last = centre * 6 / 5;
        const int bin = strongestBin(power, first, last);
        const double threshold = first < m_previousBin && m_previousBin < last ? 0.15 : 0.3;
        if (power[bin] > std::max({power[bin - 1], power[bin + 1], threshold * power[peak]}))
            fundamental = bin;
    }
    return fundamental;
}

} // namespace clwb::lpcnet
