// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/networks.h"

// From the network's logits to sound, in plain C++: the reference for the kernels.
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

/// The whole decoder for one stream, a frame at a time. It keeps references to its arguments.
class ReferenceDecoder
{
public:
    ReferenceDecoder(const Model &model, std::span<const Frame> frames) : m_model(model), m_frames(frames) {}

    std::array<qint16, frameSamples> nextFrame();

private:
    const Model &m_model;
    std::span<const Frame> m_frames;
    qsizetype m_next = 0;
    GruStates m_states;
    SynthesisFilter m_filter;
    Random m_random;
};

} // namespace clwb::lpcnet
