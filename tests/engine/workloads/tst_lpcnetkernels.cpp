// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/analysis/timing.h"
#include "engine/workloads/lpcnet/decoding.h"
#include "engine/workloads/lpcnet/encoder.h"
#include "engine/workloads/lpcnet/quantiser.h"
#include "engine/workloads/lpcnet/verification.h"
#include "tests/support/device.h"
#include "tests/support/lpcnet.h"

using namespace clwb;
using namespace clwb::lpcnet;
using namespace clwb::test;

class TestLpcnetKernels : public QObject
{
    Q_OBJECT

    Session m_session;
    Job m_job;
    std::unique_ptr<Model> m_model;
    std::vector<Frame> m_clip;

    DecodeJob excerpt(size_t frames, int streams = 1) const
    {
        return makeJob(*m_model, std::span(m_clip).first(frames), streams);
    }

    /// A CPU device runs the GPU's shape too, so both are tested everywhere.
    static void addShapes()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("the device's own") << "";
        QTest::newRow("that of a GPU") << "-DGROUP_SIZE=256 -DWIDTH=4";
    }

private slots:
    void initTestCase()
    {
        m_job = {Experiment::forWorkload("lpcnet"), testDevice(m_session)};
        m_model = loadModel(bundledModel());
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        m_clip = dequantise(encode(readSpeech(bundledClip()), codebooks), codebooks);
    }

    void theExperimentIsCheckedAndTimed_data() { addShapes(); }
    void theExperimentIsCheckedAndTimed()
    {
        QFETCH(QString, options);
        Job job = m_job;
        job.experiment.options = options;
        const RunRecord record = m_session.run(job);
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(record.verdict, Verdict::Correct);
        QVERIFY2(record.build.diagnostics.isEmpty(), qPrintable(record.build.log));
        QCOMPARE_GE(fromCbor<DecodeResult>(record.details).tracedFrames, 10);

        const Timing timing = timingOf(record);
        QCOMPARE(timing.kernel.values.size(), 3);
        for (const KernelInfo &kernel : record.build.kernels) {
            QCOMPARE_LE(kernel.requiredGroupSize.value(0), 256);
            QCOMPARE_LE(kernel.localBytes, 32 * 1024);
            const auto stage = std::ranges::find(timing.stages, kernel.name, &StageTiming::label);
            QVERIFY(stage != timing.stages.end() && stage->ns.median() > 0);
        }
    }

    void theWholeClipDecodesWithProgress()
    {
        QList<double> shares;
        const Control control{.onProgress = [&](const Progress &news) { shares.append(news.done / news.total); }};
        const Decoding decoding = decodeOnDevice(m_session, m_job, excerpt(m_clip.size()), control);
        VERIFY_STATUS(decoding.record.outcome, Status::Ok);
        QCOMPARE(decoding.record.verdict, Verdict::Correct);
        QCOMPARE(decoding.samples.size(), m_clip.size() * frameSamples);
        QCOMPARE_GT(std::ranges::max(decoding.samples), 10'000);
        QVERIFY(shares.size() > 3 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.last(), 1.0);
    }

    void onePacketIsEnough()
    {
        const Decoding decoding = decodeOnDevice(m_session, m_job, excerpt(packetFrames));
        QCOMPARE(decoding.record.verdict, Verdict::Correct);
        QCOMPARE(decoding.samples.size(), packetSamples);
    }

    void moreStreamsThanFitALaunchEqualOneAlone()
    {
        const int streams = 4 * static_cast<int>(m_job.device.number("CL_DEVICE_MAX_COMPUTE_UNITS")) + 3;
        const Decoding many = decodeOnDevice(m_session, m_job, excerpt(24, streams));
        VERIFY_STATUS(many.record.outcome, Status::Ok);
        QCOMPARE(many.result().audioSeconds, 0.24 * streams);
        QVERIFY(many.samples == decodeOnDevice(m_session, m_job, excerpt(24)).samples);
    }

    void stopEndsADecodeAndTheNextOneWorks()
    {
        std::stop_source stop;
        const Control control{stop.get_token(), [&](const Progress &) { stop.request_stop(); }};
        const Decoding stopped = decodeOnDevice(m_session, m_job, excerpt(m_clip.size(), maxStreams), control);
        VERIFY_STATUS(stopped.record.outcome, Status::Cancelled);
        QCOMPARE(stopped.record.verdict, Verdict::Unchecked);
        QCOMPARE(decodeOnDevice(m_session, m_job, excerpt(9)).record.verdict, Verdict::Correct);
    }

    void aBrokenKernelIsCalledWrong_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("named");
        const auto add = [](const char *name, const QString &file, const QString &right, const QString &wrong,
                            const QString &named) { QTest::newRow(name) << file << right << wrong << named; };
        add("first convolution not cleared", "lpcnet.cl", "TAPS - 1 == 0", "TAPS - 1 < 0", "condition[");
        add("a block lost", "lpcnet.cl", "model->endBlock[group];", "model->endBlock[group] - (group == 60);",
            "stateA[");
        add("state not carried on", "lpcnet.cl", "stream->stateB[i] = shared.stateB[i]", "stream->stateB[i] = 0",
            "stateB[");
        add("no sharpening", "lpcnet.cl", "1.5f * pitchGain", "0.0f * pitchGain", "probabilities[");
        add("no floor", "voice.h", "0.002f", "0.0f", "excitations");
        add("wrong de-emphasis", "voice.h", "0.85f", "0.8f", "samples");
        add("streams mixed up", "lpcnet.cl", "conditionings += index * frameCount;",
            "conditionings += index * frameCount; frames -= index;", "of stream 1");
    }
    void aBrokenKernelIsCalledWrong()
    {
        QFETCH(QString, file);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, named);
        Job job = m_job;
        const QString path = job.experiment.absolute(file);
        VERIFY_CONTAINS(readTextFile(path), right);
        job.unsaved[path] = readTextFile(path).replace(right, wrong);

        const RunRecord record = decodeOnDevice(m_session, job, excerpt(60, 2)).record;
        VERIFY_STATUS(record.outcome, Status::WrongResult);
        QCOMPARE(record.verdict, Verdict::Wrong);
        VERIFY_CONTAINS(outcomeReport(record.outcome), named);
    }

    void theKernelsFollowTheTrace_data() { addShapes(); }
    void theKernelsFollowTheTrace()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, options);
        const ReferenceTable<quint8> codes("trace/codes.u8", 4);
        std::vector<Codes> forced(codes.rows());
        for (qsizetype n = 0; n < codes.rows(); ++n)
            forced[n] = {codes[n][0], codes[n][1], codes[n][2]};
        DecodeJob decode = makeJob(*loadModel(referenceData("lpcnet/random-model.f32.gz")), traceFrames());
        decode.forcedCodes = packArray<Codes>(forced);
        Job job = m_job;
        job.experiment.options = options;
        const Decoding decoding = decodeOnDevice(m_session, job, decode);
        VERIFY_STATUS(decoding.record.outcome, Status::Ok);

        const ReferenceTable<float> condition("trace/frame-cond.f32", conditionSize);
        const ReferenceTable<float> inputA("trace/frame-gru-a-input.f32", gatesA);
        const ReferenceTable<float> stateA("trace/gru-a-state.f32", unitsA);
        const ReferenceTable<float> stateB("trace/gru-b-state.f32", unitsB);
        const ReferenceTable<float> logits("trace/logits.f32", codeCount);
        const ReferenceTable<float> probabilities("trace/probs.f32", codeCount);
        qsizetype n = 0;
        for (const FrameTrace &frame : unpackArray<FrameTrace>(decoding.result().trace)) {
            const qsizetype t = lookaheadFrames + n / frameSamples;
            QCOMPARE_LE(largestError(frame.conditioning.condition, condition[t]), 2e-3);
            QCOMPARE_LE(largestError(frame.conditioning.inputA, inputA[t]), 2e-3);
            for (const SampleTrace &sample : frame.samples) {
                QCOMPARE_LE(largestError(sample.states.a, stateA[n]), 3e-3);
                QCOMPARE_LE(largestError(sample.states.b, stateB[n]), 3e-3);
                QCOMPARE_LE(largestError(sample.logits, logits[n]), 1e-2);
                QCOMPARE_LE(largestError(sample.probabilities, probabilities[n]), 2e-3);
                ++n;
            }
        }
        QCOMPARE(n, codes.rows());
    }
};

QTEST_GUILESS_MAIN(TestLpcnetKernels)
#include "tst_lpcnetkernels.moc"
