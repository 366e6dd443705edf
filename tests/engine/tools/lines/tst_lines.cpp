// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/findingtext.h"
#include "engine/base/paths.h"
#include "engine/tools/lines/lineadvice.h"
#include "engine/tools/lines/occupancyadvice.h"
#include "tests/support/bench.h"
#include "tests/support/commandline.h"

#include <QJsonArray>

using namespace clwb;
using namespace clwb::lines;
using namespace clwb::test;

class TestLines : public QObject
{
    Q_OBJECT

    Bench m_bench;

    static Line lineOf(const LineProfile &profile, int number)
    {
        const auto line = std::ranges::find(profile.lines, number, &Line::line);
        return line == profile.lines.end() ? Line() : *line;
    }

    /// As a GPU would get it if that line took all the time, whatever the test device's own costs are.
    QList<LineAdvice> adviceOn(int line, const QByteArray &body, const QByteArray &launch = "global = 1024\nlocal = 64")
    {
        const Job job = m_bench.job(
            "__kernel void k(__global const float *in, __global float *out, __global int *bins)\n{\n" + body + "\n}",
            "buffers = {in = '65536:random', out = '65536:zero', bins = '64:zero'}\n[[steps]]\n" + launch);
        const CountedRun counted(m_bench.session, job, {});
        QList<Work> all =
            estimateWork(m_bench.session, job, counted, WarpSample(m_bench.session, job, counted, {}), {});
        for (Work &work : all)
            work.share = counted.run().view().lineOf(*work.node).line == line ? 0.15 : 0;
        return adviseOn(all, counted.run(), {.type = "gpu"});
    }

private slots:
    void countsEachLineOfTheWholeRun()
    {
        const Job job = m_bench.job(
            R"(float twice(float v) { return 2 * v; }
__kernel void k(__global const float *in, __global float *out, __global int *bins)
{
    __local float t[2048];
    int i = get_global_id(0), l = get_local_id(0);
    t[32 * l] = in[8 * i];
    barrier(CLK_LOCAL_MEM_FENCE);
    float s = 0;
    for (int r = 0; r < 100; ++r)
        s += r < 10 ? twice(t[32 * l]) : 1;
    if (i % 4 == 0)
        atomic_inc(bins + l / 16);
    if (i < 0)
        s = 1;
    out[i] = s;
})",
            "buffers = {in = '262144:random', out = 32768, bins = '4:zero'}\n[[steps]]\nglobal = 32768\nlocal = 64");
        const LineProfile profile = profileLines(m_bench.session, job, {});
        constexpr qint64 items = 32768;
        const QMap<int, qint64> executions = {{1, 10 * items}, {5, items}, {9, 101 * items}, {10, 100 * items},
                                              {12, items / 4}, {14, 0},    {15, items}};
        for (const int line : executions.keys())
            QCOMPARE(lineOf(profile, line).executions, executions[line]);
        QCOMPARE(lineOf(profile, 10).floatOperations, 100.0 * items);
        QCOMPARE(lineOf(profile, 10).localBytes, 40.0 * items);
        QCOMPARE(lineOf(profile, 6).globalBytes, 4.0 * items);
        QCOMPARE(lineOf(profile, 6).transactions / lineOf(profile, 6).bestTransactions, 8.0);
        QCOMPARE(lineOf(profile, 6).bankConflicts, 31.0 * items / 32);
        QCOMPARE(lineOf(profile, 15).transactions, lineOf(profile, 15).bestTransactions);
        QCOMPARE(lineOf(profile, 12).active, 0.25);
        QCOMPARE(lineOf(profile, 12).contention, 4.0);
        QCOMPARE(std::accumulate(profile.lines.begin(), profile.lines.end(), 0.0,
                                 [](double sum, const Line &line) { return sum + line.share; }),
                 1.0);
    }

    void warpsAreCountedInLateGroupsAndLateRounds()
    {
        const Job job =
            m_bench.job(R"(__kernel void k(__global const float *in, __global float *out)
{
    int i = get_global_id(0), group = get_group_id(0);
    float s = in[group == 77 ? 8 * i : i];
    for (int r = 0; r < (group == 101 ? 200 : 1); ++r)
        if (r < 100 || (i + r) % 4 == 0)
            s += 1;
    out[i] = s;
})",
                        "buffers = {in = '131072:random', out = 16384}\n[[steps]]\nglobal = 16384\nlocal = 32");
        const LineProfile profile = profileLines(m_bench.session, job, {});
        QVERIFY(profile.hasAllWarps);
        QCOMPARE(lineOf(profile, 4).transactions, 511.0 * 4 + 32);
        QCOMPARE(lineOf(profile, 7).active, (511 + 100 + 25.0) / (511 + 200));
    }

    void aBranchIsMissedOnlyIfItFollowsTheData()
    {
        const Job job =
            m_bench.job(R"(__kernel void k(__global const float *in, __global float *out)
{
    int i = get_global_id(0);
    if (in[i] < 0.5f)
        out[i] = 1;
    if (i % 2 == 0)
        out[i] += 1;
})",
                        "buffers = {in = '4096:random', out = 4096}\n[[steps]]\nglobal = 4096\nlocal = 256");
        const CountedRun counted(m_bench.session, job, {});
        const WarpSample sample(m_bench.session, job, counted, {});
        QMap<int, double> misses;
        for (const Node *step : counted.run().instrumented().counters.keys()) {
            double &most = misses[counted.run().view().lineOf(*step).line];
            most = std::max(most, sample.missesAt(*step));
        }
        QVERIFY2(misses[4] > 0.4 && misses[6] < 0.1, qPrintable(QString("%1 %2").arg(misses[4]).arg(misses[6])));
    }

    void lowOccupancyNamesTheArray()
    {
        const auto adviceWith = [&](const QByteArray &elements) {
            Job job = m_bench.job("__kernel void k(__global float *a)\n{\n__local float t[" + elements +
                                      "];\nint i = get_global_id(0), l = get_local_id(0); t[l] = a[i];\n"
                                      "barrier(CLK_LOCAL_MEM_FENCE); a[i] = t[(int)t[l]];\n}",
                                  "buffers.a = '1024:zero'\n[[steps]]\nglobal = 1024\nlocal = 64");
            const CountedRun counted(m_bench.session, job, {});
            job.device.name = "gfx906:xnack-";
            return adviseOnOccupancy(m_bench.session, job, {{.kind = Work::Kind::Global, .kernel = "k", .share = 1}},
                                     counted.run(), {});
        };
        QVERIFY(adviceWith("64").isEmpty());
        const Finding finding = adviceWith("4096").value(0).finding;
        QCOMPARE(finding.line, 3);
        VERIFY_CONTAINS(describe(finding).message, "only 10 %, as a group of 64 needs 16384 bytes");
    }

    void theCommandLineNamesACostlyBuiltIn()
    {
        const Reply reply =
            runClwb({"run", fixture("cases/slow-line/slow.cl"), "--global", "1024", "--lines", "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output);
        QJsonObject costliest;
        for (const auto &line : reply["lines"].toArray())
            costliest =
                line.toObject()["share"].toDouble() > costliest["share"].toDouble() ? line.toObject() : costliest;
        QCOMPARE(costliest["line"].toInt(), 11);
        QCOMPARE(costliest["executions"].toInt(), 64 * 1024);
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "native_powr");
    }

    void adviceNamesTheCause_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("changed");
        const auto add = [](const char *id, const QByteArray &first, const QByteArray &second,
                            const char *changed = "") {
            QTest::newRow(id) << QByteArray("int i = get_global_id(0), l = get_local_id(0); float s = 0; " + first +
                                            '\n' + second)
                              << QString::fromLatin1(id) << QString::fromLatin1(changed);
        };
        add("line-costly", "", "out[i] = exp(in[i]);", "native_exp(in[i])");
        add("line-double", "", "out[i] = in[i] * 0.5 + 1e3 + 2.f;", "0.5f + 1e3f + 2.f;");
        add("line-uncoalesced", "", "out[i] = in[64 * i];");
        add("line-bank-conflicts", "__local float t[64][32];", "t[l][0] = i;\nout[i] = t[l][0];", "t[64][32 + 1]");
        add("line-divergence", "if (i % 8 == 0)", "out[i] = in[i] + 1;");
        add("line-private-array", "float a[16]; for (int r = 0; r < 16; ++r) a[r] = r;", "out[i] = a[i % 16];");
        add("line-reread", "for (int r = 0; r < 64; ++r)", "s += in[r];\nout[i] = s;");
        add("line-accumulates", "for (int r = 0; r < 64; ++r)", "out[i] += r;",
            "*restrict in, __global float *restrict out");
        add("line-atomics", "", "atomic_inc(bins);");
    }

    void adviceNamesTheCause()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, id);
        QFETCH(const QString, changed);
        const QList<LineAdvice> advice = adviceOn(4, body);
        const auto found = std::ranges::find(advice, id, [](const LineAdvice &each) { return each.finding.id; });
        QVERIFY(found != advice.end());
        QCOMPARE(found->finding.line, 4);
        VERIFY_CONTAINS(found->edited.values().value(0), changed);
    }

    void aPlainLineGetsNoAdvice()
    {
        QVERIFY(adviceOn(3, "out[get_global_id(0)] = 2 * in[get_global_id(0)];").isEmpty());
    }

    void swappedIdsAreSwappedBack()
    {
        const QList<LineAdvice> advice =
            adviceOn(4, "int y = get_global_id(0), x = get_global_id(1);\nout[y * 256 + x] = 1;",
                     "global = '256, 256'\nlocal = '32, 2'");
        VERIFY_CONTAINS(advice.value(0).edited.values().value(0), "y = get_global_id(1), x = get_global_id(0)");
    }

    void aChangeThatSpoilsTheResultsHasNotHelped()
    {
        const QByteArray source = "__kernel void k(__global int *out) { out[get_global_id(0)] = 1; }";
        const Job job = m_bench.job(source, "buffers.out = 64\n[[steps]]\nglobal = 64");
        const auto tried = [&](const char *from, const char *to) {
            return tryAdvice(
                m_bench.session, job,
                {.edited = {{job.experiment.sourcePath(), QString::fromUtf8(QByteArray(source).replace(from, to))}}},
                {});
        };
        const RunRecord other = tried("= 1", "= 2");
        QVERIFY(!hasHelped(other) && other.comparison.value_or(Comparison()).sameResults == false);
        VERIFY_STATUS(tried("(0)]", "(0) + 1]").outcome, Status::CheckFailed);
    }

    void aParameterDoesNotReachTheInstrumentation()
    {
        const Job job = m_bench.job("#undef N\n__kernel void k(__global int *out) { int N = 3; out[0] = N + site; }",
                                    "parameters = {N = 4, site = 1}\n[[steps]]\nglobal = 1");
        QCOMPARE(countWork(m_bench.session, job, {}).bytesWritten, 4);
    }

    void aColdCacheLeavesTheResultsAlone()
    {
        const Reply reply = runClwb(
            {"run", bundledPath("kernels/examples/vector_add.clwb"), "--cold-cache", "--repeat", "2", "--json"});
        QCOMPARE(reply["verdict"].toString(), "correct");
        QCOMPARE(reply["findings"][0]["id"].toString(), "cache-cold");
        const Reply sweep = runClwb({"sweep", bundledPath("kernels/examples/vector_add.clwb"), "--cold-cache",
                                     "--repeat", "2", "--param", "N=1024,2048", "--json"});
        QCOMPARE(sweep["points"][1]["verdict"].toString(), "correct");
        QCOMPARE(sweep["points"][1]["findings"][0]["id"].toString(), "cache-cold");
    }
};

QTEST_GUILESS_MAIN(TestLines)
#include "tst_lines.moc"
