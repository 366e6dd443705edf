// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <span>

namespace clwb::lpcnet {

/// Measures how periodic a frame is, by correlation at a period that it finds for itself and that is never sent.
class PitchGainEstimator
{
public:
    static constexpr int historySamples = 576;

    /// Takes the newest `historySamples` samples once a frame.
    double next(std::span<const double> history);

private:
    int m_previousLag = 0;
    double m_previousGain = 0;
};

} // namespace clwb::lpcnet
