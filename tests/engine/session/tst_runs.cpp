// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/model/statistics/timing.h"
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::test;

class TestRuns : public QObject
{
    Q_OBJECT

    Bench m_bench;

private slots:
    void examplesAreCorrectAndFitASmallGpu_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(bundledPath("kernels/examples")).entryInfoList({"*.clwb"});
        QVERIFY(files.size() >= 9);
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void examplesAreCorrectAndFitASmallGpu()
    {
        QFETCH(QString, path);
        Job job{Experiment::load(path), m_bench.device};
        job.experiment.repeats = 1;
        job.device.properties.prepend({"CL_DEVICE_LOCAL_MEM_SIZE", 32 << 10});
        job.device.properties.prepend({"CL_DEVICE_MAX_WORK_GROUP_SIZE", 256});
        const RunRecord record = m_bench.session.run(job);
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(record.verdict, Verdict::Correct);
        for (const QString &text : record.build.sources)
            QVERIFY(!text.contains("double") && !text.contains("sub_group"));
    }

    void buildMistakesGetTheirIdAndLine_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("line");
        QTest::newRow("min") << mistake("ambiguous_min") << "build-ambiguous-call" << 4;
        QTest::newRow("space") << mistake("address_space") << "build-address-space" << 6;
        QTest::newRow("return") << QByteArray("\n__kernel int k() { return 1; }") << "build-not-opencl-c" << 2;
        QTest::newRow("header") << QByteArray("#include \"absent.h\"") << "build-unresolved" << 1;
        QTest::newRow("typo") << QByteArray("\xEF\xBB\xBF// 日本語\r\n__kernel void k() { x = 1; }\r\n")
                              << "build-failed" << 2;
    }

    void buildMistakesGetTheirIdAndLine()
    {
        QFETCH(QByteArray, source);
        const RunRecord record = m_bench.run(source);
        VERIFY_STATUS(record.outcome, Status::BuildFailed);
        QTEST(firstId(record.outcome), "id");
        QTEST(record.outcome.findings[0].line, "line");
        QCOMPARE(record.build.diagnostics.value(0).file, m_bench.folder.path("k.cl"));
        QVERIFY(!record.build.diagnostics[0].message.contains("_cl_"));
    }

    void unknownOptionIsNamed()
    {
        QCOMPARE(firstId(m_bench.run("__kernel void k() {}", "options = '-no-such-option'").outcome),
                 "build-bad-option");
    }

    void launchesAreCheckedBeforehand_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("offer");
        const QByteArray plain = mistake("uneven_groups");
        const QByteArray fixed = "__kernel __attribute__((reqd_work_group_size(8, 2, 1))) void k(int unused) {}";
        QTest::newRow("uneven") << plain << "global = 1000\nlocal = 64" << "launch-uneven-groups" << "1024";
        QTest::newRow("big group") << plain << "global = '512, 512'\nlocal = '128, 128'" << "launch-group-too-big"
                                   << "local size of";
        QTest::newRow("required") << fixed << "global = '16, 16'\nlocal = 'auto'" << "launch-required-size" << "8, 2.";
        QTest::newRow("zero") << plain << "global = 0" << "launch-bad-range" << "at least 1";
        QTest::newRow("four") << plain << "global = '2, 2, 2, 2'" << "launch-bad-range" << "dimensions";
        QTest::newRow("local argument") << mistake("local_arg") << "arguments.tile = '2 ** 24'"
                                        << "launch-local-too-big" << "6710886";
        QTest::newRow("no local size") << mistake("local_arg") << "arguments.tile = 0" << "arg-local-misuse" << "tile";
        QTest::newRow("huge buffer") << plain << "global = 1\n[buffers]\nout = '2 ** 50'" << "buffer-bad-size"
                                     << "between 1 and";
        QTest::newRow("offset") << plain << "arguments.out = 'out + 9'\n[buffers]\nout = 9" << "buffer-bad-range"
                                << "below 9";
        QTest::newRow("misaligned") << plain << "arguments.out = 'out + 1'\n[buffers]\nout = 9" << "buffer-bad-range"
                                    << "multiple";
        QTest::newRow("name") << plain << "kernel = 'other'" << "kernel-not-available" << "uneven_groups";
    }

    void launchesAreCheckedBeforehand()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, settings);
        QFETCH(QString, offer);
        const RunRecord record = m_bench.run(source, "[[steps]]\n" + settings.toUtf8());
        VERIFY_STATUS(record.outcome, Status::InvalidLaunch);
        QTEST(firstId(record.outcome), "id");
        VERIFY_CONTAINS(outcomeReport(record.outcome), offer);
    }

    void tooMuchLocalMemoryGivesBothSizes()
    {
        const Outcome outcome = m_bench.run(mistake("local_too_big")).outcome;
        QCOMPARE(firstId(outcome), "launch-local-too-big");
        SKIP_UNLESS_CPU(m_bench.device); // A GPU's compiler refuses it first.
        VERIFY_STATUS(outcome, Status::InvalidLaunch);
        if (!tellsLocalMemory(m_bench.device))
            QSKIP("The driver does not tell how much local memory a kernel needs.");
        VERIFY_CONTAINS(outcomeReport(outcome), "16777216");
        VERIFY_CONTAINS(outcomeReport(outcome), QString::number(m_bench.device.number("CL_DEVICE_LOCAL_MEM_SIZE")));
    }

    void headersAreFoundAndFollowed()
    {
        m_bench.folder.write("my inc/value.h", "#include \"../deep/value.h\"\n");
        const QString deep = m_bench.folder.write("deep/value.h", "#define VALUE 5\n");
        Job job = m_bench.job("#include <value.h>\n__kernel void k(__global int *out) { *out = VALUE; }",
                              "include = ['my inc']\n[[steps]]\nglobal = 1");
        QCOMPARE(m_bench.numbers(m_bench.session.run(job), "out"), QList<double>{5});
        job.unsaved[deep] = "#define VALUE 6\n";
        QCOMPARE(m_bench.numbers(m_bench.session.run(job), "out"), QList<double>{6});
        job.unsaved[deep] = "\n\nnonsense here;\n#define VALUE 6\n";
        const Diagnostic error = m_bench.session.build(job).diagnostics.value(0);
        QCOMPARE(error.file, deep);
        QCOMPARE(error.line, 3);
    }

    void stepsRepeatSwapAndTakeOffsets()
    {
        const RunRecord record = m_bench.run(
            R"(__kernel void grow(__global const int *a, __global int *b, int add) { b[get_global_id(0)] = 2 * a[get_global_id(0)] + add; }
               __kernel void mark(__global int *part) { part[get_global_id(0)] = -1; })",
            R"([buffers]
               a = "2048:1"
               b = 2048
               [[steps]]
               kernel = "grow"
               global = 2048
               repeat = 3
               counter = "i"
               swap = ["a", "b"]
               arguments = { add = "100 * i" }
               [[steps]]
               kernel = "mark"
               global = 1
               offset = 2
               arguments = { part = "a + 1024" })");
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(m_bench.numbers(record, "a").mid(1025, 3), (QList<double>{408, -1, 408}));
        QCOMPARE(m_bench.numbers(record, "b")[0], 104);
    }

    void wrongResultNamesTheFirstMismatch()
    {
        const QByteArray source = R"(
            __kernel void k(__global float2 *out) { int i = get_global_id(0); out[i] = (float2)(i, i % 4 == 3 ? 0.25f : 0); }
            __kernel void right(__global float2 *out) { out[get_global_id(0)] = (float2)(get_global_id(0), 0); })";
        const QByteArray settings = "[[steps]]\nglobal = 10\n[reference]\nkernel = 'right'\n";
        const RunRecord record = m_bench.run(source, settings);
        VERIFY_STATUS(record.outcome, Status::WrongResult);
        QCOMPARE(record.verdict, Verdict::Wrong);
        VERIFY_CONTAINS(outcomeReport(record.outcome),
                        "out[3].y is 0.25, and should be 0. Elements that differ: 2 of 10.");
        QCOMPARE(m_bench.run(source, settings + "absolute = 0.3").verdict, Verdict::Correct);
        // Nothing that the reference leaves in a buffer may pass for the kernel's result.
        QCOMPARE(m_bench
                     .run("__kernel void k(__global int *out) {} __kernel void right(__global int *out) { *out = 1; }",
                          settings)
                     .verdict,
                 Verdict::Wrong);
    }

    void aFileCanBeTheReference()
    {
        const QByteArray source = "__kernel void k(__global int *out) { out[get_global_id(0)] += 1; }";
        const QByteArray settings = "[buffers]\nout = '3:index'\n[reference.files]\nout = 'expected.csv'";
        m_bench.folder.write("expected.csv", "1,2,3\n");
        QCOMPARE(m_bench.run(source, settings).verdict, Verdict::Correct);
        m_bench.folder.write("expected.csv", "1,2,40\n");
        QCOMPARE(m_bench.run(source, settings).verdict, Verdict::Wrong);
        m_bench.folder.write("expected.csv", "1,2\n");
        VERIFY_STATUS(m_bench.run(source, settings).outcome, Status::BadInput);
    }

    void everyCommandHasItsEvent()
    {
        const RunRecord record = m_bench.run(mistake("timed_enqueue"));
        QCOMPARE(record.verdict, Verdict::Unchecked);
        const QList<Command> commands = record.commands.unpack();
        QCOMPARE(commands.size(), 9);
        for (int index = 0; index < commands.size(); ++index) {
            const Command &command = commands[index];
            QCOMPARE(command.kind, static_cast<CommandKind>(index % 3));
            QCOMPARE(command.repeat, index / 3 - 1);
            QVERIFY(command.queued <= command.submitted && command.submitted <= command.start &&
                    command.start < command.end);
        }
        const Timing timing = timingOf(record);
        QCOMPARE(timing.kernel.values, (QList<qint64>{commands[4].duration(), commands[7].duration()}));
        QCOMPARE(timing.enqueue.values, (QList<qint64>{commands[4].enqueueNs, commands[7].enqueueNs}));
    }

    void printfShowsOnce()
    {
        if (qEnvironmentVariableIsSet("WINELOADER"))
            QSKIP("Wine's driver prints outside the Windows process.");
        const RunRecord record =
            m_bench.run(R"(__kernel void k(int x) { printf("x=%d\n", x); })", "[[steps]]\nglobal = 1\narguments.x = 7");
        QCOMPARE(record.output, "x=7\n");
    }
};

QTEST_GUILESS_MAIN(TestRuns)
#include "tst_runs.moc"
