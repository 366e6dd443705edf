// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/networks.h"

#include "engine/workloads/lpcnet/shared/simd.h"

#include <algorithm>

namespace clwb::lpcnet {
namespace {

template <size_t Size>
std::array<float, Size> activated(std::array<float, Size> sums)
{
    simd::applyTanh(sums);
    return sums;
}

std::span<const float> rowOf(const Floats<codeCount * gatesA> &table, int code)
{
    return std::span(table).subspan(code * size_t{gatesA}, gatesA);
}

} // namespace

void Networks::multiplyDense(std::span<const float> bias, std::span<const float> weights, std::span<const float> input,
                             std::span<float> output)
{
    simd::multiplyDense(bias, weights, input, output);
}

void Networks::multiplySparse(const Floats<unitsA> &state, Floats<gatesA> &output)
{
    simd::multiplySparse(m_model, state, output);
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
    Floats<gatesA> inputA;
    simd::addUp({conditioning.inputA, rowOf(m_model.signalToA, codes.signal),
                 rowOf(m_model.predictionToA, codes.prediction), rowOf(m_model.excitationToA, codes.excitation)},
                inputA);
    Floats<gatesA> recurrentA;
    multiplySparse(states.a, recurrentA);
    simd::updateGru(states.a, inputA, recurrentA);

    Floats<unitsA + conditionSize> inputB;
    std::ranges::copy(conditioning.condition, std::ranges::copy(states.a, inputB.begin()).out);
    simd::updateGru(states.b, linear(m_model.inputToB, inputB), linear(m_model.recurrentB, states.b));

    const Floats<2 * codeCount> halves = activated(linear(m_model.output, states.b));
    Floats<codeCount> logits;
    for (int code = 0; code < codeCount; ++code) {
        logits[code] = m_model.outputFactors[code] * halves[code] +
                       m_model.outputFactors[codeCount + code] * halves[codeCount + code];
    }
    return logits;
}

} // namespace clwb::lpcnet
