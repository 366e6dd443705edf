// SPDX-License-Identifier: GPL-3.0-or-later
// The worker on drivers that do less than PoCL, or do it wrongly. See quirklayer.cpp.
#include "engine/base/paths.h"
#include "engine/model/statistics/timing.h"
#include "engine/tools/tuner/tuner.h"
#include "engine/workloads/probes/client.h"
#include "engine/workloads/rc5/client.h"
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::test;

class TestQuirks : public QObject
{
    Q_OBJECT

    const QByteArray m_kernel = "__kernel void k(__global int *a) { a[get_global_id(0)] += 3; }";

    const QByteArray m_slowKernel = "__kernel void k(__global float *a) { float v = a[get_global_id(0)];"
                                    " for (int i = 0; i < 2000; ++i) v = v * 0.999f + 0.5f; a[get_global_id(0)] = v; }";

    static std::unique_ptr<Bench> benchWith(const QByteArray &quirk)
    {
        qputenv("QUIRK", quirk);
        return std::make_unique<Bench>();
    }

    static bool hasFinding(const Outcome &outcome, const QString &id)
    {
        return std::ranges::count(outcome.findings, id, &Finding::id) == 1;
    }

private slots:
    void initTestCase()
    {
        qunsetenv("CLWB_TEST_DEVICE");
        qputenv("OPENCL_LAYERS", QUIRK_LAYER);
    }

    void timesAreInOrderAndWithinTheRun_data()
    {
        QTest::addColumn<bool>("byHost");
        for (const char *quirk : {"no-times", "refused-times", "backward-times"})
            QTest::newRow(quirk) << true;
        for (const char *quirk : {"none", "other-clock", "late-queueing"})
            QTest::newRow(quirk) << false;
    }
    void timesAreInOrderAndWithinTheRun()
    {
        const RunRecord record = benchWith(QTest::currentDataTag())->run(m_kernel);
        VERIFY_STATUS(record.outcome, Status::Ok);
        QTEST(hasFinding(record.outcome, "event-times-missing"), "byHost");
        QVERIFY(timingOf(record).kernel.min() > 0);
        for (const Command &command : record.commands.unpack()) {
            QVERIFY(std::ranges::is_sorted(
                std::array{qint64{0}, command.queued, command.submitted, command.start, command.end, record.wallNs}));
        }
    }

    void launchLatencyNeedsNoTimeOfQueueing()
    {
        const auto bench = benchWith("late-queueing");
        const RunRecord record = bench->session.run({.experiment = Experiment::forWorkload("probes"),
                                                     .device = bench->device,
                                                     .settings = probes::Settings{true, false, true}});
        VERIFY_STATUS(record.outcome, Status::Ok);
        const std::optional<DevicePeaks> peaks = probes::peaksOf(probes::resultsOf(record.results));
        QVERIFY(peaks);
    }

    void lpcnetTakesTheGroupsThatItGets()
    {
        const auto bench = benchWith("small-groups");
        Job job{Experiment::forWorkload("lpcnet"), bench->device};
        const QString source = job.experiment.sourcePath();
        job.unsaved[source] = "#undef __x86_64__\n" + readTextFile(source); // or it would see that this is a CPU
        job.experiment.repeats = 1;
        const RunRecord record = bench->session.run(job);
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(record.verdict, Verdict::Correct);
        QCOMPARE(record.build.kernel("synthesise")->requiredGroupSize.value(0), 256);
    }

    void rc5TakesTheGroupsThatItGets()
    {
        const auto bench = benchWith("small-groups");
        const RunRecord record =
            rc5::runBenchmark(bench->session, {Experiment::forWorkload("rc5"), bench->device}, 0.01, "vector", {});
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(record.results.as<rc5::Results>().cores.value(0).groupSize, 32);
    }

    void anImageThatIsOnlyReadNeedsNoWritableFormat()
    {
        const auto bench = benchWith("unwritable-images");
        const RunRecord read = bench->run("__kernel void k(__read_only image3d_t in, __global int *depth)"
                                          "{ depth[0] = get_image_depth(in); }");
        VERIFY_STATUS(read.outcome, Status::Ok);
        QVERIFY(bench->numbers(read, "depth").value(0) > 0);
        const RunRecord written =
            bench->run("__kernel void k(__write_only image2d_t out) { write_imagef(out, (int2)0, (float4)1); }");
        QVERIFY2(hasFinding(written.outcome, "image-format"), qPrintable(outcomeReport(written.outcome)));
    }

    void aRefusedLogHidesNoBuild()
    {
        const auto bench = benchWith("no-log");
        VERIFY_STATUS(bench->run(m_kernel).outcome, Status::Ok);
        VERIFY_STATUS(bench->run("__kernel void k() { nonsense }").outcome, Status::BuildFailed);
    }

    void theDriverDecidesOnAGroupOverItsStatedLimit()
    {
        const auto bench = benchWith("low-kernel-limit");
        Job tiled{Experiment::load(bundledPath("kernels/examples/matmul_tiled.clwb")), bench->device};
        tiled.experiment.parameters = {{"N", "70"}, {"TILE", "32"}};
        QCOMPARE(bench->session.run(tiled).verdict, Verdict::Correct);
        const RunRecord refused = bench->run(m_kernel, "[[steps]]\nglobal = 2048\nlocal = 2048");
        VERIFY_STATUS(refused.outcome, Status::InvalidLaunch);
        QCOMPARE(firstId(refused.outcome), "launch-group-too-big");
        const TuningResult tuned =
            tune(bench->session,
                 bench->job(m_kernel, "[[steps]]\nglobal = 2048\n[tune.parameters]\n'@local' = '256, 1024, 2048'"));
        QCOMPARE(tuned.counts(), (QMap<Status, qint64>{{Status::Ok, 2}, {Status::InvalidLaunch, 1}}));
    }

    void aRequiredSizeMayExceedTheDevicesStatedLimit()
    {
        const auto bench = benchWith("low-device-limit");
        const QByteArray required = "__attribute__((reqd_work_group_size(G, 1, 1))) " + m_kernel;
        const QByteArray settings =
            "[parameters]\nG = 1024\n[[steps]]\nglobal = 1024\nlocal = 'G'\n[tune.parameters]\nG = '256, 1024'";
        VERIFY_STATUS(bench->run(required, settings).outcome, Status::Ok);
        QCOMPARE(tune(bench->session, bench->job(required, settings)).counts().value(Status::Ok), 2);
        VERIFY_STATUS(bench->run(m_kernel, settings).outcome, Status::InvalidLaunch);
    }

    void aTimeThatIsTooShortDoesNotWin()
    {
        const auto bench = benchWith("short-times");
        const TuningResult result =
            tune(bench->session,
                 bench->job(m_slowKernel, "[[steps]]\nglobal = 4096\n[tune.parameters]\n'@local' = '64, 32'"),
                 {.workers = 1});
        QCOMPARE(result.best().value_or(Trial()).values.value("@local"), "32");
        QCOMPARE(firstId(result.trials.value(0).outcome), "tune-time-untrue");
    }

    void aRunFlagsATimeThatIsTooShort()
    {
        for (const auto &[quirk, id] : QList<std::pair<QByteArray, QString>>{{"zero-times", "event-times-missing"},
                                                                             {"short-times", "event-times-doubtful"}}) {
            const auto bench = benchWith(quirk);
            Job job = bench->job(m_slowKernel, "[[steps]]\nglobal = 65536\nlocal = 64");
            job.experiment.repeats = 3;
            QVERIFY2(hasFinding(bench->session.run(job).outcome, id), quirk);
        }
    }

    void theTunerNoticesThatTheMachineSlowsDown()
    {
        const auto bench = benchWith("slowing");
        const TuningResult result =
            tune(bench->session,
                 bench->job(m_kernel, "[[steps]]\nglobal = 1024\n[tune.parameters]\n'@local' = '16..1024*2'"),
                 {.workers = 1});
        QVERIFY2(hasFinding(result.outcome, "tune-drift"), qPrintable(outcomeReport(result.outcome)));
    }

    void aWarningOfEveryKernelIsNotShown() { QCOMPARE(benchWith("noisy-log")->run(m_kernel).build.log, QString()); }

    void malisPrintfIsForwarded()
    {
        VERIFY_CONTAINS(benchWith("arm-printf")->run(m_kernel).output, "through the callback");
    }

    void anotherByteOrderIsRefused()
    {
        qputenv("QUIRK", "big-endian");
        Session session;
        const Scratch folder;
        const QList<Device> devices = session.devices().devices();
        const Device device = *std::ranges::find(devices, wantedDevice(), &Device::platform);
        const RunRecord record = session.run({Experiment::load(folder.write("k.cl", m_kernel)), device});
        QCOMPARE(firstId(record.outcome), "device-byte-order");
    }

    void aFailedPartOfALaunchIsReported()
    {
        qputenv("MALLOC_PERTURB_", "165"); // so that the worker crashes if it uses what it has freed
        qputenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0");
        const RunRecord record = benchWith("no-offsets")->run(m_kernel, "queues = \"out-of-order\"\n");
        VERIFY_STATUS(record.outcome, Status::RunFailed);
        VERIFY_CONTAINS(outcomeReport(record.outcome), "CL_OUT_OF_RESOURCES");
    }
};

QTEST_GUILESS_MAIN(TestQuirks)
#include "tst_quirks.moc"
