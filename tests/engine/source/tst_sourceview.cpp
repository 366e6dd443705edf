// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/macros.h"
#include "engine/tools/check/check.h"
#include "tests/support/bench.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

using namespace clwb;
using namespace clwb::test;

class TestSourceView : public QObject
{
    Q_OBJECT

    Bench m_bench;

    static QByteArray kernel(const QByteArray &body, const QByteArray &before = {})
    {
        return before +
               " __kernel void k(__global float *x, int n) { int i = get_global_id(0), me = get_local_id(0);\n" + body +
               "\n}\n";
    }

    QString guessesFor(const QByteArray &source)
    {
        RunRecord record;
        m_bench.session.plan(m_bench.job(source), record);
        QStringList guesses;
        for (const Guess &guess : std::as_const(record.guessed))
            guesses.append(guess.name + u'=' + guess.value);
        return guesses.join(u' ');
    }

private slots:
    void warnsOnlyOfWhatIsThere_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("ids");
        const auto row = [](const char *name, const QByteArray &source, const QString &ids = {}) {
            QTest::newRow(name) << source << ids;
        };
        const QByteArray sync = "#define SYNC barrier(CLK_LOCAL_MEM_FENCE)\nvoid meet(void) { SYNC; }";
        row("barrier in a macro", kernel("if (me < 4) SYNC;", sync), "barrier-divergent");
        row("barrier in a helper", kernel("if (i >= n) return; meet();", sync), "barrier-divergent");
        row("barrier by the group", kernel("if (i / 64 == 1 || get_group_id(0) == 3) SYNC;", sync));
        row("barrier before the return", kernel("SYNC; if (i >= n) return; x[i] = 1;", sync));
        row("a variable used twice", kernel("int r = me; x[r] = 1; for (r = 0; r < 4; ++r) SYNC;", sync));
        row("left out", kernel("#if 0\nif (me) SYNC;\n#endif", sync));
        row("double", kernel("x[i] = x[i] * 0.5 + 1;"), "double-constant");
        row("double in an update", kernel("x[i] *= 0.1;"), "double-constant");
        row("double that is only stored", kernel("x[i] = 0.5 * 3; if (x[0] > 0.1) x[i] = 2 * x[i];"));
        row("double on purpose", kernel("double sum = x[i] * 0.1; x[i] = sum;"));
        row("unset", kernel("float sum; for (int r = 0; r < n; ++r) sum += x[r]; x[i] = sum;"), "value-uninitialised");
        row("set on the path that reads", kernel("float v; if (n) v = 1; if (n) x[i] = v;"));
        row("set lane by lane", kernel("float2 v; v.x = 1; v.y = v.x; x[i] = v.y;"));
        row("reserved", kernel("int local = 1;\nhalf *h; int half = 2;"), "build-reserved-word build-reserved-word");
    }

    void warnsOnlyOfWhatIsThere()
    {
        QFETCH(const QByteArray, source);
        QStringList ids;
        for (const Finding &finding : m_bench.session.build(m_bench.job(source)).outcome.findings)
            ids.append(finding.id);
        QTEST(ids.join(u' '), "ids");
    }

    void followsTheMacrosOfTheDevice()
    {
        // Clang alone would define the first and not the second.
        const QByteArray source =
            kernel("#if !defined __SPIR__ && (defined __x86_64__ || defined __aarch64__)\nx[i] *= 0.1;\n#endif");
        SKIP_UNLESS_CPU(m_bench.device);
        QCOMPARE(firstId(m_bench.session.build(m_bench.job(source)).outcome), "double-constant");
    }

    void infersSizesFromIndices()
    {
        QCOMPARE(
            guessesFor("#define AT(p, row, n) p[(row) * (n) + k]\n"
                       "kernel void k(global const float *a, global float *y, int p, int q) { int i = get_global_id(0);"
                       "if (i < p) for (int k = 0; k < q; ++k) y[i] += AT(a, i, q); }"),
            "global=256 p=256 q=256 a=65536:random y=256:random");
        QCOMPARE(guessesFor("void put(global int *p) { vstore4((int4)(1), get_global_id(0), p); } kernel void k(global "
                            "int *out) { put(out); }"),
                 "global=65536 out=262144:zero");
        // Room for the last neighbour would hide the overrun.
        QCOMPARE(
            guessesFor(
                "kernel void k(global const int *a, global int *b) { int i = get_global_id(0); b[i] = a[i + 1]; }"),
            "global=65536 a=65536:random b=65536:zero");
        VERIFY_CONTAINS(
            guessesFor(
                "kernel void k(global int *a) { local int t[32]; t[get_local_id(0)] = 1; a[get_local_id(0)] = 1; }"),
            "global=32 local=32");
    }

    void findsMacrosToTune()
    {
        const BuildResult build = m_bench.session.build(m_bench.job(
            "#if !defined(A)\n/* why */\n#  define A (8u)\n#endif\n#ifdef B\n#else\n#define B 1\n#endif\n#define C 3\n"
            "#if 0\n#ifndef D\n#define D 1\n#endif\n#endif\n#ifndef E\n#define E 1\n#endif\n" +
                kernel("if (B) x[i] = A + C + E;"),
            "[parameters]\nA = 4"));
        QCOMPARE(defaultMacros(build), Entries({{"A", "8"}, {"B", "1"}, {"E", "1"}}));
        QCOMPARE(switchesAmong(build, {"B", "E"}), QStringList{"B"});
        QCOMPARE(overriddenAmong(build, {"A", "C"}), QStringList{"C"});
    }

    void worksWithEachClangAndWithNone()
    {
        const auto restore = qScopeGuard([] { qunsetenv("CLWB_CLANG"); });
        for (int version = 14; version <= 30; ++version) {
            const QByteArray name = "clang-" + QByteArray::number(version);
            if (QStandardPaths::findExecutable(QString::fromLatin1(name)).isEmpty())
                continue;
            qputenv("CLWB_CLANG", name);
            Job job{Experiment::forSource(fixture("check/correct.cl")), m_bench.device};
            job.experiment.options = QString("-DREAD_BY=%1").arg(version); // so that no earlier view is taken
            job.experiment.buffers = {{"in", "64:index"}, {"out", "64:zero"}};
            job.experiment.steps = {{"pointers", "64", "16"},
                                    {"statements", "64", "16"},
                                    {"padding", "64", "16"},
                                    {"lane_by_lane", "64", "16"}};
            const Outcome outcome = checkExperiment(m_bench.session, job, {}).outcome;
            QVERIFY2(outcome.ok(), qPrintable(QString::fromLatin1(name) + outcomeReport(outcome)));
        }
        qputenv("CLWB_CLANG", "no-such-clang");
        const Job job = m_bench.job(kernel("if (i < n) x[i] = 77;"));
        const RunRecord plain = m_bench.session.run(job);
        QCOMPARE(m_bench.numbers(plain, "x"), QList<double>(65536, 77));
        VERIFY_CONTAINS(outcomeReport(plain.outcome), "Clang is not installed");
        VERIFY_STATUS(checkExperiment(m_bench.session, job, {}).outcome, Status::CheckIncomplete);
    }
};

QTEST_GUILESS_MAIN(TestSourceView)
#include "tst_sourceview.moc"
