// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/networks.h"

#include <algorithm>
#include <cmath>

namespace clwb::lpcnet {
namespace {

float sigmoid(float x)
{
    return 1 / (1 + std::exp(-x));
}

template <size_t Size>
std::array<float, Size> activated(std::array<float, Size> sums)
{
    for (float &sum : sums)
        sum = std::tanh(sum);
    return sums;
}

void updateGru(std::span<float> state, std::span<const float> input, std::span<const float> recurrent)
{
    const size_t units = state.size();
    for (size_t i = 0; i < units; ++i) {
        const float update = sigmoid(input[i] + recurrent[i]);
        const float reset = sigmoid(input[units + i] + recurrent[units + i]);
        const float candidate = std::tanh(input[2 * units + i] + reset * recurrent[2 * units + i]);
        state[i] = update * state[i] + (1 - update) * candidate;
    }
}

} // namespace

// Both products go by 16 outputs at a time, which every layer has a multiple of and compilers make vectors of.
void Networks::multiplyDense(std::span<const float> bias, std::span<const float> weights, std::span<const float> input,
                             std::span<float> output)
{
    for (size_t first = 0; first < output.size(); first += blockSize) {
        Floats<blockSize> sums;
        std::copy_n(&bias[first], blockSize, sums.begin());
        for (size_t i = 0; i < input.size(); ++i) {
            for (int o = 0; o < blockSize; ++o)
                sums[o] += input[i] * weights[i * output.size() + first + o];
        }
        std::ranges::copy(sums, &output[first]);
    }
}

void Networks::multiplySparse(const Floats<unitsA> &state, Floats<gatesA> &output)
{
    for (int group = 0; group < blockGroups; ++group) {
        Floats<blockSize> sums{};
        for (int block = m_model.firstBlock[group]; block < m_model.endBlock[group]; ++block) {
            for (int o = 0; o < blockSize; ++o)
                sums[o] += state[m_model.blockInput[block]] * m_model.blockWeights[block * blockSize + o];
        }
        std::ranges::copy(sums, &output[group * blockSize]);
    }
    for (int gate = 0; gate < gatesA; ++gate)
        output[gate] += m_model.recurrentBiasA[gate] + m_model.diagonalA[gate] * state[gate % unitsA];
}

template <int Inputs, int Outputs>
Floats<Outputs> Networks::linear(const Layer<Inputs, Outputs> &layer, std::span<const float> input)
{
    Floats<Outputs> output;
    multiplyDense(layer.bias, layer.weights, input, output);
    return output;
}

/// Zero for a stream's first frame and those before it.
Floats<conditionSize> Networks::firstConvolution(RecentFrames frames, qsizetype index)
{
    if (index < 1)
        return {};
    Floats<convolutionTaps * frameInputSize> inputs{};
    for (int tap = 0; tap < convolutionTaps; ++tap) {
        const qsizetype source = index - (convolutionTaps - 1) + tap;
        if (source < 0)
            continue;
        const Frame &frame = frames[source];
        float *input = &inputs[tap * frameInputSize];
        std::ranges::copy(frame.features.cepstrum, input);
        input[2 * bandCount] = frame.features.pitch;
        input[2 * bandCount + 1] = frame.features.gain;
        std::copy_n(&m_model.pitchEmbedding[frame.pitchRow * pitchEmbeddingSize], pitchEmbeddingSize,
                    input + 2 * bandCount + 2);
    }
    return activated(linear(m_model.convolution1, inputs));
}

Conditioning Networks::condition(RecentFrames frames)
{
    const qsizetype index = std::ssize(frames) - 1;
    Floats<conditionSize> convolved{};
    if (index >= lookaheadFrames) {
        Floats<convolutionTaps * conditionSize> inputs;
        for (int tap = 0; tap < convolutionTaps; ++tap)
            std::ranges::copy(firstConvolution(frames, index - (convolutionTaps - 1) + tap),
                              &inputs[tap * conditionSize]);
        convolved = activated(linear(m_model.convolution2, inputs));
    }
    const auto condition = activated(linear(m_model.dense2, activated(linear(m_model.dense1, convolved))));
    return {condition, linear(m_model.conditionToA, condition)};
}

Floats<codeCount> Networks::step(const Conditioning &conditioning, const Codes &codes, GruStates &states)
{
    Floats<gatesA> inputA = conditioning.inputA;
    for (int gate = 0; gate < gatesA; ++gate) {
        inputA[gate] += m_model.signalToA[codes.signal * gatesA + gate] +
                        m_model.predictionToA[codes.prediction * gatesA + gate] +
                        m_model.excitationToA[codes.excitation * gatesA + gate];
    }
    Floats<gatesA> recurrentA;
    multiplySparse(states.a, recurrentA);
    updateGru(states.a, inputA, recurrentA);

    Floats<unitsA + conditionSize> inputB;
    std::ranges::copy(conditioning.condition, std::ranges::copy(states.a, inputB.begin()).out);
    updateGru(states.b, linear(m_model.inputToB, inputB), linear(m_model.recurrentB, states.b));

    const Floats<2 * codeCount> halves = activated(linear(m_model.output, states.b));
    Floats<codeCount> logits;
    for (int code = 0; code < codeCount; ++code) {
        logits[code] = m_model.outputFactors[code] * halves[code] +
                       m_model.outputFactors[codeCount + code] * halves[codeCount + code];
    }
    return logits;
}

} // namespace clwb::lpcnet
