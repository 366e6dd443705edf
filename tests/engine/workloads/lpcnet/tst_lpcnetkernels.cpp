// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/timing.h"
#include "engine/workloads/lpcnet/decoding.h"
#include "engine/workloads/lpcnet/shared/arrangement.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/encoder.h"
#include "engine/workloads/lpcnet/shared/verification.h"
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
    Codebooks m_codebooks;
    QByteArray m_clip;

    DecodeJob excerpt(qsizetype packets, int copies = 1, Strategy strategy = Strategy::Device) const
    {
        DecodeJob job = makeJob(*m_model, m_codebooks, {m_clip.left(packets * packetBits)});
        job.copies = copies;
        job.strategy = strategy;
        return job;
    }

    QList<QByteArray> soundsOf(const DecodeJob &job)
    {
        QList<QByteArray> sounds(job.inputs.size());
        const RunRecord record =
            decode(m_session, m_job, job, [&](const Sound &sound) { sounds[sound.input] += sound.samples; });
        return record.verdict == Verdict::Correct ? sounds : QList<QByteArray>();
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
        m_codebooks = loadCodebooks(bundledCodebooks());
        m_clip = writeBitstream(encode(readSpeech(bundledClip()), m_codebooks));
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
        QCOMPARE_GE(record.results.as<DecodeResult>().tracedFrames, 10);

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
        const Decoding decoding = decode(m_session, m_job, excerpt(m_clip.size()), control);
        VERIFY_STATUS(decoding.record.outcome, Status::Ok);
        QCOMPARE(decoding.record.verdict, Verdict::Correct);
        QCOMPARE(std::ssize(decoding.samples), sampleCountOf(m_clip));
        QCOMPARE_GT(std::ranges::max(decoding.samples), 10'000);
        QVERIFY(shares.size() > 3 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.last(), 1.0);
    }

    void groupsOfOtherSizesAreCorrect()
    {
        // PoCL 3.1 easily loses the condition of a loop that is shorter than the group.
        for (const char *options : {"-DGROUP_SIZE=512 -DWIDTH=2", "-DGROUP_SIZE=384 -DWIDTH=1"}) {
            Job job = m_job;
            job.experiment.options = QLatin1StringView(options);
            QCOMPARE(decode(m_session, job, excerpt(3)).record.verdict, Verdict::Correct);
        }
    }

    void onePacketIsEnough()
    {
        const Decoding decoding = decode(m_session, m_job, excerpt(1));
        QCOMPARE(decoding.record.verdict, Verdict::Correct);
        QCOMPARE(decoding.samples.size(), packetSamples);
    }

    void moreStreamsThanFitALaunchEqualOneAlone()
    {
        const int streams = 4 * static_cast<int>(m_job.device.number("CL_DEVICE_MAX_COMPUTE_UNITS")) + 3;
        const Decoding many = decode(m_session, m_job, excerpt(8, streams));
        VERIFY_STATUS(many.record.outcome, Status::Ok);
        QCOMPARE(many.result().audioSeconds, 0.24 * streams);
        QVERIFY(many.samples == decode(m_session, m_job, excerpt(8)).samples);
    }

    void everyStrategyDecodesABatchAsItDoesEachStreamAlone_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : strategyNames()) {
            if (name != "host")
                QTest::newRow(qPrintable(name)) << name;
        }
    }
    void everyStrategyDecodesABatchAsItDoesEachStreamAlone()
    {
        QFETCH(QString, name);
        DecodeJob job = excerpt(1, 1, strategyNamed(name));
        if (job.strategy == Strategy::Svm && !svmOf(m_job.device))
            QSKIP("The device has no shared virtual memory.");
        if (job.strategy == Strategy::Svm && qEnvironmentVariableIsSet("WINELOADER"))
            QSKIP("Wine's loader has no calls for shared virtual memory.");
        const int scale = makesRoundTrips(job.strategy) ? 1 : 6;
        const QList<QByteArray> inputs = {m_clip.mid(20 * packetBits, scale * packetBits),
                                          m_clip.mid(50 * packetBits, 2 * scale * packetBits)};
        job.inputs = inputs;
        const QList<QByteArray> together = soundsOf(job);
        QCOMPARE(together.size(), 2);
        for (qsizetype index = 0; index < inputs.size(); ++index) {
            job.inputs = {inputs[index]};
            QCOMPARE(together[index].size(), 2 * (sampleCountOf(inputs[index]) - lookaheadFrames * frameSamples));
            QCOMPARE(soundsOf(job).value(0), together[index]);
        }
    }

    void streamsThatShareAGroupEqualEachAlone()
    {
        // With more streams than compute units, four share a group. The last is not full, and they end in turn.
        const qsizetype count = m_job.device.number("CL_DEVICE_MAX_COMPUTE_UNITS") / 4 * 4 + 5;
        DecodeJob job = excerpt(1, 1, Strategy::Registers);
        QList<QByteArray> inputs;
        for (qsizetype index = 0; index < count; ++index)
            inputs.append(m_clip.mid((20 + 3 * index % 100) * packetBits, (1 + index % 3) * packetBits));
        job.inputs = inputs;
        const QList<QByteArray> together = soundsOf(job);
        QCOMPARE(together.size(), inputs.size());
        for (qsizetype index = 0; index < 5; ++index) {
            job.inputs = {inputs[index]};
            QCOMPARE(soundsOf(job).value(0), together[index]);
        }
    }

    void blocksThatDoNotFitTheRegistersAreReadFromMemory()
    {
        // Each group also takes the last blocks of the one before.
        const auto model = std::make_unique<Model>(*m_model);
        for (int group = 0; group < blockGroups; ++group) {
            model->firstBlock[group] = std::max(0, model->firstBlock[group] - 20);
        }
        QCOMPARE_GT(arrange(*model)->firstLoose.back(), blockGroups / 2);
        DecodeJob job = makeJob(*model, m_codebooks, {m_clip.first(2 * packetBits)});
        job.strategy = Strategy::Registers;
        QCOMPARE(decode(m_session, m_job, job).record.verdict, Verdict::Correct);

        // One group has far more than its share, and some have none.
        std::copy_n(model->firstBlock.begin(), 5, model->endBlock.begin());
        model->firstBlock.back() = model->endBlock.back() - unitsA;
        job.model = makeJob(*model, m_codebooks, job.inputs).model;
        QCOMPARE(decode(m_session, m_job, job).record.verdict, Verdict::Correct);
    }

    void stopEndsADecodeAndTheNextOneWorks()
    {
        std::stop_source stop;
        const Control control{stop.get_token(), [&](const Progress &) { stop.request_stop(); }};
        const Decoding stopped = decode(m_session, m_job, excerpt(m_clip.size(), maxStreams), control);
        VERIFY_STATUS(stopped.record.outcome, Status::Cancelled);
        QCOMPARE(stopped.record.verdict, Verdict::Unchecked);
        QCOMPARE(decode(m_session, m_job, excerpt(3)).record.verdict, Verdict::Correct);
    }

    void aBrokenKernelIsCalledWrong_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("named");
        const auto add = [](const char *name, const QString &file, const QString &right, const QString &wrong,
                            const QString &named) { QTest::newRow(name) << file << right << wrong << named; };
        add("first convolution not cleared", "frames.h", "TAPS - 1 == 0", "TAPS - 1 < 0", "condition[");
        add("a block lost", "portable.h", "model->endBlock[group] -", "model->endBlock[group] - (group == 60) -",
            "stateA[");
        add("state not carried on", "lpcnet.cl", "stream->stateB[i] = now->stateB[i]", "stream->stateB[i] = 0",
            "stateB[");
        add("no sharpening", "sample.h", "1.5f * spoken->gain", "0.0f * spoken->gain", "probabilities[");
        add("no floor", "voice.h", "0.002f", "0.0f", "excitations");
        add("wrong de-emphasis", "voice.h", "0.85f", "0.8f", "samples");
        add("streams mixed up", "sample.h", "stream * (PAST_FRAMES + frameCount)",
            "stream * (PAST_FRAMES + frameCount - 1)", "of stream 1");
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

        const RunRecord record = decode(m_session, job, excerpt(20, 2, Strategy::Portable)).record;
        VERIFY_STATUS(record.outcome, Status::WrongResult);
        QCOMPARE(record.verdict, Verdict::Wrong);
        VERIFY_CONTAINS(outcomeReport(record.outcome), named);
    }

    void theKernelsFollowTheTrace_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("strategy");
        QTest::addColumn<float>("stateLimit");
        QTest::addColumn<float>("logitLimit");
        QTest::addColumn<float>("probabilityLimit");
        QTest::newRow("the device's own shape") << "" << "float" << 3e-3F << 1e-2F << 2e-3F;
        QTest::newRow("that of a GPU") << "-DGROUP_SIZE=256 -DWIDTH=4" << "float" << 3e-3F << 1e-2F << 2e-3F;
        QTest::newRow("16 bits") << "" << "device" << 6e-3F << 4e-2F << 4e-3F;
        QTest::newRow("16 bits in a GPU's shape")
            << "-DGROUP_SIZE=256 -DWIDTH=4" << "device" << 6e-3F << 4e-2F << 4e-3F;
        QTest::newRow("tiles") << "" << "registers" << 6e-3F << 4e-2F << 4e-3F;
    }
    void theKernelsFollowTheTrace()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, options);
        QFETCH(QString, strategy);
        QFETCH(float, stateLimit);
        QFETCH(float, logitLimit);
        QFETCH(float, probabilityLimit);
        DecodeJob task = makeJob(*loadModel(referenceData("lpcnet/random-model.f32.gz")),
                                 loadCodebooks(referenceData("lpcnet/direct-split-codebooks.f32")),
                                 {readFile(referenceData("lpcnet/trace/input.bits"))});
        // The recording ends before the stream does.
        const ReferenceTable<quint8> codes("trace/codes.u8", 4);
        std::vector<Codes> forced((task.frameCount() - lookaheadFrames) * frameSamples);
        for (qsizetype n = 0; n < codes.rows(); ++n)
            forced[n] = {codes[n][0], codes[n][1], codes[n][2]};
        task.forcedCodes = packArray<Codes>(forced);
        task.strategy = strategyNamed(strategy);
        Job job = m_job;
        job.experiment.options = options;
        const Decoding decoding = decode(m_session, job, task);
        VERIFY_STATUS(decoding.record.outcome, Status::Ok);

        const ReferenceTable<float> condition("trace/frame-cond.f32", conditionSize);
        const ReferenceTable<float> inputA("trace/frame-gru-a-input.f32", gatesA);
        const ReferenceTable<float> stateA("trace/gru-a-state.f32", unitsA);
        const ReferenceTable<float> stateB("trace/gru-b-state.f32", unitsB);
        const ReferenceTable<float> logits("trace/logits.f32", codeCount);
        const ReferenceTable<float> probabilities("trace/probs.f32", codeCount);
        qsizetype n = 0;
        std::vector<FrameTrace> traces = unpackArray<FrameTrace>(decoding.result().trace);
        traces.resize(codes.rows() / frameSamples);
        for (const FrameTrace &frame : traces) {
            const qsizetype t = lookaheadFrames + n / frameSamples;
            QCOMPARE_LE(largestError(frame.conditioning.condition, condition[t]), 2e-3);
            QCOMPARE_LE(largestError(frame.conditioning.inputA, inputA[t]), 2e-3);
            for (const SampleTrace &sample : frame.samples) {
                QCOMPARE_LE(largestError(sample.states.a, stateA[n]), stateLimit);
                QCOMPARE_LE(largestError(sample.states.b, stateB[n]), stateLimit);
                QCOMPARE_LE(largestError(sample.logits, logits[n]), logitLimit);
                QCOMPARE_LE(largestError(sample.probabilities, probabilities[n]), probabilityLimit);
                ++n;
            }
        }
        QCOMPARE(n, codes.rows());
    }
};

QTEST_GUILESS_MAIN(TestLpcnetKernels)
#include "tst_lpcnetkernels.moc"
