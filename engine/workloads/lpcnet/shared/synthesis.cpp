// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/synthesis.h"

#include "engine/workloads/lpcnet/shared/simd.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clwb::lpcnet {
namespace {

constexpr float probabilityFloor = 0.002F;
constexpr float muLawScale = 255.0F / 32768;

/// The codec defines its codes by this cubic, and models are trained on them, so an exact logarithm would be wrong.
float approximateLog2(float x)
{
    int exponent = 0;
    const float d = 2 * std::frexp(x, &exponent) - 1.5F;
    return static_cast<float>(exponent) - 0.41445418F + d * (0.95909232F + d * (-0.33951290F + d * 0.16541097F));
}

} // namespace

int muLawCode(float value)
{
    constexpr float stepsPerOctave = 128 * 0.69315F / 5.5451774445F;
    const float steps = std::copysign(stepsPerOctave * approximateLog2(1 + muLawScale * std::abs(value)), value);
    // Unlike std::clamp, these give a valid code even for NaN.
    return static_cast<int>(std::lround(std::fmin(std::fmax(silentCode + steps, 0.0F), codeCount - 1.0F)));
}

float muLawValue(int code)
{
    static const Floats<codeCount> values = [] {
        Floats<codeCount> table;
        for (int each = 0; each < codeCount; ++each) {
            const auto steps = static_cast<float>(each - silentCode);
            table[each] = std::copysign((std::exp2(std::abs(steps) / 16) - 1) / muLawScale, steps);
        }
        return table;
    }();
    return values[code];
}

Floats<codeCount> probabilitiesOf(const Floats<codeCount> &logits, float pitchGain)
{
    Floats<codeCount> probabilities;
    simd::softmax(logits, 1 + std::max(0.0F, 1.5F * pitchGain - 0.5F), probabilities);
    return probabilities;
}

int drawCode(const Floats<codeCount> &probabilities, float position)
{
    Floats<codeCount> cumulative;
    std::transform_inclusive_scan(probabilities.begin(), probabilities.end(), cumulative.begin(), std::plus(),
                                  [](float probability) { return std::max(0.0F, probability - probabilityFloor); });
    const auto drawn = std::ranges::upper_bound(cumulative, position * cumulative.back());
    return std::min(static_cast<int>(drawn - cumulative.begin()), codeCount - 1);
}

float Random::next()
{
    m_state = 1103515245U * m_state + 12345U;
    return static_cast<float>((m_state >> 16) & 0x7fff) / 32768;
}

float SynthesisFilter::predict(const Lpc &lpc) const
{
    // The newest sample comes last, so that the rest of the sum need not wait for it.
    return -std::inner_product(lpc.rbegin(), lpc.rend(), m_history.rbegin(), 0.0F);
}

Codes SynthesisFilter::codes(float prediction) const
{
    return {muLawCode(m_history[0]), muLawCode(prediction), m_excitation};
}

qint16 SynthesisFilter::advance(float prediction, int excitation)
{
    std::shift_right(m_history.begin(), m_history.end(), 1);
    m_history[0] = prediction + muLawValue(excitation);
    m_excitation = excitation;
    m_output = m_history[0] + preemphasis * m_output;
    // In this order even NaN gives a valid sample. The offset makes the conversion round down.
    const double limited = std::min(32767.0F, std::max(-32767.0F, m_output));
    return static_cast<qint16>(static_cast<int>(limited + 32768.5) - 32768);
}

Speech Voice::speak(Networks &networks, RecentFrames frames, FrameTrace *trace)
{
    Speech speech;
    if (frames.size() <= lookaheadFrames)
        return speech;

    const Conditioning conditioning = networks.condition(frames);
    const Frame &spoken = spokenFrame(frames);
    if (trace)
        trace->conditioning = conditioning;
    for (int n = 0; n < frameSamples; ++n) {
        const float prediction = m_filter.predict(spoken.lpc);
        const Codes codes = m_filter.codes(prediction);
        const auto logits = networks.step(conditioning, codes, m_states);
        const auto probabilities = probabilitiesOf(logits, spoken.features.gain);
        speech.excitations[n] = static_cast<quint8>(drawCode(probabilities, m_random.next()));
        speech.samples[n] = m_filter.advance(prediction, speech.excitations[n]);
        if (trace)
            trace->samples[n] = {codes, m_states, logits, probabilities};
    }
    return speech;
}

} // namespace clwb::lpcnet
