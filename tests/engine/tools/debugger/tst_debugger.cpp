// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/failuresearch.h"
#include "engine/tools/debugger/trace.h"
#include "engine/tools/debugger/watches.h"
#include "tests/support/bench.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace clwb;
using namespace clwb::debug;
using namespace clwb::test;

namespace {

constexpr auto mixed = R"(typedef struct { char tag; float2 at; } Point;
int twice(int v) { return 2 * v; }
int both(int v) { return twice(v) + twice(1); }
__kernel void k(__global const int *in, __global float4 *out)
{
    int i = get_global_id(0), unset;
    __global const int *p = in + i;
    int few[3] = {1, 2, 3};
    Point q = {7, (float2)(0.5f, i)};
    for (int r = 0; r < 3; ++r)
        few[r] += both(*p);
    q.at.x = 1.5f;
    out[i] = (float4)(q.at, few[2], 0);
})";

constexpr auto reduction = R"(#define GROUP 8
__kernel void k(__global const int *in, __global int *out)
{
    __local int t[GROUP];
    int l = get_local_id(0);
    t[l] = in[get_global_id(0)];
    for (int s = GROUP / 2; s > 0; s /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (l < s)
            t[l] += t[l + s];
    }
    if (l == 0)
        out[get_group_id(0)] = t[0];
})";

constexpr auto launch = "[buffers]\nin = '64:index'\nout = 64\n[[steps]]\nglobal = 64\nlocal = 8\n";

QMap<QString, QString> textsOf(const QList<Shown> &values)
{
    QMap<QString, QString> texts;
    for (const Shown &value : values)
        texts[value.name] = value.text;
    return texts;
}

QList<int> linesOf(const Trace &trace)
{
    QList<int> lines;
    for (const Trace::Step &step : trace.steps(trace.focus()))
        lines.append(trace.lineOf(*step.node).line);
    return lines;
}

} // namespace

/// Each test runs on the test device and on Intel's CPU runtime.
class TestDebugger : public QObject
{
    Q_OBJECT

    Bench m_bench;
    std::optional<Session> m_intel;
    Session *m_session = nullptr;
    Device m_device;
    const Control m_control;

    Job job(const QByteArray &source, const QByteArray &settings) const
    {
        return {m_bench.job(source, settings).experiment, m_device};
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("onIntel");
        QTest::newRow("usual") << false;
        QTest::newRow("Intel") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, onIntel);
        if (onIntel && !qEnvironmentVariableIsSet("CLWB_INTEL_VENDORS"))
            QSKIP("CLWB_INTEL_VENDORS is not set");
        WorkerSpec spec = WorkerSpec::local();
        spec.environment.insert("OCL_ICD_VENDORS", qEnvironmentVariable("CLWB_INTEL_VENDORS"));
        m_session = !onIntel ? &m_bench.session : m_intel ? &*m_intel : &m_intel.emplace(spec);
        m_device = onIntel ? m_session->devices().devices().value(0) : m_bench.device;
    }

    void valuesAreThoseOfTheRun()
    {
        DebugRun run(*m_session, job(mixed, launch), m_control);
        const Trace trace(run, {0, 21});
        const QList<int> round = {11, 3, 3, 2, 2, 2, 2, 10};
        QCOMPARE(linesOf(trace), (QList{4, 6, 7, 8, 9, 10} + round + round + round + QList{12, 13}));
        const qsizetype item = trace.focus();
        const qsizetype last = trace.steps(item).size() - 1;
        const QMap<QString, QString> expected = {{"in", "&in[0]"},
                                                 {"out", "&out[0]"},
                                                 {"i", "21"},
                                                 {"unset", "?"},
                                                 {"p", "&in[21]"},
                                                 {"few", "{45, 46, 47}"},
                                                 {"q", "{tag = 7, at = (1.5, 21)}"}};
        QCOMPARE(textsOf(trace.variables({item, last})), expected);
        QCOMPARE(textsOf(trace.variables({item, last - 1}))["q"], "{tag = 7, at = (0.5, 21)}");
        QCOMPARE(trace.accesses({item, last}).value(0).value, "(1.5, 21, 47, 0)");

        // The second call of twice() stands beside the first, and not inside it.
        const Trace::Step &inner = trace.steps(item)[12];
        QCOMPARE(inner.depth, 2);
        QCOMPARE(inner.caller, 8);
        QCOMPARE(textsOf(trace.variables({item, 12})), (QMap<QString, QString>{{"v", "1"}}));
        QCOMPARE(textsOf(trace.variables({item, 6}, true))["few"], "{45, 2, 3}");
    }

    void aGroupStepsTogether()
    {
        DebugRun run(*m_session, job(reduction, launch), m_control);
        const Trace trace(run, {0, 9});
        const QList<int> lines = linesOf(trace);
        const Trace::Position second{1, lines.lastIndexOf(10)};
        QCOMPARE(textsOf(trace.variables(second))["s"], "2");
        QCOMPARE(textsOf(trace.localMemory(second))["t"], "{20, 22, 24, 26, 12, 13, 14, 15}");
        QVERIFY(trace.alongside(second, 0) && !trace.alongside(second, 2));
        QVERIFY(trace.waitsAtBarrier({1, lines.indexOf(8)}) && !trace.waitsAtBarrier(second));

        const QList<StepAccess> accesses = trace.accesses(second);
        const auto read = std::ranges::find(accesses, QString("t[3]"), &StepAccess::element);
        QVERIFY(read != accesses.end());
        const Trace::Position writer = trace.writerOf(1, *read).value_or(Trace::Position());
        QCOMPARE(writer.item, 3);
        QCOMPARE(trace.accesses(writer).last().value, "26");
    }

    void stepsThroughABarrierThatOnlySomeReach()
    {
        DebugRun run(*m_session,
                     job("__kernel void k(__global const int *in, __global int *out) {\nint n = 0;\n"
                         "for (int r = get_local_id(0); r < 2; ++r) {\nbarrier(CLK_LOCAL_MEM_FENCE);\n++n; }\n"
                         "out[get_global_id(0)] = n; }",
                         launch),
                     m_control);
        const Trace trace(run, {0, 1});
        QCOMPARE(linesOf(trace), (QList{1, 2, 3, 4, 5, 3, 6}));
        for (const auto &[item, count] : {std::pair(0, "2"), std::pair(1, "1"), std::pair(5, "0")})
            QCOMPARE(textsOf(trace.variables({item, trace.steps(item).size()}))["n"], QLatin1StringView(count));
    }

    void watchesAnExpressionInEveryWorkItem()
    {
        const Job given = job(reduction, launch);
        DebugRun run(*m_session, given, m_control);
        const QString file = given.experiment.sourcePath();
        const QList<Watched> all =
            WatchedExpression(*m_session, given, run, {file, 13}, "(int4)(t[0], GROUP, l, 0)", m_control)
                .values({})
                .all;
        QCOMPARE(all.size(), 8);
        for (int group = 0; group < 8; ++group) {
            QCOMPARE(all[group].item.number, 8 * group);
            QCOMPARE(all[group].value.json, (QJsonArray{64 * group + 28, 8, 0, 0}));
        }
        // At the head of a loop, it is evaluated with each test.
        QCOMPARE(WatchedExpression(*m_session, given, run, {file, 7}, "s", m_control).values(0, 2).all.size(), 8 * 4);
        QVERIFY_THROWS_EXCEPTION(InputError, WatchedExpression(*m_session, given, run, {file, 5}, "s", m_control));
        QVERIFY_THROWS_EXCEPTION(InputError, WatchedExpression(*m_session, given, run, {file, 3}, "1", m_control));

        QCOMPARE(findFirstStop(*m_session, given, run, {{{file, 10}, "t[l] > 100 && l == 1"}}, m_control),
                 (WorkItem{0, 49}));
        QCOMPARE(findFirstStop(*m_session, given, run, {{{file, 13}, {}}}, m_control), (WorkItem{0, 0}));
        QCOMPARE(findFirstStop(*m_session, given, run, {{{file, 13}, "l == 1"}}, m_control), std::nullopt);
    }

    void listsTheWritesOfAnElementAcrossLaunches()
    {
        DebugRun run(*m_session,
                     job("__kernel void fill(__global int *a) { vstore4((int4)(0, 1, 2, 3) + 10 * "
                         "(int)get_global_id(0), get_global_id(0), a); }\n"
                         "__kernel void add(__global int *part) { part[get_global_id(0)] += 100; }",
                         "buffers.a = 1100\n[[steps]]\nkernel = 'fill'\nglobal = 260\n"
                         "[[steps]]\nkernel = 'add'\nglobal = 8\nrepeat = 2\narguments.part = 'a + 1024'"),
                     m_control);
        QStringList told;
        for (const Write &write : findWrites(run, "a", 1027).all)
            told.append(QString("%1 %2 %3 %4")
                            .arg(write.item.launch)
                            .arg(write.item.number)
                            .arg(write.place.line)
                            .arg(write.value.text));
        QCOMPARE(told, (QStringList{"0 256 1 2563", "1 3 2 2663", "2 3 2 2763"}));
        QVERIFY(findWrites(run, "a", 1050).all.isEmpty());
        QVERIFY_THROWS_EXCEPTION(InputError, findWrites(run, "a", 1100));
    }

    void aKernelThatCrashesOrNeverEndsCanBeStepped()
    {
        if (m_device.type != "cpu")
            QSKIP("An endless kernel can take a GPU's display with it.");
        DebugRun run(*m_session,
                     job("__kernel void k(volatile __global int *out) {\nout[1L << 40] = 1;\nfor (int n = 0; out[0] < "
                         "1; ++n)\nout[1] = n; }",
                         "timeout = 1\nbuffers.out = 4\n[[steps]]\nglobal = 1024\nlocal = 4"),
                     m_control);
        const Trace trace(run, {0, 6});
        QVERIFY(trace.accesses({2, 1}).value(0).isOutside && trace.isCut(2));
        QCOMPARE(textsOf(trace.variables({2, 2003}))["n"], "1000");
    }

    void windowsKeepTheStackTheVariablesAndLocalMemory()
    {
        DebugRun run(*m_session,
                     job(R"(int count(__local int *t, int l) {
            int few[2] = {5, 0};
            for (int r = 0; r < 100000; ++r) { t[l] = r + l; few[1] += 2; }
            return few[1]; }
        __kernel void k(__global int *out) {
            __local int t[3];
            int l = get_local_id(0);
            if (l == 0) t[2] = 77;
            out[l] = count(t, l); })",
                         "buffers.out = 2\n[[steps]]\nglobal = 2\nlocal = 2"),
                     m_control);
        const Goal isLate = [](const Trace &trace, qsizetype item, qsizetype step) {
            return trace.steps(item)[step].visit == 90'001 && trace.accesses({item, step}).size() == 1;
        };
        const Landing late = seek(run, {0, 1}, {}, true, isLate);
        QVERIFY(late.isGoal && late.trace->trail(1).window.before);
        const QMap<QString, QString> values = textsOf(late.trace->variables(late.position));
        QCOMPARE(values["few"] + values["r"] + values["t"], "{5, 180000}90000&t[0]");
        const Trace::Step step = late.trace->steps(1)[late.position.step];
        QCOMPARE(late.trace->lineOf(*late.trace->steps(1)[step.caller].node).line, 9);
        QVERIFY(late.trace->localMemory(late.position).isEmpty());

        const Landing whole = catchUp(run, late);
        QCOMPARE(textsOf(whole.trace->localMemory(whole.position))["t"], "{89999, 90000, 77}");
    }

    void saysIfAReplayDiffersFromTheRun()
    {
        const QString source = "__kernel void k(__global int *out) { out[get_global_id(0)] = %1; }";
        const Job plain = job(source.arg(1).toUtf8().constData(), "buffers.out = 4\n[[steps]]\nglobal = 4");
        const QList<ResultBuffer> results = m_session->run(plain).buffers;
        m_session->keepBuffers(results);
        DebugRun same(*m_session, plain, m_control);
        same.compareWith(results);
        QVERIFY(!Trace(same, {}).difference());
        // No race can be relied on to differ, so this one is another kernel.
        DebugRun other(*m_session, job(source.arg(2).toUtf8().constData(), "buffers.out = 4\n[[steps]]\nglobal = 4"),
                       m_control);
        other.compareWith(results);
        QCOMPARE(Trace(other, {}).difference().value_or(Finding()).as<ReplayDiffers>().actual, "2");
    }

    void variesEverySize()
    {
        const Job given = job("__kernel void k(__global int *out, int w, int h) { out[0] = w * w; }\n"
                              "__kernel void right(__global int *out, int w, int h) { out[0] = w * h; }",
                              "parameters = {W = 16, H = 16}\nbuffers.out = 'W * H'\nreference.kernel = "
                              "'right'\n[[steps]]\nglobal = 1\narguments = {w = 'W', h = 'H'}");
        const FoundFailure found = searchForFailure(*m_session, given, {.seconds = 300}, m_control);
        QCOMPARE(found.varied, (QStringList{"H=1..16", "W=1..16"}));
        QVERIFY(found.experiment && found.experiment->parameters["W"] != found.experiment->parameters["H"]);
    }

    void findsAGroupSizeThatFails()
    {
        const Job given =
            job("__kernel void k(__global int *out) { out[get_group_id(0) * 64 + get_local_id(0)] = 1 + "
                "get_global_id(0); }\n"
                "__kernel void right(__global int *out) { out[get_global_id(0)] = 1 + get_global_id(0); }",
                "parameters.GROUP = 64\nbuffers.out = 256\nreference.kernel = 'right'\n[[steps]]\nglobal = 256\nlocal "
                "= 'GROUP'");
        const FoundFailure found = searchForFailure(*m_session, given, {{{"UNUSED", {1, 1}}}, 300}, m_control);
        QVERIFY(found.experiment && found.experiment->parameters["GROUP"] != "64" && found.experiment->seed == 0);
    }

    void storedResultsAreNotHeldAgainstOtherInputs()
    {
        Job given = job("__kernel void k(__global const int *in, __global int *out) { out[0] = 1 + in[0]; }",
                        "buffers = {in = '1:random', out = 1}\n[[steps]]\nglobal = 1");
        const QString stored = given.experiment.absolute("out.npy");
        saveBuffer(stored, m_session->readBuffer(m_session->run(given).buffers.last()));
        given.experiment.reference.files["out"] = stored;
        const FoundFailure found = searchForFailure(*m_session, given, {.seconds = 2}, m_control);
        QVERIFY(!found.experiment && found.compares);
    }

    void findsAndShrinksAFailingSize()
    {
        const Job scan{Experiment::load(fixture("cases/scan-one-size/scan.clwb")), m_device};
        const FoundFailure found = searchForFailure(*m_session, scan, {{{"N", {2, 20'000}}}, 300}, m_control);
        QCOMPARE(found.experiment.value_or(Experiment()).parameters["N"], "129");
        QVERIFY(!found.record.outcome.ok());
        const FoundFailure none = searchForFailure(*m_session, scan, {{{"N", {2, 128}}}, 1}, m_control);
        QVERIFY(!none.experiment && none.cases > 0 && none.compares && none.record.outcome.ok());
    }

    void findsASeedAndKeepsIt()
    {
        const Job given = job(
            "__kernel void k(__global const float *in, __global float *out) { out[0] = in[0] < 0.05f ? 0 : in[0]; }\n"
            "__kernel void right(__global const float *in, __global float *out) { out[0] = in[0]; }",
            "buffers = {in = '1:random', out = '1:nan'}\nreference.kernel = 'right'\n[[steps]]\nglobal = 1");
        const Experiment failing =
            searchForFailure(*m_session, given, {.seconds = 300}, m_control).experiment.value_or(Experiment());
        QVERIFY(failing.seed > 0);
        QCOMPARE(m_session->run({parseExperiment(formatExperiment(failing), failing.path), m_device}).verdict,
                 Verdict::Wrong);
    }
};

QTEST_GUILESS_MAIN(TestDebugger)
#include "tst_debugger.moc"
