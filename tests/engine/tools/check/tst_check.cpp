// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/tools/check/check.h"
#include "engine/tools/check/counting.h"
#include "tests/support/bench.h"
#include "tests/support/case.h"
#include "tests/support/commandline.h"

#include <QStandardPaths>

using namespace clwb;
using namespace clwb::test;

namespace {

QList<Finding> faultsOf(const RunRecord &record)
{
    QList<Finding> faults = record.outcome.findings;
    faults.removeIf([](const Finding &finding) { return finding.severity == Severity::Note; });
    return faults;
}

QByteArray launch(const QByteArray &buffers, const QByteArray &global, const QByteArray &local,
                  const QByteArray &arguments = {})
{
    return "[buffers]\n" + buffers + "\n[[steps]]\nglobal = '" + global + "'\nlocal = '" + local + "'\narguments = {" +
           arguments + "}\n";
}

} // namespace

class TestCheck : public QObject
{
    Q_OBJECT

    Bench m_bench;

    RunRecord check(const QByteArray &source, const QByteArray &settings)
    {
        return checkExperiment(m_bench.session, m_bench.job(source, settings), {});
    }

private slots:
    void namesTheLastOfManyWorkItemsAndTheLineInAHeader()
    {
        const QString header = m_bench.folder.write("lib/my put.h", "void put(__global int *out, size_t i)\n{\n"
                                                                    "    out[i] = 1;\n}\n");
        const RunRecord record = check("#include \"lib/my put.h\"\n__kernel void k(__global int *out) {\n"
                                       "size_t x = get_global_id(0), y = get_group_id(1) * 8 + get_local_id(1);\n"
                                       "if (x + 1 == get_global_size(0) + 5 && y + 1 == 8 * get_num_groups(1))\n"
                                       "put(out, get_work_dim()); }",
                                       launch("out = 2", "8000, 4000", "2, 8") + "offset = '5, 0'");
        VERIFY_STATUS(record.outcome, Status::CheckFailed);
        QCOMPARE(record.outcome.findings[0].file, header);
        QCOMPARE(record.outcome.findings[0].line, 3);
        VERIFY_CONTAINS(outcomeReport(record.outcome), "Work-item (8004, 3999)");
        QCOMPARE(record.coverage->groups, 2'000'000);
        QCOMPARE(record.commands.size(), 0);
    }

    void judgesCases_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QString &line, const QString &status, const QString &id,
                            const QString &words) { QTest::newRow(name) << line << status << id << words; };
        row("check-race-over-16mib", "run k.cl --global 5000000 --local 64 --arg a=5000000:index --check",
            "check-failed", "barrier-missing", "writes at k.cl:5");
        row("check-second-launch-race", "run k.clwb --check", "check-failed", "barrier-missing", "writes sum[0]");
        row("column-walk-default-crash", "run col.cl --check", "ok", "check-coverage", "every work-item");
        row("double-literals", "build k.cl", "ok", "double-constant", "has no f");
        row("image-read-false-uninitialised", "run copy.cl --kernel thresh --global 16,16 --check", "ok",
            "check-coverage", "every work-item");
        row("private-stack", "run k.cl --global 1024 --local 1024 --arg in=1024:random --arg out=1024 --check",
            "crashed", "launch-private-too-big", "most of it for table");
        row("reserved-name", "build parameter.cl", "build-failed", "build-reserved-word", "kernel is a reserved word");
        row("sizes-guessed-as-one", "run mmij.cl --check", "check-failed", "launch-out-of-bounds", "that was guessed");
    }

    void judgesCases()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        QFETCH(const QString, line);
        QFETCH(const QString, status);
        QFETCH(const QString, id);
        QFETCH(const QString, words);
        const Case folder(QString::fromLatin1(QTest::currentDataTag()));
        const Reply reply = clwbJson(line);
        VERIFY_REPLY(reply, "status", status);
        VERIFY_CONTAINS(messageOf(reply, id), words);
    }

    void aRacyCandidateNeverWins()
    {
        const Case folder("tune-racy-winner");
        const Reply reply = clwbJson("tune k.clwb --fresh");
        QVERIFY2(reply["best"]["options"] == "-DSYNC=1", reply.output);
    }

    void oneBufferInTwoArgumentsCanRace()
    {
        const QByteArray source = "__kernel void k(__global const int *in, __global int *out) { int i = "
                                  "get_global_id(0); out[i] = in[63 - i]; }";
        VERIFY_STATUS(check(source, launch("in = '64:index'\nout = 64", "64", "8")).outcome, Status::Ok);
        QCOMPARE(firstId(check(source, launch("out = '64:index'", "64", "8", "in = 'out'")).outcome),
                 "barrier-missing");
    }

    void watchesImages()
    {
        const auto written = [&](const QByteArray &where) {
            return outcomeReport(
                check(
                    "__kernel void k(write_only image2d_t out) { int2 p = (int2)(get_global_id(0), get_global_id(1));\n"
                    "if (p.x < get_image_width(out)) write_imagef(out, " +
                        where + ", (float4)(p.x)); }",
                    launch("out = '8 x 8'", "8, 8", "auto"))
                    .outcome);
        };
        QVERIFY(written("p").startsWith("ok"));
        VERIFY_CONTAINS(written("p + (int2)(0, 1)"), "uses pixel (0, 8) of out, whose size is 8×8");
        VERIFY_CONTAINS(written("(int2)(0, p.y)"), "writes out (0, 0)");
    }

    void judgesOutputThatNothingWrote()
    {
        const QByteArray source =
            "__kernel void k(__global int *out) { if (get_global_id(0) < 60) out[get_global_id(0)] = 0; }\n"
            "__kernel void all(__global int *out) { out[get_global_id(0)] = 0; }\n"
            "__kernel void use(__global const int *out, __global int *sum) { atomic_add(sum, out[get_global_id(0)]); }";
        const QByteArray first = launch("out = 64\nsum = 1", "64", "8") + "kernel = 'k'\n";
        const Outcome alone = check(source, first).outcome;
        VERIFY_STATUS(alone, Status::Ok);
        VERIFY_CONTAINS(outcomeReport(alone), "No kernel writes 4 of the 64 elements of out. The first is out[60].");
        VERIFY_STATUS(check(source, first + "[reference]\nkernel = 'k'").outcome, Status::Ok);
        VERIFY_STATUS(check(source, first + "[reference]\nkernel = 'all'").outcome, Status::CheckFailed);
        const QByteArray both = first + "[[steps]]\nkernel = 'use'\nglobal = 64";
        VERIFY_CONTAINS(outcomeReport(check(source, both).outcome),
                        "(60) of use reads out[60], which no earlier launch has written");
        VERIFY_STATUS(check(source, QByteArray(both).replace("out = 64", "out = '64:zero'")).outcome, Status::Ok);
    }

    void localMemoryMayLeaveNoRoomForItsShadow()
    {
        const QByteArray words = QByteArray::number(m_bench.device.number("CL_DEVICE_LOCAL_MEM_SIZE") / 4 * 3 / 4);
        const QByteArray source = "__kernel void k(__global int *out, __local int *t) { int me = get_local_id(0);\n"
                                  "t[me] = me; SYNC; out[get_global_id(0)] = t[7 - me]; }";
        const QByteArray settings = launch("out = 800", "800", "8", "t = " + words);
        VERIFY_STATUS(check("#define SYNC barrier(CLK_LOCAL_MEM_FENCE)\n" + source, settings).outcome, Status::Ok);
        QCOMPARE(firstId(check("#define SYNC\n" + source, settings).outcome), "barrier-missing");
    }

    void saysWhatItCannotFollow_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("words");
        QTest::newRow("assembly") << QByteArray("__asm__ volatile(\"\" ::: \"memory\"); out[get_global_id(0)] = 1;")
                                  << "assembly that may touch memory";
        QTest::newRow("switch") << QByteArray("switch (out[0]) { case 1: barrier(CLK_LOCAL_MEM_FENCE); }")
                                << "a switch";
        QTest::newRow("barriers") << QByteArray("for (int r = 0; r < 70000; ++r) barrier(CLK_LOCAL_MEM_FENCE);")
                                  << "only up to its barrier number 65534";
        QTest::newRow("lock") << QByteArray("if (get_local_id(0) == 0) { while (atomic_xchg(out, 1)) {} ++out[1]; "
                                            "mem_fence(CLK_GLOBAL_MEM_FENCE); atomic_xchg(out, 0); }")
                              << "atomics and fences order the two";
    }

    void saysWhatItCannotFollow()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        QFETCH(const QByteArray, body);
        QFETCH(const QString, words);
        const Outcome outcome =
            check("__kernel void k(__global int *out) { " + body + " }", launch("out = '2048:zero'", "2048", "1024"))
                .outcome;
        VERIFY_STATUS(outcome, Status::CheckIncomplete);
        VERIFY_CONTAINS(outcomeReport(outcome), words);
    }

    void followsTheLimitsOfTheDevice()
    {
        const RunRecord refused = check(mistake("local_too_big"), launch("out = 64", "64", "64"));
        QVERIFY(!refused.outcome.ok());
        QCOMPARE(firstId(refused.outcome), "launch-local-too-big");
        SKIP_UNLESS_CPU(m_bench.device);

        const RunRecord large = check(mistake("local_arg"), launch("out = 2048", "2048", "2048", "tile = 16384"));
        VERIFY_STATUS(large.outcome, Status::Ok);
        VERIFY_CONTAINS(outcomeReport(large.outcome), "every work-item");
    }

    void endsAnEndlessKernel()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const Job job = m_bench.job("__kernel void k(volatile __global int *out) { while (out[0] == 0) out[1] = 0; }",
                                    "timeout = 0.05\n" + launch("out = 2", "1", "1"));
        VERIFY_STATUS(checkExperiment(m_bench.session, job, {}).outcome, Status::TimedOut);
    }

    void guardZonesNameBufferAndElement()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const QByteArray source = "__kernel void k(__global float *a, __global int *b, int from) {\n"
                                  "int i = get_global_id(0) + from; if (b[7] == 7) a[i] += 1; }";
        const auto guarded = [&](const QByteArray &global, const QByteArray &from) {
            const Job job = m_bench.job(source, launch("a = 100\nb = '8:index'", global, "auto", "from = " + from));
            return checkWithGuardZones(m_bench.session, job, {});
        };
        const RunRecord stray = guarded("104", "-1");
        VERIFY_STATUS(stray.outcome, Status::CheckFailed);
        QCOMPARE(faultsOf(stray).size(), 2);
        VERIFY_CONTAINS(outcomeReport(stray.outcome), "a[-1] was written");
        VERIFY_CONTAINS(outcomeReport(stray.outcome), "3 elements from a[100] to a[102]");
        VERIFY_STATUS(guarded("100", "0").outcome, Status::Ok);
        const RunRecord plain = m_bench.run(source, launch("a = 2\nb = '8:index'", "2", "auto", "from = 0"));
        QCOMPARE(m_bench.numbers(plain, "a"), QList<double>({1, 1}));
    }

    void countsBytesAndOperations()
    {
        const Job job = m_bench.job("__kernel void k(__global const float *in, __global float *out) {\n"
                                    "size_t i = get_global_id(0); float4 v = vload4(i, in);\n"
                                    "out[i] = sqrt(dot(v, v)) / in[i]; }",
                                    launch("in = '262144:random'\nout = 65536", "65536", "16"));
        const Counts counts = countWork(m_bench.session, job, {});
        QCOMPARE(counts.groups, 4096);
        QCOMPARE(counts.bytesRead, 20.0 * 65536);
        QCOMPARE(counts.bytesWritten, 4.0 * 65536);
        QCOMPARE(counts.floatOperations, 10.0 * 65536);
    }

    void commandLine()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const QStringList command = {"run",      fixture("mistakes/write_past_end.cl"),
                                     "--global", "1024",
                                     "--local",  "64",
                                     "--check",  "--json",
                                     "--arg",    "step=1",
                                     "--arg"};
        // PoCL needs a linker on the path.
        QVERIFY(QFile::link(QStandardPaths::findExecutable("ld"), m_bench.folder.path("ld")));
        QProcessEnvironment without = QProcessEnvironment::systemEnvironment();
        without.insert("PATH", m_bench.folder.path({}));
        const Reply guarded = runClwb(command + QStringList{"out=1000"}, {}, without);
        QCOMPARE(guarded["status"], "check-failed");
        QCOMPARE(guarded["check"]["tool"], "guard-zones");
        VERIFY_CONTAINS(guarded["findings"][0]["message"].toString(), "24 elements from out[1000] to out[1023]");

        const Reply failed = runClwb(command + QStringList{"out=1000"});
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(failed["status"], "check-failed");
        QCOMPARE(failed["findings"][0]["line"], 6);
        VERIFY_CONTAINS(failed["findings"][0]["message"].toString(), "Times seen: 24.");
        QVERIFY(failed["kernel_ns"]["median"].isNull());

        const Reply clean = runClwb(command + QStringList{"out=1024", "--count"});
        QCOMPARE(clean.exitCode, 0);
        QCOMPARE(clean["check"]["tool"], "instrumentation");
        QCOMPARE(clean["counts"]["bytes_written"], 4096);
    }

    void examplesAndWorkloadsCheckClean()
    {
        QStringList paths = {Experiment::workloadPath("rc5"), Experiment::workloadPath("lpcnet")};
        for (const QFileInfo &example : QDir(bundledPath("kernels/examples")).entryInfoList({"*.clwb"}))
            paths.append(example.filePath());
        QVERIFY(paths.size() > 10);
        for (const QString &path : std::as_const(paths)) {
            Job job{Experiment::load(path), m_bench.device};
            if (!job.experiment.workload.isEmpty())
                job.experiment.steps.resize(1); // as the command line leaves it
            const RunRecord record = checkExperiment(m_bench.session, job, {});
            QVERIFY(record.guessed.isEmpty() || job.experiment.workload.isEmpty());
            QVERIFY2(record.outcome.ok() && faultsOf(record).isEmpty(),
                     qPrintable(path + u' ' + outcomeReport(record.outcome)));
        }
    }
};

QTEST_GUILESS_MAIN(TestCheck)
#include "tst_check.moc"
