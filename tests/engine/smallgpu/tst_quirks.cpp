// SPDX-License-Identifier: GPL-3.0-or-later
// The worker on drivers that do less than PoCL, or do it wrongly. See quirklayer.cpp.
#include "engine/analysis/timing.h"
#include "engine/workloads/probes/client.h"
#include "engine/workloads/rc5/client.h"
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::test;

class TestQuirks : public QObject
{
    Q_OBJECT

    const QByteArray m_kernel = "__kernel void k(__global int *a) { a[get_global_id(0)] += 3; }";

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
                                                     .settings = toCbor(probes::Settings{true, false, true}).toMap()});
        VERIFY_STATUS(record.outcome, Status::Ok);
        const std::optional<DevicePeaks> peaks = probes::peaksOf(probes::resultsOf(record.details));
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
        QCOMPARE(rc5::resultsOf(record.details).cores.value(0).groupSize, 32);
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
