// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/accesses/recorder.h"
#include "engine/tools/accesses/story.h"
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::inside;
using namespace clwb::test;

namespace {

/// "read in 4", with the number of accesses, or "barrier"
QStringList stepsOf(const Launch &launch)
{
    QStringList steps;
    for (const AccessStep &step : launch.groups[0].steps) {
        steps.append(step.accesses.isEmpty() ? keyOf(step.kind)
                                             : QString("%1 %2 %3")
                                                   .arg(keyOf(step.kind), launch.arrays[step.accesses[0].array].name)
                                                   .arg(step.accesses.size()));
    }
    return steps;
}

QString notesOf(const AccessRecording &recording)
{
    return outcomeReport({Status::Ok, recording.findings});
}

} // namespace

class TestAccesses : public QObject
{
    Q_OBJECT

    Bench m_bench;

    /// `body` begins on line 3 of a kernel with the buffers in and out.
    Job jobOf(const QByteArray &body, const QByteArray &global, const QByteArray &local, const QByteArray &before = {},
              const QByteArray &elements = "2048") const
    {
        return m_bench.job(before + " __kernel void k(__global const int *in, __global int *out)\n" +
                               "{ int i = get_global_id(0), me = get_local_id(0);\n" + body + "\n}\n",
                           "[buffers]\nin = '" + elements + ":index'\nout = '" + elements + "'\n[[steps]]\nglobal = '" +
                               global + "'\nlocal = '" + local + "'\n");
    }

    AccessRecording record(const Job &job, const RecordOptions &options = {})
    {
        AccessRecording recording;
        const Outcome outcome = attempt([&] { recording = recordAccesses(m_bench.session, job, {}, options); });
        if (!outcome.ok())
            qFatal("%s", qPrintable(outcomeReport(outcome)));
        return recording;
    }

private slots:

    void tellsWhoWroteAndReadAnElement()
    {
        const AccessRecording recording = record(jobOf("__local uint tile[2][2];\n"
                                                       "tile[me / 2][me % 2] = in[i] + 100;\n"
                                                       "barrier(CLK_LOCAL_MEM_FENCE);\n"
                                                       "out[i] = tile[me % 2][me / 2];",
                                                       "8", "4"));
        const Launch &launch = recording.launches[0];
        QCOMPARE(stepsOf(launch), QStringList({"read in 4", "write tile 4", "barrier", "read tile 4", "write out 4"}));
        QCOMPARE(launch.arrays[1].type.name, "uint");
        QCOMPARE(launch.arrays[1].elementName(1), "tile[0][1]");
        // The second group's tile is its own.
        const QList<QStringList> rows = visitTable(recording, visitsOf(recording, {0, 1}, {1, 1})).mid(1);
        QCOMPARE(rows, QList<QStringList>({{"write", "(5)", "4", "105", "0", "(1)", "1. k"},
                                           {"read", "(6)", "6", "105", "1", "(1)", "1. k"}}));
        VERIFY_CONTAINS(notesOf(recording), "Every work-group was recorded: 2");
    }

    void ordersStepsAsWorkItemsSideBySide_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QStringList>("steps");
        const auto row = [](const char *name, const QByteArray &body, const QStringList &steps,
                            const QByteArray &before = {}) { QTest::newRow(name) << before << body << steps; };
        row("branches join again", "int x = 0; if (me == 3) x = in[0]; else out[9] = 1; out[i] = x;",
            {"read in 1", "write out 3", "write out 4"});
        row("rounds stay apart", "for (int r = 0; r < 3; ++r) if (me == 3 - r) out[i] = r;",
            {"write out 1", "write out 1", "write out 1"});
        row("loops of different lengths", "int x = 0; for (int r = 0; r < me; ++r) x += in[r]; out[i] = x;",
            {"read in 3", "read in 2", "read in 1", "write out 4"});
        row("calls stay apart", "if (me > 0) get(in, 1); out[i] = get(in, 2);",
            {"read in 3", "read in 4", "write out 4"}, "int get(__global const int *p, int n) { return p[n]; }");
        row("atomics", "atomic_inc(out);", {"atomic out 4"});
        row("literals are not the user's", "int t[4] = {5, 6, 7, 8}; printf(\"%d\", me); out[i] = t[me] + table[me];",
            {"read table 4", "write out 4"}, "__constant short table[4] = {1, 2, 3, 4};");
        row("asynchronous copy",
            "__local int t[6]; event_t e = async_work_group_copy(t, in, 6, 0); wait_group_events(1, &e);",
            {"read in 6", "write t 6", "barrier"});
        row("nothing", "", {});
    }
    void ordersStepsAsWorkItemsSideBySide()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, body);
        QTEST(stepsOf(record(jobOf(body, "4", "4", before)).launches[0]), "steps");
    }

    void modelsOneWarp_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<double>("transactions");
        QTest::addColumn<double>("conflicts");
        const auto row = [](const char *name, const QByteArray &body, double transactions, double conflicts) {
            QTest::newRow(name) << "__local int t[1100];" + body << transactions << conflicts;
        };
        row("neighbours", "out[i] = 1;", 4, 0);
        row("shifted", "out[i + 1] = 1;", 5, 0);
        row("every second", "out[2 * i] = 1;", 8, 0);
        row("far apart", "out[32 * i] = 1;", 32, 0);
        row("one for all", "int x = in[7] + t[7];", 1, 0);
        row("vectors", "int4 x = vload4(i, in); vstore4(x, i, t);", 16, 0);
        row("two in a bank", "t[2 * me] = 1;", 0, 1);
        row("a column", "t[32 * me] = 1;", 0, 31);
        row("a padded column", "t[33 * me] = 1;", 0, 0);
        row("one counter", "atomic_inc(t);", 0, 31);
    }
    void modelsOneWarp()
    {
        QFETCH(QByteArray, body);
        const AccessCounts counts = countAccesses(m_bench.session, jobOf(body, "32", "32"), {});
        QTEST(counts.transactions(), "transactions");
        QTEST(counts.bankConflicts(), "conflicts");
        QVERIFY(!counts.scaled && !counts.cut);
    }

    void shrinksALargeLaunchAndKeepsItsIds()
    {
        const Job job = jobOf("if (i < 100000) out[i] = in[i];", "100096", "128", {}, "100000");
        const AccessRecording recording = record(job, {.wanted = {500}});
        const Launch &launch = recording.launches[0];
        QCOMPARE(recording.allGroups, 782);
        QCOMPARE(launch.groups.size(), 8);
        QCOMPARE(launch.arrays.size(), 2);
        QCOMPARE(launch.groups.last().steps[0].accesses.size(), 32);
        QCOMPARE(visitTable(recording, visitsOf(recording, {}, {1, 64'005})).value(1),
                 QStringList({"write", "(64005)", "3", "64005", "0", "(500)", "1. k"}));
        QCOMPARE(countsOf(recording).transactions(), 2.0 * 100'000 * 4 / 32);
        QCOMPARE(countsOf(recording, {.segmentBytes = 128}).transactions(), 2.0 * 100'000 * 4 / 128);
        VERIFY_CONTAINS(inputErrorOf([&] { recordAccesses(m_bench.session, job, {}, {.wanted = {782}}); }), "782");
    }

    void followsABufferThroughLaunches()
    {
        const Job job{Experiment::load(bundledPath("kernels/examples/reduction.clwb")), m_bench.device};
        const AccessRecording recording = record(job, {.groups = 2});
        const QList<QStringList> rows = visitTable(recording, visitsOf(recording, {1}, {0, 249}));
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[1][0] + rows[1][5] + rows[2][0] + rows[2][1], "write(249)read(249)");
        QCOMPARE(rows[1][3], rows[2][3]);
        // The second launch reads a sum from a group that was not recorded.
        QVERIFY(recording.launches[1].groups[0].steps[0].accesses[100].value != 0);
    }

    void seesWholePixels()
    {
        const AccessRecording recording = record(m_bench.job(
            "__kernel void k(read_only image2d_t in, write_only image2d_t out, sampler_t s) {"
            " int2 p = (int2)(get_global_id(0), get_global_id(1)); write_imagef(out, p.yx, read_imagef(in, s, p)); }",
            "[buffers]\nin = '4 x 4'\nout = '4 x 4'\n[[steps]]\nglobal = '4, 4'\nlocal = '4, 4'\n"));
        const Launch &launch = recording.launches[0];
        QCOMPARE(stepsOf(launch), QStringList({"read in 16", "write out 16"}));
        const Access access = launch.groups[0].steps[1].accesses[1];
        QCOMPARE(launch.arrays[1].elementName(elementsOf(access, launch.arrays[1]).second), "out (0, 1)");
    }

    void cutsLongGroupsAtWholeSteps()
    {
        const AccessRecording recording =
            record(jobOf("spin(out, i);", "16", "16",
                         "void spin(__global int *p, int i) { for (int r = 0; r < 999; ++r) ++p[i]; }"),
                   {.accesses = 100});
        QVERIFY(countsOf(recording).cut);
        QCOMPARE(stepsOf(recording.launches[0]).join(u','),
                 QString("read out 16,write out 16,").repeated(3).chopped(1));
        VERIFY_CONTAINS(notesOf(recording), "only the first steps");
    }

    void namesFaultsWithTheirFiles()
    {
        m_bench.folder.write("get.h", "\nint get(__global const int *p, int i) { return p[i - 1]; }\n");
        const AccessRecording recording = record(
            jobOf("out[i] = get(in, i); if (me < 3) barrier(CLK_LOCAL_MEM_FENCE);", "4", "4", "#include \"get.h\"\n"));
        VERIFY_CONTAINS(notesOf(recording), "Work-item (0) touches in[-1], but in has 2048");
        VERIFY_CONTAINS(notesOf(recording), "Only 3 of a group's 4");
        QCOMPARE(recording.findings[0].file, "get.h");
        QCOMPARE(recording.findings[0].line, 2);
    }

    void savesSmallFilesThatReadBack()
    {
        const Job job = jobOf("out[i] = in[1023 - i];", "1024", "64");
        const AccessRecording recording = record(job);
        const QString path = m_bench.folder.path("a.accesses");
        saveAccesses(path, recording);
        const QByteArray bytes = readFile(path);
        QVERIFY2(bytes.size() < 3 * recording.accessCount(), qPrintable(QString::number(bytes.size())));
        const AccessRecording read = loadAccesses(path);
        QCOMPARE(toCbor(read), toCbor(recording));
        QVERIFY(read.launches[0].groups[15].steps == recording.launches[0].groups[15].steps);
        saveAccesses(path, record(job));
        QCOMPARE(readFile(path), bytes);
    }
};

QTEST_GUILESS_MAIN(TestAccesses)
#include "tst_accesses.moc"
