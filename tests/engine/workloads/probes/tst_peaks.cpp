// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/timing.h"
#include "engine/tools/profiler/inspection.h"
#include "engine/workloads/probes/client.h"
#include "engine/workloads/probes/conclusions.h"
#include "engine/workloads/probes/remembered.h"
#include "tests/support/bench.h"
#include "tests/support/commandline.h"

#include <QSysInfo>

using namespace clwb;
using namespace clwb::probes;

class TestPeaks : public QObject
{
    Q_OBJECT

    test::Bench m_bench;
    std::unique_ptr<test::Scratch> m_data;

    static Curve doubling(const QString &name, double x, const QList<double> &values, double spread = 0)
    {
        Curve curve{name};
        for (const double value : values)
            curve.points.append({std::exchange(x, 2 * x), value, spread * value});
        return curve;
    }

    static Conclusion concluded(const QString &id, const QList<Curve> &curves)
    {
        const QList<Topic> all = topics();
        return std::ranges::find(all, id, &Topic::id)->conclude({curves});
    }

    static Results somePeaks(double gigabytes)
    {
        return {{{"bandwidth", {{doubling("read", 1, {1, gigabytes})}}},
                 {"arithmetic", {{doubling("float", 1, {500})}}},
                 {"launches", {{doubling("start", 1, {4})}}}}};
    }

private slots:
    void init()
    {
        m_data = std::make_unique<test::Scratch>();
        qputenv("XDG_DATA_HOME", m_data->path(".").toUtf8());
    }

    void commandMeasuresAndRemembers()
    {
        QVERIFY(!rememberedPeaks(m_bench.device));
        const test::Reply reply = test::runClwb({"peaks", "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output.constData());
        QCOMPARE(reply["verdict"].toString(), "correct");
        const std::optional<DevicePeaks> peaks = rememberedPeaks(m_bench.device);
        QVERIFY(peaks);
        QCOMPARE(reply["bandwidth_gb_s"].toDouble(), peaks->bytesPerSecond / 1e9);
        QCOMPARE(reply["fp32_gflops"].toDouble(), peaks->operationsPerSecond / 1e9);
        QCOMPARE(reply["launch_latency_us"].toDouble(), peaks->launchNs / 1e3);
        QCOMPARE(reply["details"].toObject().keys(), QStringList({"arithmetic", "bandwidth", "launches", "transfers"}));
        QCOMPARE(reply["details"][u"arithmetic"][u"curves"][u"int"].toArray().size(), 5);
    }

    void experimentChecksEveryKernel()
    {
        const RunRecord record = m_bench.session.run({Experiment::forWorkload(workloadName), m_bench.device});
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(record.verdict, Verdict::Correct);
        QCOMPARE(timingOf(record).kernel.values.size(), 3);
        const Results results = resultsOf(record.results);
        for (const Topic &topic : topics())
            QVERIFY2(results.measurements[topic.id].curves.value(0).highest().value > 0, qPrintable(topic.id));
        QVERIFY(!rememberedPeaks(m_bench.device));
    }

    void kernelThatSkipsWorkIsCaught()
    {
        Job job{Experiment::forWorkload(workloadName), m_bench.device};
        const QString path = job.experiment.sourcePath();
        job.unsaved[path] = readTextFile(path).replace("256 / WIDTH", "128 / WIDTH");
        const RunRecord record = measure(m_bench.session, job, true, false, {});
        VERIFY_STATUS(record.outcome, Status::WrongResult);
        VERIFY_CONTAINS(test::outcomeReport(record.outcome), "rate_float_1 is missing or gave a wrong result");
        QVERIFY(resultsOf(record.results).measurements.isEmpty());
        QVERIFY(remembered(m_bench.device).measurements.isEmpty());
    }

    void conclusionsFollowTheCurves()
    {
        const QList<double> warp = {50, 51, 49, 50, 50, 98, 100, 99};
        QCOMPARE(concluded("warp", {doubling("rate", 1, warp)}).figures, {32});
        VERIFY_CONTAINS(concluded("warp", {doubling("rate", 1, warp, 0.3)}).text, "vary too much");
        VERIFY_CONTAINS(concluded("warp", {doubling("rate", 1, {50, 52, 90, 50, 51})}).text, "Cannot tell");

        QCOMPARE(concluded("caches", {doubling("latency", 4096, {1, 3, 1, 1, 4, 4.2, 4.3, 6, 60, 70, 71})}).figures,
                 QList<double>({32768, 524288}));
        VERIFY_CONTAINS(concluded("caches", {doubling("latency", 4096, {5, 5, 5.5})}).text, "Cannot tell");

        const QList<double> halving = {32, 16, 8, 4, 2, 1};
        const QList<double> flat = {32, 31, 32, 33, 32, 32};
        QCOMPARE(concluded("divergence", {doubling("rate", 1, halving)}).figures, QList<double>({2, 32}));
        VERIFY_CONTAINS(concluded("divergence", {doubling("rate", 1, flat)}).text, "no measurable cost");
        VERIFY_CONTAINS(concluded("strides", {doubling("useful", 1, halving)}).text, "32.0 times");
        Curve banks = doubling("local", 1, halving);
        banks.points.append({33, 32});
        VERIFY_CONTAINS(concluded("banks", {banks}).text, "32.0 times as long; padded to 33, it takes 1.0");
        banks.points.last().value = 1;
        VERIFY_CONTAINS(concluded("banks", {banks}).text, "no bank conflicts");
        VERIFY_CONTAINS(concluded("broadcast", {doubling("global", 1, flat), doubling("constant", 1, halving),
                                                doubling("local", 1, flat)})
                            .text,
                        "32.0× in constant");
        const Curve disturbed = doubling("constant", 1, {16, 31, 32, 33, 32, 32});
        VERIFY_CONTAINS(concluded("broadcast", {disturbed}).text, "no clear difference");
        VERIFY_CONTAINS(concluded("lookup", {doubling("global", 4096, {2}), doubling("local", 4096, {6})}).text,
                        "fastest in local memory, up to 3.0 times as fast as in global");
        VERIFY_CONTAINS(concluded("lookup", {doubling("global", 4096, {5}), doubling("local", 4096, {6})}).text,
                        "Cannot tell");
    }

    void peaksAreKeptByDeviceAndDriver()
    {
        const Device one{.name = "Sample GPU", .properties = {{"CL_DRIVER_VERSION", "1.0"}}};
        const Device updated{.name = "Sample GPU", .properties = {{"CL_DRIVER_VERSION", "2.0"}}};
        const QByteArray sample = readFile(test::fixture("formats/peaks-v1.json"));
        m_data->write("clworkbench/peaks.json", sample);
        QVERIFY(!rememberedPeaks(one));
        m_data->write("clworkbench/peaks.json",
                      QByteArray(sample).replace("sample-host", QSysInfo::machineHostName().toUtf8()));
        QVERIFY(!rememberedPeaks(updated));

        remember(updated, somePeaks(300));
        remember(one, {{{"warp", {{doubling("rate", 1, {1, 2})}}}}});
        QCOMPARE(rememberedPeaks(one).value_or(DevicePeaks()).bytesPerSecond, 250.5e9);
        QCOMPARE(remembered(one).measurements.size(), 4);
        QCOMPARE(rememberedPeaks(updated).value_or(DevicePeaks()).bytesPerSecond, 300e9);
    }

    void unreadablePeaksAreLeftAlone()
    {
        const QMap<QByteArray, QString> files = {{R"({"version": 2})", "newer release"}, {"{\"vers", "not JSON"}};
        for (const auto &[text, reason] : files.asKeyValueRange()) {
            const QString path = m_data->write("clworkbench/peaks.json", text);
            QVERIFY(!rememberedPeaks(m_bench.device));
            VERIFY_CONTAINS(test::inputErrorOf([&] { remember(m_bench.device, somePeaks(1)); }), reason);
            QCOMPARE(readFile(path), text);
        }
    }

    void buildShowsResourcesAndSavesTheBinary()
    {
        const QString source = m_data->write("k.cl", "__kernel void turn(__global float *a) { __local float t[64];"
                                                     "int i = get_local_id(0); t[i] = a[i];"
                                                     "barrier(CLK_LOCAL_MEM_FENCE); a[i] = t[63 - i]; }");
        const QString binary = m_data->path("k.bin");
        const test::Reply reply = test::runClwb({"build", source, "--assembly", "--binary", binary, "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output.constData());
        const int localBytes = reply["resources"][u"turn"][u"local_bytes"].toInt(-1);
        QVERIFY(localBytes >= 256 || (localBytes == 0 && !test::tellsLocalMemory(m_bench.device)));
        QVERIFY(reply["resources"][u"turn"][u"group_multiple"].toInt() >= 1);
        QCOMPARE(reply["binary"][u"bytes"].toInteger(), readFile(binary).size());
        QVERIFY(reply["binary"][u"load_ns"].toInteger() > 0);
        VERIFY_CONTAINS(reply["assembly"][u"text"].toString(), "turn");
        VERIFY_CONTAINS(reply["assembly"][u"text"].toString(), "ret");

        const test::Reply refused = test::runClwb({"build", source, "--binary", m_data->path("no/k.bin"), "--json"});
        QCOMPARE(refused["status"].toString(), "bad-input");
        const test::Reply broken = test::runClwb({"build", m_data->write("b.cl", "oops"), "--assembly", "--json"});
        QCOMPARE(broken["status"].toString(), "build-failed");
        QVERIFY(broken["assembly"].isNull());
    }

    void registersComeFromTheVerboseLog()
    {
        const auto uses = registerUseIn(readTextFile(test::fixture("logs/ptxas-verbose.txt")));
        QCOMPARE(uses.keys(), QStringList({"heavy", "light"}));
        QCOMPARE(uses["heavy"].registers, 24);
        QVERIFY(uses["heavy"].spillStoreBytes > 0 && uses["heavy"].spillLoadBytes > 0);
        QCOMPARE(uses["light"].spillStoreBytes, 0);
        VERIFY_CONTAINS(describeResources({"heavy"}, {.registers = uses}), "24 registers, spills that store");
    }

    void oddBinariesGiveAReason()
    {
        QCOMPARE(assemblyOf("//\n.version 8.0\n.target sm_90\n").language, "PTX");
        for (const QByteArray &binary : {QByteArray(), QByteArray("\177ELF"), "\177ELF\2" + QByteArray(99, '\xff'),
                                         "\177ELF\2" + QByteArray(35, 0) + 'P' + QByteArray(99, 0)}) {
            const Assembly assembly = assemblyOf(binary);
            QVERIFY(assembly.text.isEmpty() && !assembly.whyNone.isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(TestPeaks)
#include "tst_peaks.moc"
