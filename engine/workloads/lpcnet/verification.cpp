// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/verification.h"

#include "engine/workloads/lpcnet/synthesis.h"

#include <algorithm>
#include <cmath>

namespace clwb::lpcnet {
namespace {

constexpr qsizetype windowFrames = 5;

// These leave room for a device's fast approximations of exp, and catch the loss of one block of weights.
constexpr float conditionTolerance = 2e-3F;
constexpr float stateTolerance = 3e-3F;
constexpr float logitTolerance = 1e-2F;
constexpr float probabilityTolerance = 2e-3F;
/// Sums in another order may put a random number that lies at the edge of a code on its other side.
constexpr float drawTolerance = 1e-4F;
/// The filter resonates, so it carries rounding errors on in proportion to the loudest sound so far.
constexpr float filterTolerance = 1e-4F;

/// Follows a decoded stream, and notes the first value that differs.
class Verifier
{
public:
    Verifier(const Model &model, std::span<const Frame> frames, const DecodedStream &decoded)
        : m_model(model), m_frames(frames), m_decoded(decoded)
    {}

    std::optional<Finding> run()
    {
        for (qsizetype frame = lookaheadFrames; frame < std::ssize(m_frames) && !m_mismatch; ++frame)
            checkFrame(frame);
        return m_mismatch;
    }

private:
    void checkFrame(qsizetype frame)
    {
        m_sample = frame * frameSamples;
        const Frame &spoken = m_frames[frame - lookaheadFrames];
        const auto found = m_decoded.traces.find(frame);
        const FrameTrace *trace = found == m_decoded.traces.end() ? nullptr : &found->second;
        if (trace) {
            const Conditioning expected = conditionFrame(m_model, m_frames, frame);
            compare("condition", trace->conditioning.condition, expected.condition, conditionTolerance);
            compare("inputA", trace->conditioning.inputA, expected.inputA, conditionTolerance);
        } else {
            m_states.reset();
        }

        for (int n = 0; n < frameSamples; ++n, ++m_sample) {
            const float prediction = m_filter.predict(spoken.lpc);
            const float position = m_random.next();
            if (trace) {
                if (!m_decoded.codesForced)
                    checkCodes(trace->samples[n].codes, prediction);
                checkNetwork(trace->conditioning, trace->samples[n], spoken.features.gain);
                checkDraw(trace->samples[n].probabilities, position);
            }
            const qint16 expected = m_filter.advance(prediction, m_decoded.excitations[m_sample]);
            m_filterError = std::max(m_filterError, filterTolerance * std::abs(m_filter.lastSignal()));
            // De-emphasis adds up the errors of about seven samples, and rounding adds one.
            const float tolerance = 1 + m_filterError / (1 - preemphasis);
            requireBetween("samples", m_decoded.samples[m_sample], expected, expected - tolerance,
                           expected + tolerance);
        }
    }

    void checkCodes(const Codes &codes, float prediction)
    {
        const auto checkCode = [&](const char *name, int code, float value) {
            const float error = m_filterError + 0.01F;
            requireBetween(name, code, muLawCode(value), muLawCode(value - error), muLawCode(value + error));
        };
        checkCode("codes.signal", codes.signal, m_filter.lastSignal());
        checkCode("codes.prediction", codes.prediction, prediction);
        const int excitation = m_filter.codes(prediction).excitation;
        requireBetween("codes.excitation", codes.excitation, excitation, excitation, excitation);
    }

    void checkNetwork(const Conditioning &conditioning, const SampleTrace &trace, float pitchGain)
    {
        // After a mismatch the codes may be anything, and must not index the model's tables.
        if (m_states && !m_mismatch) {
            const auto logits = stepSampleNetwork(m_model, conditioning, trace.codes, *m_states);
            compare("stateA", trace.states.a, m_states->a, stateTolerance);
            compare("stateB", trace.states.b, m_states->b, stateTolerance);
            compare("logits", trace.logits, logits, logitTolerance);
        }
        compare("probabilities", trace.probabilities, probabilitiesOf(trace.logits, pitchGain), probabilityTolerance);
        m_states = trace.states;
    }

    void checkDraw(const Floats<codeCount> &probabilities, float position)
    {
        requireBetween("excitations", m_decoded.excitations[m_sample], drawCode(probabilities, position),
                       drawCode(probabilities, position - drawTolerance),
                       drawCode(probabilities, position + drawTolerance));
    }

    void compare(const char *name, std::span<const float> values, std::span<const float> expected, float tolerance)
    {
        for (size_t i = 0; i < values.size(); ++i) {
            if (!(std::abs(values[i] - expected[i]) <= tolerance))
                note(QString("%1[%2]").arg(QLatin1String(name)).arg(i), values[i], expected[i]);
        }
    }

    void requireBetween(const char *name, double value, double expected, double lowest, double highest)
    {
        if (value < lowest || value > highest)
            note(QLatin1String(name), value, expected);
    }

    void note(const QString &name, double value, double expected)
    {
        if (m_mismatch)
            return;
        m_mismatch = Finding{"lpcnet-mismatch",
                             {{"name", name},
                              {"sample", m_sample},
                              {"frame", m_sample / frameSamples},
                              {"value", value},
                              {"expected", expected}}};
    }

    const Model &m_model;
    std::span<const Frame> m_frames;
    const DecodedStream &m_decoded;
    qint64 m_sample = 0;
    std::optional<GruStates> m_states = GruStates(); ///< unknown after a frame that was not traced
    SynthesisFilter m_filter;
    Random m_random;
    float m_filterError = 0;
    std::optional<Finding> m_mismatch;
};

} // namespace

std::set<qsizetype> framesWorthTracing(std::span<const Frame> frames)
{
    const auto voiced = std::ranges::max_element(
        frames, {}, [](const Frame &frame) { return std::pair(frame.features.gain, frame.features.cepstrum[0]); });
    const qsizetype count = std::ssize(frames);
    std::set<qsizetype> chosen;
    for (const qsizetype first :
         {qsizetype{lookaheadFrames}, qsizetype{voiced - frames.begin()}, count - windowFrames}) {
        for (qsizetype frame = std::max<qsizetype>(first, lookaheadFrames);
             frame < std::min(first + windowFrames, count); ++frame)
            chosen.insert(frame);
    }
    return chosen;
}

std::optional<Finding> firstMismatch(const Model &model, std::span<const Frame> frames, const DecodedStream &decoded)
{
    return Verifier(model, frames, decoded).run();
}

} // namespace clwb::lpcnet
