// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/audio.h"
#include "engine/workloads/lpcnet/shared/analysis.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/encoder.h"
#include "engine/workloads/lpcnet/shared/quantiser.h"
#include "engine/workloads/lpcnet/shared/spectrum.h"
#include "tests/support/lpcnet.h"

#include <QBuffer>

#include <numbers>

using namespace clwb;
using namespace clwb::lpcnet;
using namespace clwb::test;

namespace {

std::vector<Features> analyse(std::span<const float> speech, Dither dither = Dither::On)
{
    Analyser analyser(dither);
    std::vector<Features> features;
    for (; speech.size() >= frameSamples; speech = speech.subspan(frameSamples))
        features.push_back(analyser.next(speech));
    return features;
}

/// Half a second of a steady voice-like sound.
std::vector<float> buzz(int period, int firstHarmonic = 1, int lastHarmonic = 12)
{
    std::vector<float> sound(sampleRate / 2);
    for (size_t n = 0; n < sound.size(); ++n) {
        for (int harmonic = firstHarmonic; harmonic <= lastHarmonic; ++harmonic)
            sound[n] += 4000 * std::sin(2 * std::numbers::pi * harmonic * n / period) / harmonic;
    }
    return sound;
}

void addRecordings()
{
    QTest::addColumn<QString>("name");
    QTest::newRow("wia") << "wia";
    QTest::newRow("birch") << "birch";
}

Codebooks freeDvCodebooks()
{
    return loadCodebooks(referenceData("lpcnet/direct-split-codebooks.f32"));
}

std::vector<Packet> freeDvPackets(const QString &name)
{
    return readBitstream(readFile(referenceData("lpcnet/" + name + ".bits")));
}

} // namespace

class TestLpcnetEncoder : public QObject
{
    Q_OBJECT

private slots:
    void findsThePitchOfASteadyVoice()
    {
        for (const int period : {50, 80, 133, 200}) {
            for (const int firstHarmonic : {1, 2}) {
                const Features features = analyse(buzz(period, firstHarmonic, period / 2)).back();
                QCOMPARE_LE(std::abs(50 * features.pitch + 100 - period), 0.02 * period);
                QCOMPARE_GT(features.gain, 0.9);
            }
        }
    }

    void noiseIsNotPeriodic()
    {
        std::minstd_rand random;
        std::vector<float> noise(sampleRate / 2);
        std::ranges::generate(noise, [&] { return static_cast<float>(random() % 2001) - 1000; });
        QCOMPARE_LT(analyse(noise).back().gain, 0.35);
    }

    void aToneLandsInItsBandAndShapesThePredictor()
    {
        constexpr int period = 16; // 1 kHz, the centre of band 5
        const std::vector<float> tone = buzz(period, 1, 1);
        const Bands cepstrum = analyse(tone).back().cepstrum;
        const Bands levels = levelsFromCepstrum(cepstrum);
        QCOMPARE(std::ranges::max_element(levels) - levels.begin(), 5);
        QCOMPARE_LT(largestError(cepstrumFromLevels(levels), cepstrum), 1e-5);

        const Lpc lpc = lpcFromCepstrum(cepstrum);
        const auto peak = tone.begin() + 100 * period + period / 4;
        const float prediction = -std::inner_product(lpc.begin(), lpc.end(), std::reverse_iterator(peak), 0.0F);
        QCOMPARE_LT(std::abs(prediction / *peak - 1), 0.05);
    }

    void digitalSilenceGivesFiniteFeatures()
    {
        const Features features = analyse(std::vector<float>(packetSamples), Dither::Off).back();
        QCOMPARE_LT(std::abs(features.cepstrum[0] - (-2 * std::sqrt(18.0) - 4)), 1e-5);
        QCOMPARE(features.gain, 0.0F);
        QVERIFY(std::isfinite(features.pitch));
    }

    void theClipSurvivesQuantisation()
    {
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        const std::vector<float> speech = readSpeech(bundledClip());
        const std::vector<Packet> packets = encode(speech, codebooks);
        QCOMPARE(packets.size(), speech.size() / packetSamples);
        QVERIFY(readBitstream(writeBitstream(packets)) == packets);

        const std::vector<Features> original = analyse(speech);
        const std::vector<Frame> decoded = dequantise(packets, codebooks);
        double worstBandsDb = 0;
        for (size_t t = 0; t + packetFrames < decoded.size(); t += packetFrames) {
            const Features &received = decoded[t + packetFrames].features;
            worstBandsDb +=
                largestError(levelsFromCepstrum(received.cepstrum), levelsFromCepstrum(original[t].cepstrum));
            QCOMPARE_LT(std::abs(received.pitch - original[t].pitch) * 50, 4);
        }
        QCOMPARE_LT(worstBandsDb / packets.size(), 4);
    }

    void theBeamFindsWhatAGreedySearchMisses()
    {
        Codebooks codebooks;
        codebooks.entries[7].fill(9);
        codebooks.entries[8].fill(6);
        codebooks.entries[codebookEntries + 3].fill(4);
        Bands target;
        target.fill(10);
        const Packet packet = Quantiser(codebooks).quantise({cepstrumFromLevels(target), 0.5F, 0.7F});
        QVERIFY(packet == (Packet{{8, 3, 0, 0}, (125 - 32) / 4, 2}));
    }

    void framesLeadUpToTheirPacket()
    {
        Codebooks codebooks;
        codebooks.entries[1].fill(30);
        const Packet packet{{1, 0, 0, 0}, 63, 3};
        const std::vector<Frame> frames = dequantise(std::array{packet, packet}, codebooks);
        for (int t = 0; t <= packetFrames; ++t) {
            QCOMPARE_LT(std::abs(levelsFromCepstrum(frames[t].features.cepstrum)[9] - 10 * t), 1e-4);
            QCOMPARE_LT(std::abs(frames[t].features.gain - 0.8 * t / 3), 1e-6);
        }
        QCOMPARE(frames.front().pitchRow, 100);
        QVERIFY(frames.back().pitchRow == 254 || frames.back().pitchRow == 255);
        QCOMPARE(dequantise(std::array<Packet, 2>{}, codebooks).back().pitchRow, 40);
    }

    void takesAnyRateAndChannels()
    {
        std::vector<qint16> stereo;
        for (const float sample : buzz(240))
            stereo.insert(stereo.end(), 2, static_cast<qint16>(sample));
        const Scratch scratch;
        saveBuffer(scratch.path("stereo.wav"),
                   {{.type = DataType::vector(Scalar::Short, 2),
                     .count = std::ssize(stereo) / 2,
                     .sampleRate = 3 * sampleRate},
                    QByteArray(reinterpret_cast<const char *>(stereo.data()), 2 * std::ssize(stereo))});
        const std::vector<float> speech = readSpeech(scratch.path("stereo.wav"));
        QCOMPARE_LT(std::abs(50 * analyse(speech)[12].pitch + 100 - 80), 2);
    }

    void encodingCanBeStopped()
    {
        QCOMPARE(encode(std::vector<float>(8 * packetSamples), {}, [](double done) { return done < 0.5; }).size(), 4);
    }

    void refusesUnusableSound()
    {
        VERIFY_CONTAINS(inputErrorOf([] { encode(std::vector<float>(packetSamples - 1), {}); }), "shorter than one");
        const auto readRaw = [](QByteArray bytes) {
            QBuffer input(&bytes);
            input.open(QIODevice::ReadOnly);
            readRawSpeech(input, [](std::span<const float>, double) { return true; });
        };
        VERIFY_CONTAINS(inputErrorOf([&] { readRaw("odd"); }), "odd");
        VERIFY_CONTAINS(inputErrorOf([&] { readRaw("RIFF"); }), "WAV");
    }

    void blocksOfAnySizeGiveTheSamePackets()
    {
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        const std::vector<float> speech = readSpeech(bundledClip());
        Encoder encoder(codebooks);
        QByteArray bits;
        for (std::span rest = speech; !rest.empty();) {
            const size_t count = std::min(rest.size(), 1 + rest.size() % 1301);
            bits += writeBitstream(encoder.add(rest.first(count)));
            rest = rest.subspan(count);
        }
        QCOMPARE(bits, writeBitstream(encode(speech, codebooks)));
    }

    void convertingInBlocksEqualsConvertingAtOnce()
    {
        const Scratch scratch;
        for (const auto &[rate, count] : {std::pair(8000, 32'768), {44'100, 100'001}, {48'000, 49'152}}) {
            std::vector<qint16> sound(count);
            std::ranges::generate(sound,
                                  [n = 0]() mutable { return static_cast<qint16>(9000 * std::sin(0.05 * ++n)); });
            const QString path = scratch.path(QString("%1.wav").arg(rate));
            writeWav(path, sound, rate, anyTextFiles());
            std::vector<float> atOnce = toMono(readAudio(path), sampleRate);
            std::ranges::transform(atOnce, atOnce.begin(), [](float sample) { return 32768 * sample; });
            QCOMPARE_LT(largestError(readSpeech(path), atOnce), 0.5);
        }
    }

    void analysesAsFreeDvDoes_data() { addRecordings(); }
    void analysesAsFreeDvDoes()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, name);
        const std::vector<Features> ours = analyse(readSpeech(referenceData("lpcnet/" + name + ".wav")), Dither::Off);
        const ReferenceTable<float> theirs(name + ".features-nodither.f32", featureColumns);
        int otherPeriods = 0;
        for (qsizetype t = 0; t < theirs.rows(); ++t) {
            const Features expected = frameFromRow(theirs[t]).features;
            QCOMPARE_LE(largestError(ours[t].cepstrum, expected.cepstrum), 3e-2);
            QCOMPARE_LE(std::abs(ours[t].gain - expected.gain), 2e-2);
            otherPeriods += std::abs(ours[t].pitch - expected.pitch) > 1e-4 ? 1 : 0;
        }
        QCOMPARE_LE(otherPeriods, 0.05 * theirs.rows());
    }

    void quantisesAsFreeDvDoes_data() { addRecordings(); }
    void quantisesAsFreeDvDoes()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, name);
        const Codebooks codebooks = freeDvCodebooks();
        const ReferenceTable<float> features(name + ".features.f32", featureColumns);
        const Quantiser quantiser(codebooks);
        std::vector<Packet> packets;
        for (qsizetype t = 0; t < features.rows(); t += packetFrames)
            packets.push_back(quantiser.quantise(frameFromRow(features[t]).features));
        QCOMPARE(writeBitstream(packets), readFile(referenceData("lpcnet/" + name + ".bits")));
    }

    void dequantisesAsFreeDvDoes_data() { addRecordings(); }
    void dequantisesAsFreeDvDoes()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, name);
        const std::vector<Frame> ours = dequantise(freeDvPackets(name), freeDvCodebooks());
        const ReferenceTable<float> theirs(name + ".decoded.f32", featureColumns);
        const ReferenceTable<quint8> pitchRows(name + ".pitch-row.u8", 1);
        QCOMPARE(std::ssize(ours), theirs.rows());
        for (qsizetype t = 0; t < theirs.rows(); ++t) {
            const Frame expected = frameFromRow(theirs[t], pitchRows[t][0]);
            QCOMPARE_LE(largestError(ours[t].features.cepstrum, expected.features.cepstrum), 1e-4);
            QCOMPARE_LE(largestError(ours[t].lpc, expected.lpc), 2e-2);
            QVERIFY(ours[t].features.pitch == expected.features.pitch);
            QCOMPARE(ours[t].features.gain, expected.features.gain);
            QCOMPARE(ours[t].pitchRow, expected.pitchRow);
        }
    }
};

QTEST_GUILESS_MAIN(TestLpcnetEncoder)
#include "tst_lpcnetencoder.moc"
