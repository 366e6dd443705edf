// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/analysis.h"

#include "engine/workloads/lpcnet/shared/spectrum.h"

#include <algorithm>

namespace clwb::lpcnet {

Features Analyser::next(std::span<const float> frame)
{
    const Bands cepstrum = nextCepstrum(frame);
    m_period.follow(m_history);
    const double halfSamples = std::min(511.0, std::round(2 * m_period.period(m_history)));
    const double gain = m_gain.next(std::span(m_history).last(PitchGainEstimator::historySamples));
    return {cepstrum, static_cast<float>((halfSamples - 200) / 100), static_cast<float>(gain)};
}

void Analyser::skip(std::span<const float> frame)
{
    append(frame);
    m_period.follow(m_history);
    m_gain.next(std::span(m_history).last(PitchGainEstimator::historySamples));
}

Bands Analyser::nextCepstrum(std::span<const float> frame)
{
    append(frame);
    return cepstrumOf(std::span(m_history).last(windowSamples));
}

void Analyser::append(std::span<const float> frame)
{
    const auto newest = std::shift_left(m_history.begin(), m_history.end(), frameSamples);
    for (int n = 0; n < frameSamples; ++n)
        newest[n] = condition(frame[n]);
}

/// A high-pass filter against hum, then pre-emphasis, then the dither.
double Analyser::condition(double sample)
{
    const double filtered = sample + m_highPass[0];
    m_highPass = {m_highPass[1] - 2 * sample + 1.99599F * filtered, sample - 0.996F * filtered};
    const double emphasised = filtered - preemphasis * m_lastFiltered;
    m_lastFiltered = filtered;
    if (m_dither == Dither::Off)
        return emphasised;
    return emphasised + static_cast<double>(m_random()) / std::minstd_rand::max() - 0.5;
}

} // namespace clwb::lpcnet
