// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/networks.h"

// From the network's logits to sound, in C++: the reference for the kernels.
namespace clwb::lpcnet {

constexpr int silentCode = 128;

int muLawCode(float value);
float muLawValue(int code);

/// A softmax that is the sharper, the more periodic the frame is.
Floats<codeCount> probabilitiesOf(const Floats<codeCount> &logits, float pitchGain);

/// The code at `position` (0..1) of the distribution, after its unlikely tail has been cut off.
int drawCode(const Floats<codeCount> &probabilities, float position);

/// The codec's random numbers, in [0, 1). Each stream has its own.
class Random
{
public:
    float next();

private:
    quint32 m_state = 1;
};

/// The linear predictor and the de-emphasis, which the drawn excitation drives.
class SynthesisFilter
{
public:
    float predict(const Lpc &lpc) const;
    Codes codes(float prediction) const;
    float lastSignal() const { return m_history[0]; }
    qint16 advance(float prediction, int excitation);

private:
    Floats<lpcOrder> m_history{}; ///< newest first
    int m_excitation = silentCode;
    float m_output = 0;
};

/// The frame whose filter and pitch gain are heard while the last of `frames` is decoded.
inline const Frame &spokenFrame(RecentFrames frames)
{
    return frames[frames.size() - 1 - lookaheadFrames];
}

struct Speech {
    std::array<qint16, frameSamples> samples{};
    std::array<quint8, frameSamples> excitations{};
};

/// The whole decoder for one stream, a frame at a time.
class Voice
{
public:
    Speech speak(Networks &networks, RecentFrames frames, FrameTrace *trace = nullptr);

private:
    GruStates m_states;
    SynthesisFilter m_filter;
    Random m_random;
};

} // namespace clwb::lpcnet
