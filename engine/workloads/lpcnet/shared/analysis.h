// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/format.h"
#include "engine/workloads/lpcnet/shared/pitchgain.h"
#include "engine/workloads/lpcnet/shared/pitchperiod.h"

#include <random>

namespace clwb::lpcnet {

/// Half a step of noise keeps digital silence inside the range that models are trained on.
enum class Dither { On, Off };

/// Turns speech into features, a frame at a time.
class Analyser
{
public:
    explicit Analyser(Dither dither = Dither::On) : m_dither(dither) {}

    // All three take the next `frameSamples` samples. Do not mix nextCepstrum() with the others on one signal.
    Features next(std::span<const float> frame);
    /// For a frame that is not sent. The estimators still follow the pitch through it.
    void skip(std::span<const float> frame);
    Bands nextCepstrum(std::span<const float> frame);
    /// The filtered and dithered signal from which the last features came, newest last.
    std::span<const double> signal() const { return m_history; }

private:
    void append(std::span<const float> frame);
    double condition(double sample);

    Dither m_dither;
    std::minstd_rand m_random;
    std::array<double, 2> m_highPass{};
    double m_lastFiltered = 0;
    std::array<double, PitchPeriodEstimator::historySamples> m_history{};
    PitchPeriodEstimator m_period;
    PitchGainEstimator m_gain;
};

} // namespace clwb::lpcnet
