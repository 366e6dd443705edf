// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/tools/check/check.h"
#include "engine/tools/check/counting.h"
#include "engine/tools/check/sampling.h"
#include "engine/tools/check/simulator.h"
#include "tests/support/bench.h"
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
    void findsOneFault_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QByteArray &source, const QByteArray &settings, const QString &id,
                            int line,
                            const QString &words) { QTest::newRow(name) << source << settings << id << line << words; };
        const QByteArray start = "__kernel void k(__global int *out) { int i = get_global_id(0);\n";
        const QByteArray small = launch("out = 64", "64", "16");
        row("past the end", mistake("write_past_end"), launch("out = 1000", "1024", "64", "step = 1"),
            "launch-out-of-bounds", 6, "(1000) of write_past_end writes 4 bytes outside __global memory, at byte 4000");
        row("wild", mistake("write_past_end"), launch("out = 1000", "1024", "64", "step = 1048576"),
            "launch-out-of-bounds", 6, "Times seen: 1023");
        row("divergent", mistake("divergent_barrier"), launch("out = 64", "64", "64", "n = 40"), "barrier-divergent",
            10, "only 40 of 64");
        row("read before", start + "int v = i == 0 ? out[-1] : 0;\nout[i] = v; }", small, "launch-out-of-bounds", 2,
            "at byte -4");
        row("array", start + "int a[4] = {0};\na[i % 5] = 1;\nout[i] = a[0]; }", small, "launch-out-of-bounds", 3,
            "index 4 in an array of 4");
        row("uninitialised", start + "int sum; sum += i;\nout[i] = sum; }", small, "value-uninitialised", 3,
            "Times seen: 64");
        row("race between groups", start + "if (i % 16 == 0 && i < 32)\nout[0] = i; }", small, "barrier-missing", 3,
            "k.cl:3");
        row("race in a group", start + "__local int t[16]; int l = get_local_id(0);\nt[l] = i;\nout[i] = t[15 - l]; }",
            small, "barrier-missing", 4, "reads __local memory");
        row("race in large buffers", start + "if (i % 64 == 0)\nout[0] = i; }", launch("out = 5000000", "256", "64"),
            "barrier-missing", 3, "writes __global memory");
    }

    void findsOneFault()
    {
        SKIP_WITHOUT_OCLGRIND();
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, settings);
        QFETCH(QString, words);
        const RunRecord record = check(source, settings);
        VERIFY_STATUS(record.outcome, Status::CheckFailed);
        const QList<Finding> faults = faultsOf(record);
        QVERIFY2(faults.size() == 1, qPrintable(outcomeReport(record.outcome)));
        QTEST(faults[0].id, "id");
        QTEST(faults[0].line, "line");
        QCOMPARE(faults[0].file, m_bench.folder.path("k.cl"));
        VERIFY_CONTAINS(describe(faults[0]).message, words);
        QCOMPARE(record.commands.size(), 0);
    }

    void aSampleKeepsTheLastWorkItemAndHeadersKeepTheirLines()
    {
        SKIP_WITHOUT_OCLGRIND();
        const QString header = m_bench.folder.write("lib/my put.h", "void put(__global int *out, size_t i)\n{\n"
                                                                    "    out[i] = 1;\n}\n");
        const RunRecord record = check("#include \"lib/my put.h\"\n__kernel void k(__global int *out) {\n"
                                       "size_t x = get_global_id(0), y = get_group_id(1) * 8 + get_local_id(1);\n"
                                       "if (x + 1 == get_global_size(0) && y + 1 == 8 * get_num_groups(1))\n"
                                       "put(out, get_work_dim()); }",
                                       launch("out = 2", "80000, 40000", "2, 8"));
        VERIFY_STATUS(record.outcome, Status::CheckFailed);
        QCOMPARE(record.outcome.findings[0].file, header);
        QCOMPARE(record.outcome.findings[0].line, 3);
        VERIFY_CONTAINS(outcomeReport(record.outcome), "Work-item (79999, 39999)");
        VERIFY_CONTAINS(outcomeReport(record.outcome), "Scaled down");
    }

    void aSampleLeavesOutLaunchesButNotTheLast()
    {
        RunRequest request;
        for (qint64 size = 1; size <= 100; ++size)
            request.plan.pipeline.launches << PlannedLaunch{"k", {size * 64}} << PlannedLaunch{"same", {64}};
        const Sample sample(request, 2, Pick::Edges);
        const QList<PlannedLaunch> launches = sample.request().plan.pipeline.launches;
        QCOMPARE(launches.size(), 5);
        QCOMPARE(sample.itemName("k", {127, 0, launches.last().offset[2]}), "(6399)");
        QCOMPARE(sample.factor("same"), 100);
        QVERIFY(sample.mayLackInputs("k") && !sample.mayLackInputs("same"));
    }

    void passesWhatOclgrindGetsWrongWhenOptimising()
    {
        SKIP_WITHOUT_OCLGRIND();
        const QByteArray source = "__kernel void k(__global float4 *out, __global const uint *in) {\n"
                                  "int i = get_global_id(0); uint x = in[i]; float4 v;\n"
                                  "v.x = x; v.y = x + 1; v.z = 3; LAST; out[i] = v; }";
        const QByteArray settings = launch("out = 8\nin = 8", "8", "auto");
        for (const QByteArray &last : QByteArrayList{"v.w = i", "v.w = x << 3 | x >> 29"}) {
            const RunRecord record = check(QByteArray(source).replace("LAST", last), settings);
            VERIFY_STATUS(record.outcome, Status::Ok);
            QCOMPARE(record.outcome.findings.size(), 1);
            VERIFY_CONTAINS(outcomeReport(record.outcome), "ran the whole experiment");
        }
        QCOMPARE(firstId(check(QByteArray(source).replace("LAST", ""), settings).outcome), "value-uninitialised");
    }

    void doesNotFailOnOclgrindsOwnTroubles()
    {
        SKIP_WITHOUT_OCLGRIND();
        const RunRecord gap = check("typedef struct { float3 p; } T;\n"
                                    "__kernel void k(__global T *out) { T t; t.p = (float3)(1); out[0] = t; }",
                                    launch("out = 1", "1", "1"));
        VERIFY_STATUS(gap.outcome, Status::CheckIncomplete);
        VERIFY_CONTAINS(outcomeReport(gap.outcome), "may be partly uninitialised");
        const RunRecord fatal = check("__kernel void k(__global float *x) { float c; int e;\n"
                                      "x[0] = sincos(x[0], &c) + c + frexp(x[0], &e) + e; }",
                                      launch("x = 1", "1", "1"));
        VERIFY_STATUS(fatal.outcome, Status::CheckIncomplete);
        VERIFY_CONTAINS(outcomeReport(fatal.outcome), "Uninitialised values were not looked for");
        const RunRecord image = check("__kernel void k(write_only image2d_t out) {\n"
                                      "int2 p = (int2)(get_global_id(0), get_global_id(1));\n"
                                      "if (p.x < get_image_width(out)) write_imagef(out, p, (float4)(1.0f)); }",
                                      launch("out = '8 x 8'", "8, 8", "auto"));
        VERIFY_STATUS(image.outcome, Status::CheckIncomplete);
        VERIFY_CONTAINS(outcomeReport(image.outcome), "through this kernel: get_image_width");
    }

    void guardZonesWatchTheGroupsThatASampleLeavesOut()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const RunRecord record =
            check("__kernel void k(__global int *out) { if (get_global_id(0) == 1234567) out[4] = 1; }",
                  launch("out = 4", "2 ** 25", "2"));
        VERIFY_STATUS(record.outcome, Status::CheckFailed);
        VERIFY_CONTAINS(describe(record.outcome.findings[0]).message, "out[4] was written");
    }

    void followsTheLimitsOfTheDevice()
    {
        const RunRecord refused = check(mistake("local_too_big"), launch("out = 64", "64", "64"));
        QVERIFY(!refused.outcome.ok());
        QCOMPARE(firstId(refused.outcome), "launch-local-too-big");
        SKIP_UNLESS_CPU(m_bench.device);
        SKIP_WITHOUT_OCLGRIND();
        // Both are more than Oclgrind has by itself.
        const RunRecord large = check(mistake("local_arg"), launch("out = 2048", "2048", "2048", "tile = 16384"));
        VERIFY_STATUS(large.outcome, Status::Ok);
        VERIFY_CONTAINS(outcomeReport(large.outcome), "ran the whole experiment");
    }

    void endsAnEndlessKernel()
    {
        const Job job = m_bench.job("__kernel void k(__global int *out) { while (out[0] == 0) out[1] = 0; }",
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

    void turnsToGuardZonesWhereOclgrindCannotBuild()
    {
        SKIP_WITHOUT_OCLGRIND();
        const RunRecord record = check("#ifndef cl_khr_int64_base_atomics\n#error no atomics\n#endif\n"
                                       "#if __OPENCL_VERSION__ == 120\n#error too old\n#endif\n"
                                       "__kernel void k(__global int *out) { out[0] = 1; }",
                                       launch("out = 1", "1", "1"));
        VERIFY_STATUS(record.outcome, Status::CheckIncomplete);
        VERIFY_CONTAINS(outcomeReport(record.outcome), "only guard zones were used: error:");
    }

    void countsBytesAndOperations()
    {
        SKIP_WITHOUT_OCLGRIND();
        const Job job = m_bench.job("__kernel void k(__global const float *in, __global float *out) {\n"
                                    "size_t i = get_global_id(0); float4 v = vload4(i, in);\n"
                                    "out[i] = sqrt(dot(v, v)) / in[i]; }",
                                    launch("in = '262144:random'\nout = 65536", "65536", "16"));
        const Counts counts = countWork(m_bench.session, job, {});
        QVERIFY(counts.groups < counts.allGroups);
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

        SKIP_WITHOUT_OCLGRIND();
        const Reply failed = runClwb(command + QStringList{"out=1000"});
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(failed["status"], "check-failed");
        QCOMPARE(failed["findings"][0]["line"], 6);
        VERIFY_CONTAINS(failed["findings"][0]["message"].toString(), "Times seen: 24.");
        QVERIFY(failed["kernel_ns"]["median"].isNull());

        const Reply clean = runClwb(command + QStringList{"out=1024", "--count"});
        QCOMPARE(clean.exitCode, 0);
        QCOMPARE(clean["check"]["tool"], "oclgrind");
        QCOMPARE(clean["counts"]["bytes_written"], 4096);
    }

    void examplesCheckClean()
    {
        SKIP_WITHOUT_OCLGRIND();
        const QFileInfoList examples = QDir(bundledPath("kernels/examples")).entryInfoList({"*.clwb"});
        QVERIFY(!examples.isEmpty());
        for (const QFileInfo &example : examples) {
            Job job{Experiment::load(example.filePath()), m_bench.device};
            // Small enough to be quick, and no multiple of a group.
            for (const QString &size : QStringList{"N", "W", "H"}) {
                if (job.experiment.parameters.contains(size))
                    job.experiment.parameters[size] =
                        example.baseName() == "table_lookup" ? QString("512") : QString("19");
            }
            const RunRecord record = checkExperiment(m_bench.session, job, {});
            // The sizes of some examples are those of their files, which are too large to simulate whole.
            QVERIFY2((record.outcome.ok() || record.outcome.status == Status::CheckIncomplete) &&
                         faultsOf(record).isEmpty(),
                     qPrintable(example.fileName() + u' ' + outcomeReport(record.outcome)));
        }
    }
};

QTEST_GUILESS_MAIN(TestCheck)
#include "tst_check.moc"
