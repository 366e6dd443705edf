// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <span>
#include <vector>

namespace clwb::lpcnet {

/// Finds the pitch period from the spectrum of the squared signal, in which even a missing fundamental shows.
class PitchPeriodEstimator
{
public:
    static constexpr int historySamples = 640;

    /// Takes the newest `historySamples` samples once a frame.
    void follow(std::span<const double> history);
    /// Of the frame that was followed last, in samples: 40..320.
    double period(std::span<const double> history) const;

private:
    void extendEnvelope(std::span<const double> history);
    int fundamentalBin() const;

    double m_lastSquare = 0;
    double m_lastNotched = 0;
    std::vector<double> m_notched = std::vector<double>(48);
    std::vector<double> m_envelope = std::vector<double>(320); ///< at 8 kHz
    int m_previousBin = 16;
};

} // namespace clwb::lpcnet
