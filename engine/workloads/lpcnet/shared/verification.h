// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/workloads/lpcnet/shared/synthesis.h"

namespace clwb::lpcnet {

/// How far the sample network may stray in one step. The defaults leave room for a device's fast arithmetic, and catch
/// the loss of one block of weights.
struct Tolerances {
    float state = 3e-3F;
    float logit = 1e-2F;
};
/// NVIDIA's instruction for tanh, which the kernel for tensor cores uses, is right to only 11 bits.
constexpr Tolerances tensorTolerances{6e-3F, 4e-2F};

/// One different draw changes all later samples, so two decoders' sound cannot be compared. Instead this follows a
/// stream frame by frame, takes each step from where the kernels stood, and must arrive where they did.
class Verifier
{
public:
    /// With `codesForced`, the network was given recorded codes in place of its own.
    Verifier(Networks &networks, Tolerances tolerances, bool codesForced)
        : m_networks(&networks), m_tolerances(tolerances), m_codesForced(codesForced)
    {}

    /// For each frame after the silent ones. It checks the filter, and with a trace both networks and the draw.
    void check(RecentFrames frames, std::span<const qint16> samples, std::span<const quint8> excitations,
               const FrameTrace *trace);
    /// The first value that differed.
    const std::optional<Finding> &mismatch() const { return m_mismatch; }

private:
    void checkCodes(const Codes &codes, float prediction);
    void checkNetwork(const Conditioning &conditioning, const SampleTrace &trace, float pitchGain);
    void compare(const char *name, std::span<const float> values, std::span<const float> expected, float tolerance);
    void requireBetween(const char *name, double value, double expected, double lowest, double highest);
    void note(const QString &name, double value, double expected);

    Networks *m_networks;
    Tolerances m_tolerances;
    bool m_codesForced;
    qint64 m_sample = lookaheadFrames * frameSamples;
    std::optional<GruStates> m_states = GruStates(); ///< unknown after a frame that was not traced
    SynthesisFilter m_filter;
    Random m_random;
    float m_filterError = 0;
    std::optional<Finding> m_mismatch;
};

} // namespace clwb::lpcnet
