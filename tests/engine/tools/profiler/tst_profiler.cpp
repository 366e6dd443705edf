// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/base/tablefile.h"
#include "engine/model/statistics/lanes.h"
#include "engine/tools/profiler/advice.h"
#include "engine/tools/profiler/baseline.h"
#include "engine/tools/profiler/sweep.h"
#include "tests/support/bench.h"
#include "tests/support/commandline.h"

using namespace clwb;
using namespace clwb::test;

class TestProfiler : public QObject
{
    Q_OBJECT

    Bench m_bench;
    const QString m_vectorAdd = bundledPath("kernels/examples/vector_add.clwb");
    const QByteArray m_spin = "__kernel void k(__global uint *out) { uint x = get_global_id(0) | 1;"
                              "for (int i = 0; i < ROUNDS; ++i) x = x * (x | 5); out[get_global_id(0)] = x; }";

    /// A real run whose commands are given these times, so that no rule depends on this machine's speed.
    RunRecord timed(const QByteArray &settings, qint64 kernelNs, qint64 transferNs, qint64 gapNs = 0, double jitter = 0)
    {
        RunRecord record = m_bench.run("__kernel void k(__global float *x) { x[get_global_id(0)] += 1; }", settings);
        qint64 now = 0;
        for (Command command : std::exchange(record.commands, {}).unpack()) {
            const double factor = 1 + jitter * command.repeat;
            command.queued = command.submitted = command.start = now + gapNs;
            command.end = now = command.start + (command.kind == CommandKind::Kernel
                                                     ? std::llround(factor * static_cast<double>(kernelNs))
                                                     : transferNs);
            record.commands.append(command);
        }
        return record;
    }

    QString adviceFor(const RunRecord &record, const std::optional<DevicePeaks> &peaks = {}) const
    {
        QStringList ids;
        for (const Advice &each : advise(Profile(record), m_bench.device, peaks)) {
            ids.append(each.finding.id);
            if (describe(each.finding).fix.isEmpty() || describe(each.finding).message.contains(u'{'))
                ids.append("unworded");
        }
        return ids.join(u' ');
    }

private slots:
    void breakdownCountsEachMomentOnce()
    {
        RunRecord record{.queues = {{}, {{}, 100}}, .wallNs = 1000, .buildNs = 300};
        record.commands.append({CommandKind::Write, "a", 0, 0, 8, 0, 5, 10, 50});
        record.commands.append({CommandKind::Kernel, "k", 0, 0, 0, 20, 25, 60, 160});
        record.commands.append({CommandKind::Kernel, "k", 0, 1, 0, 20, 20, 40, 90});
        record.commands.append({CommandKind::Read, "a", 0, 1, 8, 150, 150, 150, 170});
        const Profile profile(record);
        QCOMPARE(profile.whole.ns, (std::array<qint64, 7>{300, 40, 20, 130, 0, 20, 490}));
        QCOMPARE(profile.repeat.ns, (std::array<qint64, 7>{0, 40, 20, 130, 0, 20, 60}));
        QCOMPARE(profile.repeat.overlapNs, 20);
        QCOMPARE(profile.timing.kernel.values, QList<qint64>{130});
        QCOMPARE(profile.timing.total.values, QList<qint64>{270});
        QCOMPARE(profile.occupancy.between(30, 70).ns, (std::array<qint64, 7>{0, 20, 10, 10, 0, 0, 0}));
        const Lanes lanes = Lanes::of(record);
        QCOMPARE(lanes.rows.size(), 4);
        QCOMPARE(lanes.rows[2].running.after(170)[0].command, 2);

        const Profile real(m_bench.session.run({Experiment::load(m_vectorAdd), m_bench.device}));
        QCOMPARE(real.whole.total(), real.record.wallNs);
        QVERIFY(real.whole[Activity::Build] > 0 && real.whole[Activity::Kernel] > 0);
    }

    void speedupHasAnInterval()
    {
        // By hand: the logarithms of the ratios have the mean 0.6924 and the standard error 0.0206.
        const Speedup twice = Speedup::of({200, 210, 190, 200}, {100, 100, 100, 100});
        QCOMPARE(twice.text(), "2.00× faster (1.87 to 2.13)");
        QCOMPARE(Speedup::of({100, 100, 100, 100}, {200, 210, 190, 200}).text(), "2.00× slower (1.87 to 2.13)");
        VERIFY_CONTAINS(Speedup::of({110, 95, 104, 99}, {100, 100, 100, 100}).text(), "no measurable difference");
    }

    void comparesWithAStoredRunsOwnSource()
    {
        const RunRecord before = m_bench.run(m_spin, "parameters.ROUNDS = 10\n[[steps]]\nglobal = 64");
        const Job changed = m_bench.job(QByteArray(m_spin).replace("= x; }", "= 7; }"),
                                        "parameters.ROUNDS = 20\n[[steps]]\nglobal = 64");
        const RunRecord after = runAgainst(m_bench.session, changed, jobOf(before, {}, m_bench.device));
        QVERIFY(after.comparison && after.comparison->rounds >= 6 && after.comparison->kernel.factor > 0);
        QCOMPARE(m_bench.numbers(after, "out").value(3), 7);
        QCOMPARE(firstId(after.outcome), "baseline-differs");
        const QString diff = differenceOf(before, after);
        QVERIFY2(diff.contains("-ROUNDS = 10\n+ROUNDS = 20") && diff.contains("--- k.cl"), qPrintable(diff));
        QCOMPARE(differenceOf(before, before), "");

        Job broken = jobOf(before, {}, m_bench.device);
        broken.unsaved.first() = "oops";
        const RunRecord alone = runAgainst(m_bench.session, changed, broken);
        QVERIFY(alone.outcome.ok() && !alone.comparison && firstId(alone.outcome) == "baseline-failed");
        QCOMPARE(m_bench.numbers(alone, "out").value(3), 7);
    }

    void readsTheValuesOfAnAxis()
    {
        QCOMPARE(Axis::parse("N", "1e3, 2 ** 4, 100..1e4*10, 1..5+2, 0.5, float, max(1, 2)").values.join(u' '),
                 "1000 16 100 1000 10000 1 3 5 0.5 float 2");
        VERIFY_CONTAINS(inputErrorOf([] { Axis::parse("N", "1..1e18"); }), "at most");
        QCOMPARE(Axis::parse("N", "0x400, 1..4*1.5").values.join(u' '), "1024 1 2 3");
        VERIFY_CONTAINS(inputErrorOf([] { Axis::parse("N", "9..1"); }), "does not increase");
    }

    void findsTheBreakEven()
    {
        Sweep sweep{{.axes = {Axis::parse("N", "10, 100, 1000, 10000")}, .baseline = HostBaseline::File}};
        for (const qint64 n : {10, 100, 1000, 10000}) {
            sweep.points.append(
                {.values = {QString::number(n)}, .device = "GPU", .kernelNs = {300}, .totalNs = {300 + 2 * n}});
            sweep.points.append({.values = {QString::number(n)}, .kernelNs = {n}, .totalNs = {n}});
        }
        QCOMPARE(sweep.breakEvens()[0].value, 300);
        QCOMPARE(sweep.breakEvens()[1].kind, BreakEven::Kind::Never);
        QCOMPARE(sweep.describe(sweep.breakEvens()[0]),
                 "GPU, kernel alone: faster than your own timings from about N = 300 upwards.");
    }

    void sweepFollowsTheContract()
    {
        const QString kernel = m_bench.folder.write("spin.cl", m_spin);
        const QString mine = m_bench.folder.write("mine.csv", "rounds;time (µs)\r\n1;2,5\r\n100;250\r\n");
        const Reply reply =
            runClwb({"sweep", kernel, "--param", "ROUNDS=1,100", "--param", "L=8,48", "--global", "64", "--local", "L",
                     "--repeat", "2", "--host", mine, "--out", m_bench.folder.path("s.csv"), "--json"});
        QCOMPARE(reply["status"], "invalid-launch");
        QCOMPARE(reply["points"].toArray().size(), 4);
        QCOMPARE(reply["points"][2]["parameters"], (QJsonObject{{"ROUNDS", 100}, {"L", 8}}));
        QVERIFY(reply["points"][2]["total_ns"]["median"].toDouble() >
                reply["points"][2]["kernel_ns"]["median"].toDouble());
        QVERIFY(reply["points"][1]["kernel_ns"]["median"].isNull());
        QCOMPARE(reply["host_points"][0]["kernel_ns"]["median"], 2500);
        VERIFY_CONTAINS(readTextFile(m_bench.folder.path("s.csv")), "100,48,\"invalid-launch\"");

        for (const QString &host : QStringList{"reference", "one-unit"}) {
            const Reply example = runClwb({"sweep", m_vectorAdd, "--param", "N=1000,5000", "--host", host, "--json"});
            QCOMPARE(example["status"], "ok");
            QVERIFY(example["host_points"][1]["kernel_ns"]["median"].toDouble() > 0);
            QCOMPARE(example["break_even"].toArray().size(), 2);
        }
        QCOMPARE(runClwb({"sweep", kernel, "--json"})["points"], QJsonArray());
    }

    void readsTheUnitOfOwnTimings()
    {
        const auto read = [&](const QByteArray &heading) {
            const QByteArray rows = heading.contains(';') ? "\n1;2,0\n3;4,5\n" : "\n1,2\n3,4\n";
            const SweepPlan plan{.baseline = HostBaseline::File, .file = m_bench.folder.write("t.csv", heading + rows)};
            return runSweep(m_bench.session, {}, plan).points[0].kernelNs[0];
        };
        const QMap<QByteArray, qint64> headings = {{"N,time", 2'000'000},
                                                   {"N,usec", 2000},
                                                   {"N,time (s)\n# gcc 12, -O2", 2'000'000'000},
                                                   {"# N,usec", 2000},
                                                   {"N,nanos", 2},
                                                   {"N,time_s", 2'000'000'000},
                                                   {"N,time (min)", 120'000'000'000},
                                                   {"N,Время (мс)", 2'000'000},
                                                   {"N;Время, МКС", 2000},
                                                   {"\"Размер, шт.\",\"Время, с\"", 2'000'000'000},
                                                   {"N;время (сек.)", 2'000'000'000},
                                                   {"N;наносекунды", 2},
                                                   {"N,時間（マイクロ秒）", 2000}};
        for (const QByteArray &heading : headings.keys())
            QCOMPARE(read(heading), headings[heading]);
        const SweepPlan spaced{.baseline = HostBaseline::File,
                               .file = m_bench.folder.write("s.csv", "# N time (us)\n1 2\n3 4\n")};
        QCOMPARE(runSweep(m_bench.session, {}, spaced).points[0].kernelNs[0], 2000);
        VERIFY_CONTAINS(inputErrorOf([&] { read("ms,N"); }), "second column");
        VERIFY_CONTAINS(inputErrorOf([&] { read("N,time (cycles)"); }), "cycles");
        VERIFY_CONTAINS(inputErrorOf([&] { read("N;Время, ч"); }), "Время, ч");
        VERIFY_CONTAINS(inputErrorOf([&] { read("Время;N"); }), "second column");
        VERIFY_CONTAINS(inputErrorOf([&] { read("N;t (\xEC\xEA\xF1)"); }), "UTF-8"); // "мкс" in Windows-1251
    }

    void eachRuleSpeaksOnlyWhereItApplies()
    {
        const QByteArray big = "[[steps]]\nglobal = 262144\n";
        QCOMPARE(adviceFor(timed(big, 1'000'000, 100'000)), "");
        QCOMPARE(adviceFor(timed(big, 100'000, 1'000'000)), "timing-transfer-bound");
        QCOMPARE(adviceFor(timed(big + "repeat = 50", 20'000, 1000, 50'000)), "limit-launches");
        QCOMPARE(adviceFor(timed(big + "repeat = 50", 1'000'000, 1000, 50'000)), "");
        QCOMPARE(adviceFor(timed("[[steps]]\nglobal = 1", 1'000'000, 1000)), "limit-work-items");
        QCOMPARE(adviceFor(timed(big + "local = 1", 1'000'000, 1000)), "limit-group-size");
        QCOMPARE(adviceFor(timed(big + "local = 128", 1'000'000, 1000)), "");

        const DevicePeaks peaks{10e9, 100e9};
        QCOMPARE(adviceFor(timed("bytes = 8e6\noperations = 1e6\n" + big, 1'000'000, 1000), peaks), "limit-memory");
        QCOMPARE(adviceFor(timed("bytes = 1e6\noperations = 8e7\n" + big, 1'000'000, 1000), peaks), "limit-arithmetic");
        QCOMPARE(adviceFor(timed("bytes = 1e6\noperations = 1e6\n" + big, 1'000'000, 1000), peaks), "limit-unknown");

        RunRecord noisy = timed(big, 1'000'000, 1000, 0, 0.5);
        noisy.commands.append({CommandKind::Kernel, "k", 2, 0, 0, 9'000'000, 9'000'000, 9'000'000, 11'000'000});
        QCOMPARE(adviceFor(noisy), "limit-noise");
    }

    void adviceOffersAnExperimentThatRuns()
    {
        const QByteArray settings = "parameters.N = 4096\n[[steps]]\nglobal = 'N'\nlocal = 1";
        const QList<Advice> advice = advise(Profile(timed(settings, 1000, 100'000)), m_bench.device, {});
        QVERIFY(advice.size() >= 2);
        for (const Advice &each : advice) {
            const Sweep sweep =
                runSweep(m_bench.session, {Experiment::load(m_bench.folder.path("k.clwb")), m_bench.device},
                         {each.proof, {m_bench.device}});
            QVERIFY2(sweep.points.size() > 3 && std::ranges::all_of(sweep.points, &SweepPoint::counts),
                     qPrintable(each.finding.id));
        }
    }

    void savesReportsAndTables()
    {
        const QString kernel = m_bench.folder.write("<b>.cl", m_spin);
        const Reply reply =
            runClwb({"run", kernel, "--param", "ROUNDS=5", "--repeat", "2", "--baseline", kernel, "--report",
                     m_bench.folder.path("r.html"), "--events", m_bench.folder.path("e.csv"), "--json"});
        QCOMPARE(reply["status"], "ok");
        QVERIFY(reply["comparison"]["kernel"]["low"].toDouble() < reply["comparison"]["kernel"]["high"].toDouble());
        QVERIFY(reply["breakdown_ns"]["total"].toDouble() > reply["repeat_ns"]["total"].toDouble());
        const QString html = readTextFile(m_bench.folder.path("r.html"));
        QVERIFY(html.contains("&lt;b&gt;.cl") && html.contains("i &lt; ROUNDS") && html.contains("host gaps"));
        QCOMPARE(readFile(m_bench.folder.path("e.csv")).count('\n'), 1 + 3 * 3);
        QCOMPARE(runClwb({"run", kernel, "--param", "ROUNDS=5", "--trace", kernel}).exitCode, 2);
        QCOMPARE(readFile(kernel), m_spin);
        QCOMPARE(csvRow({"=1+1", "-5", "a \"b\", c"}), "\"'=1+1\",-5,\"a \"\"b\"\", c\"\n");
    }
};

QTEST_GUILESS_MAIN(TestProfiler)
#include "tst_profiler.moc"
