// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/analysis.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/encoder.h"
#include "engine/workloads/lpcnet/shared/quantiser.h"
#include "engine/workloads/lpcnet/shared/spectrum.h"
#include "engine/workloads/lpcnet/shared/stream.h"
#include "engine/workloads/lpcnet/shared/synthesis.h"
#include "tests/support/lpcnet.h"

using namespace clwb;
using namespace clwb::lpcnet;
using namespace clwb::test;

class TestLpcnetReference : public QObject
{
    Q_OBJECT

private slots:
    void muLawCodesComeBackFromTheirValues()
    {
        for (int code = 0; code < codeCount; ++code)
            QCOMPARE(muLawCode(muLawValue(code)), code);
        QCOMPARE(muLawValue(silentCode), 0.0F);
        QCOMPARE(muLawCode(1e9F), 255);
        QCOMPARE(muLawCode(-1e9F), 0);
    }

    void voicedFramesAreSharpened()
    {
        Floats<codeCount> logits;
        logits.fill(1000);
        logits[5] += 1;
        const auto ratioAt = [&](float gain) {
            return probabilitiesOf(logits, gain)[5] / probabilitiesOf(logits, gain)[6];
        };
        QCOMPARE(ratioAt(0.25F), std::exp(1.0F));
        QCOMPARE(ratioAt(1), std::exp(2.0F));
    }

    void unlikelyCodesAreNeverDrawn()
    {
        Floats<codeCount> probabilities;
        probabilities.fill(0.001F);
        probabilities[10] = probabilities[20] = 0.373F;
        QCOMPARE(drawCode(probabilities, 0), 10);
        QCOMPARE(drawCode(probabilities, 0.49F), 10);
        QCOMPARE(drawCode(probabilities, 0.51F), 20);
        QCOMPARE(drawCode(probabilities, 0.9999F), 20);
    }

    void theDecodedClipHasTheSpectrumAndPitchOfTheOriginal()
    {
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        const auto model = loadModel(bundledModel());
        std::vector<float> original = readSpeech(bundledClip());
        original.resize(sampleRate);
        const std::vector<Frame> frames = dequantise(encode(original, codebooks), codebooks);
        Networks networks(*model);
        Voice voice;
        std::vector<float> decoded;
        for (qsizetype t = 0; t < std::ssize(frames); ++t)
            std::ranges::copy(voice.speak(networks, recentFrames(frames, t, t)).samples, std::back_inserter(decoded));

        Analyser ofOriginal;
        Analyser ofDecoded;
        int voiced = 0;
        int alike = 0;
        for (size_t n = 0; n + delaySamples + frameSamples <= decoded.size(); n += frameSamples) {
            const Features before = ofOriginal.next(std::span(original).subspan(n));
            const Features after = ofDecoded.next(std::span(decoded).subspan(n + delaySamples));
            if (before.gain < 0.5)
                continue;
            ++voiced;
            if (largestError(after.cepstrum, before.cepstrum) < 1.5 && std::abs(after.pitch - before.pitch) < 0.15)
                ++alike;
        }
        QCOMPARE_GT(voiced, 20);
        QCOMPARE_GT(alike, 0.7 * voiced);
    }

    void anyStretchOfAStreamIsThatOfTheWhole()
    {
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        const std::vector<Packet> packets = {{{1, 2, 3, 4}, 9, 0}, {{5, 6, 7, 8}, 30, 3}, {{9, 10, 11, 12}, 20, 2}};
        std::vector<Frame> whole = dequantise(packets, codebooks);
        whole.insert(whole.begin(), pastFrames, Frame());
        const Stream stream(writeBitstream(packets), codebooks);
        QCOMPARE(stream.frameCount(), 9);
        for (qsizetype first = -pastFrames; first < 9; ++first) {
            for (qsizetype end = std::max<qsizetype>(first, 0) + 1; end <= 9; ++end) {
                const std::vector<Frame> part = stream.frames(first, end);
                QCOMPARE(std::ssize(part), end - first);
                QVERIFY(std::ranges::equal(std::as_bytes(std::span(part)),
                                           std::as_bytes(std::span(whole).subspan(first + pastFrames, part.size()))));
            }
        }
    }

    void theNetworksFollowTheTrace()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const auto model = loadModel(referenceData("lpcnet/random-model.f32.gz"));
        const std::vector<Frame> frames = dequantise(readBitstream(readFile(referenceData("lpcnet/trace/input.bits"))),
                                                     loadCodebooks(referenceData("lpcnet/direct-split-codebooks.f32")));
        const ReferenceTable<float> condition("trace/frame-cond.f32", conditionSize);
        const ReferenceTable<float> inputA("trace/frame-gru-a-input.f32", gatesA);
        const ReferenceTable<quint8> codes("trace/codes.u8", 4);
        const ReferenceTable<float> stateA("trace/gru-a-state.f32", unitsA);
        const ReferenceTable<float> stateB("trace/gru-b-state.f32", unitsB);
        const ReferenceTable<float> logits("trace/logits.f32", codeCount);
        const ReferenceTable<float> probabilities("trace/probs.f32", codeCount);

        Networks networks(*model);
        GruStates states;
        qsizetype n = 0;
        for (qsizetype t = 0; t < condition.rows(); ++t) {
            const Conditioning conditioning = networks.condition(recentFrames(frames, t, t));
            QCOMPARE_LE(largestError(conditioning.condition, condition[t]), 2e-3);
            QCOMPARE_LE(largestError(conditioning.inputA, inputA[t]), 2e-3);
            for (; n < (t + 1 - lookaheadFrames) * frameSamples; ++n) {
                const auto ours = networks.step(conditioning, {codes[n][0], codes[n][1], codes[n][2]}, states);
                const float gain = frames[t - lookaheadFrames].features.gain;
                QCOMPARE_LE(largestError(states.a, stateA[n]), 3e-3);
                QCOMPARE_LE(largestError(states.b, stateB[n]), 3e-3);
                QCOMPARE_LE(largestError(ours, logits[n]), 1e-2);
                QCOMPARE_LE(largestError(probabilitiesOf(ours, gain), probabilities[n]), 2e-3);
            }
        }
        QCOMPARE(n, codes.rows());
    }

    void samplingAndSynthesisFollowTheTrace()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const std::vector<Frame> frames = traceFrames();
        const ReferenceTable<quint8> codes("trace/codes.u8", 4);
        const ReferenceTable<float> probabilities("trace/probs.f32", codeCount);
        const ReferenceTable<qint16> output("trace/output.s16", 1);
        QCOMPARE(codes.rows(), 800);

        SynthesisFilter filter;
        Random random;
        for (qsizetype n = 0; n < codes.rows(); ++n) {
            const float prediction = filter.predict(frames[n / frameSamples].lpc);
            QVERIFY(filter.codes(prediction) == (Codes{codes[n][0], codes[n][1], codes[n][2]}));
            Floats<codeCount> distribution;
            std::ranges::copy(probabilities[n], distribution.begin());
            const int drawn = drawCode(distribution, random.next());
            QCOMPARE(drawn, codes[n][3]);
            QCOMPARE_LE(std::abs(filter.advance(prediction, drawn) - output[n + lookaheadFrames * frameSamples][0]), 1);
        }
    }
};

QTEST_GUILESS_MAIN(TestLpcnetReference)
#include "tst_lpcnetreference.moc"
