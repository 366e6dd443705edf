// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/verification.h"

#include <algorithm>
#include <cmath>

namespace clwb::lpcnet {
namespace {

struct ValueDiffers {
    qint64 sample = 0, frame = 0;
    QString name;
    double value = 0, expected = 0;
    CLWB_FINDING("lpcnet-mismatch", Error, sample, frame, name, value, expected)
    CLWB_WORDING(
        Findings::tr("At sample {sample}, in frame {frame}, {name} is {value}, and the reference has {expected}."),
        Findings::tr("Start with the kernel step that computes it: the traced values before it are correct."))
};

constexpr float conditionTolerance = 2e-3F;
constexpr float probabilityTolerance = 2e-3F;
/// Sums in another order may put a random number that lies at the edge of a code on its other side.
constexpr float drawTolerance = 1e-4F;
/// The filter resonates, so it carries rounding errors on in proportion to the loudest sound so far.
constexpr float filterTolerance = 1e-4F;

} // namespace

void Verifier::check(RecentFrames frames, std::span<const qint16> samples, std::span<const quint8> excitations,
                     const FrameTrace *trace)
{
    const Frame &spoken = spokenFrame(frames);
    if (trace) {
        const Conditioning expected = m_networks->condition(frames);
        compare("condition", trace->conditioning.condition, expected.condition, conditionTolerance);
        compare("inputA", trace->conditioning.inputA, expected.inputA, conditionTolerance);
    } else {
        m_states.reset();
    }

    // After a mismatch the codes may be anything, and must not index the model's tables.
    for (int n = 0; n < frameSamples && !m_mismatch; ++n, ++m_sample) {
        const float prediction = m_filter.predict(spoken.lpc);
        const float position = m_random.next();
        if (trace) {
            const SampleTrace &sample = trace->samples[n];
            if (!m_codesForced)
                checkCodes(sample.codes, prediction);
            if (m_mismatch)
                return;
            checkNetwork(trace->conditioning, sample, spoken.features.gain);
            requireBetween("excitations", excitations[n], drawCode(sample.probabilities, position),
                           drawCode(sample.probabilities, position - drawTolerance),
                           drawCode(sample.probabilities, position + drawTolerance));
        }
        const qint16 expected = m_filter.advance(prediction, excitations[n]);
        m_filterError = std::max(m_filterError, filterTolerance * std::abs(m_filter.lastSignal()));
        // De-emphasis adds up the errors of about seven samples, and rounding adds one.
        const float tolerance = 1 + m_filterError / (1 - preemphasis);
        requireBetween("samples", samples[n], expected, expected - tolerance, expected + tolerance);
    }
}

void Verifier::checkCodes(const Codes &codes, float prediction)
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

void Verifier::checkNetwork(const Conditioning &conditioning, const SampleTrace &trace, float pitchGain)
{
    if (m_states) {
        const auto logits = m_networks->step(conditioning, trace.codes, *m_states);
        compare("stateA", trace.states.a, m_states->a, m_tolerances.state);
        compare("stateB", trace.states.b, m_states->b, m_tolerances.state);
        compare("logits", trace.logits, logits, m_tolerances.logit);
    }
    compare("probabilities", trace.probabilities, probabilitiesOf(trace.logits, pitchGain), probabilityTolerance);
    m_states = trace.states;
}

void Verifier::compare(const char *name, std::span<const float> values, std::span<const float> expected,
                       float tolerance)
{
    for (size_t i = 0; i < values.size(); ++i) {
        if (!(std::abs(values[i] - expected[i]) <= tolerance))
            note(QString("%1[%2]").arg(QLatin1String(name)).arg(i), values[i], expected[i]);
    }
}

void Verifier::requireBetween(const char *name, double value, double expected, double lowest, double highest)
{
    if (value < lowest || value > highest)
        note(QLatin1String(name), value, expected);
}

void Verifier::note(const QString &name, double value, double expected)
{
    if (m_mismatch)
        return;
    m_mismatch = ValueDiffers{m_sample, m_sample / frameSamples, name, value, expected};
}

} // namespace clwb::lpcnet
