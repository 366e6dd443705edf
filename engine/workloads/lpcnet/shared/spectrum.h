// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/format.h"

#include <span>
#include <vector>

namespace clwb::lpcnet {

constexpr int windowSamples = 2 * frameSamples;

double dot(std::span<const double> one, std::span<const double> other);

/// The squared magnitudes of all `size` bins of the DFT of `signal`, padded with zeros.
std::vector<double> powerSpectrum(std::vector<double> signal, int size);
std::vector<double> hannWindowed(std::span<const double> signal);

/// The cepstrum of `windowSamples` samples.
Bands cepstrumOf(std::span<const double> signal);

/// Band levels are in dB, and are what the codebooks hold.
Bands levelsFromCepstrum(const Bands &cepstrum);
Bands cepstrumFromLevels(const Bands &levels);

/// Levinson-Durbin: a_1.. of A(z) = 1 + sum a_i z^-i. It stops at a prediction gain of 30 dB.
std::vector<double> solveLpc(std::span<const double> autocorrelation);
Lpc lpcFromCepstrum(const Bands &cepstrum);

} // namespace clwb::lpcnet
