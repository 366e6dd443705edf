// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/networks.h"

#include <algorithm>
#include <cmath>

namespace clwb::lpcnet {
namespace {

template <int Inputs, int Outputs>
Floats<Outputs> linear(const Layer<Inputs, Outputs> &layer, const float *input)
{
    Floats<Outputs> sums = layer.bias;
    for (int i = 0; i < Inputs; ++i) {
        for (int o = 0; o < Outputs; ++o)
            sums[o] += input[i] * layer.weights[i * Outputs + o];
    }
    return sums;
}

float sigmoid(float x)
{
    return 1 / (1 + std::exp(-x));
}

template <int Inputs, int Outputs>
Floats<Outputs> activated(const Layer<Inputs, Outputs> &layer, const float *input)
{
    Floats<Outputs> sums = linear(layer, input);
    for (float &sum : sums)
        sum = std::tanh(sum);
    return sums;
}

/// Zero for the first frame and those before it.
Floats<conditionSize> firstConvolution(const Model &model, std::span<const Frame> frames, qsizetype index)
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
        std::copy_n(&model.pitchEmbedding[frame.pitchRow * pitchEmbeddingSize], pitchEmbeddingSize,
                    input + 2 * bandCount + 2);
    }
    return activated(model.convolution1, inputs.data());
}

Floats<gatesA> recurrentProductA(const Model &model, const Floats<unitsA> &state)
{
    Floats<gatesA> sums = model.recurrentBiasA;
    for (int group = 0; group < blockGroups; ++group) {
        for (int block = model.firstBlock[group]; block < model.endBlock[group]; ++block) {
            const float input = state[model.blockInput[block]];
            for (int i = 0; i < blockSize; ++i)
                sums[group * blockSize + i] += input * model.blockWeights[block * blockSize + i];
        }
    }
    for (int gate = 0; gate < gatesA; ++gate)
        sums[gate] += model.diagonalA[gate] * state[gate % unitsA];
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

Conditioning conditionFrame(const Model &model, std::span<const Frame> frames, qsizetype index)
{
    Floats<conditionSize> convolved{};
    if (index >= lookaheadFrames) {
        Floats<convolutionTaps * conditionSize> inputs;
        for (int tap = 0; tap < convolutionTaps; ++tap) {
            std::ranges::copy(firstConvolution(model, frames, index - (convolutionTaps - 1) + tap),
                              &inputs[tap * conditionSize]);
        }
        convolved = activated(model.convolution2, inputs.data());
    }
    const Floats<conditionSize> condition = activated(model.dense2, activated(model.dense1, convolved.data()).data());
    return {condition, linear(model.conditionToA, condition.data())};
}

Floats<codeCount> stepSampleNetwork(const Model &model, const Conditioning &conditioning, const Codes &codes,
                                    GruStates &states)
{
    Floats<gatesA> inputA = conditioning.inputA;
    for (int gate = 0; gate < gatesA; ++gate) {
        inputA[gate] += model.signalToA[codes.signal * gatesA + gate] +
                        model.predictionToA[codes.prediction * gatesA + gate] +
                        model.excitationToA[codes.excitation * gatesA + gate];
    }
    updateGru(states.a, inputA, recurrentProductA(model, states.a));

    Floats<unitsA + conditionSize> inputB;
    std::ranges::copy(conditioning.condition, std::ranges::copy(states.a, inputB.begin()).out);
    updateGru(states.b, linear(model.inputToB, inputB.data()), linear(model.recurrentB, states.b.data()));

    const Floats<2 * codeCount> halves = activated(model.output, states.b.data());
    Floats<codeCount> logits;
    for (int code = 0; code < codeCount; ++code) {
        logits[code] =
            model.outputFactors[code] * halves[code] + model.outputFactors[codeCount + code] * halves[codeCount + code];
    }
    return logits;
}

} // namespace clwb::lpcnet
