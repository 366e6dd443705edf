// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/model/workerfindings.h"
#include "engine/tools/doctor/apiexperiments.h"
#include "engine/tools/doctor/explanation.h"
#include "engine/tools/doctor/sizesearch.h"
#include "tests/support/bench.h"
#include "tests/support/doctor.h"

using namespace clwb;
using namespace clwb::test;

class TestProgramFaults : public QObject
{
    Q_OBJECT

    Bench m_bench;

    static QString judged(const QList<SizeTrial> &trials) { return judgeSizes(trials).id; }

private slots:
    void explainsACodeHoweverItIsWritten()
    {
        for (const QString &text : QStringList{"-54", " 54 ", "−54", "4294967242", "0xFFFFFFCA",
                                               "cl_invalid_work_group_size", "invalid work group size", "Error: -54."})
            QVERIFY2(Explanation::of(text).errors.value(0).entry == errorsWithCode(-54)[0], qPrintable(text));
        QCOMPARE(Explanation::of("CL_PLATFORM_NOT_FOUND").errors.value(0).entry->code, -1001);
        QCOMPARE(Explanation::of("-9999").errors[0].causes()[0]->fault, "launch-out-of-bounds");
        for (const QString &text : QStringList{"-25", "", "x = y -5", "error in libfoo-5.so on 2024-05-11",
                                               "error: no such file", "Process finished with exit code -11",
                                               "test failed: x[3] = -5, expected 7", "==1== Invalid write of size 4"})
            QVERIFY2(Explanation::of(text).isEmpty(), qPrintable(text));
        VERIFY_CONTAINS(Explanation::of("work_group").whyEmpty(), "CL_INVALID_WORK_GROUP_SIZE (-54)");
        VERIFY_CONTAINS(inputErrorOf([] { Explanation::of(QString(2 << 20, u'x')); }), "limit");
    }

    void everyCodeHasACause()
    {
        for (int code = 0; code >= -72; --code)
            QCOMPARE(errorsWithCode(code).size(), code <= -20 && code > -30 ? 0 : 1);
        for (const ErrorCode *entry : allErrors())
            QVERIFY2(!entry->causes.empty() &&
                         Explanation::of(QString::fromLatin1(entry->name)).errors.value(0).entry == entry,
                     entry->name);
    }

    void explainsPastedOutput_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("line");
        QTest::newRow("PyOpenCL") << "Traceback:\npyopencl._cl.LogicError: clSetKernelArg failed: INVALID_ARG_SIZE - "
                                     "when processing argument #3"
                                  << "arg-bad-size" << 0;
        QTest::newRow("at the launch") << "clEnqueueNDRangeKernel(): -36" << "launch-invalid-queue" << 0;
        QTest::newRow("later") << "\x1B[31mclFinish\x1B[0m returned -36\r\n" << "launch-out-of-bounds" << 0;
        QTest::newRow("build log") << "<kernel>:7:12: error: call to 'min' is ambiguous\n  min(a, b);"
                                   << "build-ambiguous-call" << 7;
        QTest::newRow("Oclgrind")
            << "Work-group divergence detected (barrier)\n\tKernel: k\n\tAt line 9 (column 5) of input.cl:"
            << "barrier-divergent" << 9;
        QTest::newRow(".NET") << "Cloo.ComputeException: InvalidArgSize" << "arg-bad-size" << 0;
        QTest::newRow("headers") << "a.c:1:10: fatal error: CL/cl.h: No such file or directory" << "build-unresolved"
                                 << 0;
        QTest::newRow("loader")
            << "./a.out: error while loading shared libraries: libOpenCL.so.1: cannot open shared object file"
            << "loader-missing" << 0;
    }

    void explainsPastedOutput()
    {
        QFETCH(QString, text);
        const Explanation explanation = Explanation::of(text);
        QVERIFY(!explanation.isEmpty());
        const Finding first = explanation.findings.value(0);
        QTEST(first.id.isEmpty() ? QString::fromLatin1(explanation.errors[0].causes()[0]->fault) : first.id, "id");
        QTEST(first.line, "line");
    }

    void aCodeFromTheWorkerGetsItsIdAndFix()
    {
        const QList<std::tuple<const char *, int, const char *>> cases = {
            {"clEnqueueNDRangeKernel", -52, "arg-not-set"},   {"clSetKernelArg", -49, "arg-bad-index"},
            {"clCreateBuffer", -61, "buffer-bad-size"},       {"clCreateBuffer", -37, "buffer-bad-host-ptr"},
            {"clEnqueueReadBuffer", -30, "buffer-bad-range"}, {"clWaitForEvents", -5, "launch-out-of-bounds"},
            {"clWaitForEvents", -14, "launch-watchdog"},      {"clCreateKernel", -46, "kernel-not-available"}};
        for (const auto &[call, code, id] : cases) {
            const Finding finding = classifyError(OpenClError{QLatin1StringView(call), code});
            QCOMPARE(finding.id, QLatin1StringView(id));
            VERIFY_CONTAINS(describe(finding).message, errorName(code));
            QVERIFY(!describe(finding).fix.isEmpty());
        }
    }

    void suspectsBarriers_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("id");
        QTest::newRow("early return") << QByteArray("if (i >= n) return; barrier(CLK_LOCAL_MEM_FENCE);")
                                      << "barrier-divergent";
        QTest::newRow("in a branch") << QByteArray("if (me < 8) { t[me] = 1; barrier(CLK_LOCAL_MEM_FENCE); }")
                                     << "barrier-divergent";
        QTest::newRow("none") << QByteArray("t[me] = i; out[i] = t[63 - me];") << "barrier-missing";
        QTest::newRow("whole groups return")
            << QByteArray("if (get_group_id(0) >= n) return; barrier(CLK_LOCAL_MEM_FENCE);") << "";
        QTest::newRow("return afterwards") << QByteArray("barrier(CLK_LOCAL_MEM_FENCE); if (i >= n) return;") << "";
        QTest::newRow("own element") << QByteArray("t[me] = i; out[i] = t[ me ];") << "";
    }

    void suspectsBarriers()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, id);
        const BuildResult build = m_bench.session.build(m_bench.job(
            "__kernel void k(__global int *out, int n) {\n__local int t[64]; int i = get_global_id(0), me = i % 64;\n" +
            body + "}"));
        VERIFY_STATUS(build.outcome, Status::Ok);
        QCOMPARE(faultsIn(build.outcome.findings), id);
        QCOMPARE(build.outcome.findings.value(0).line, id.isEmpty() ? 0 : 3);
    }

    void suspectsNoBundledKernel()
    {
        for (const QString &name : QStringList{"examples/reduction", "examples/matmul_tiled", "examples/nbody",
                                               "examples/transpose", "lpcnet/lpcnet"})
            QCOMPARE(
                outcomeReport(
                    m_bench.session.build({Experiment::load(bundledPath("kernels/" + name + ".clwb")), m_bench.device})
                        .outcome),
                "ok");
    }

    void correctedLinesWorkAndMistakesShow()
    {
        QMap<QString, ApiExperiment> all;
        for (const ApiExperiment &experiment : apiExperiments()) {
            const ApiExperiment &done = all[experiment.id] =
                runApiExperiment(m_bench.session, m_bench.device, experiment);
            QVERIFY2(done.wrong.lines.contains("cl") && done.right.lines.contains("cl") && !done.wrong.text().isEmpty(),
                     qPrintable(done.id));
            QVERIFY2(done.right.text().startsWith("CL_SUCCESS") || done.right.text().contains("two platforms"),
                     qPrintable(done.id + done.right.text()));
        }
        QCOMPARE(all.size(), 16);
        QCOMPARE(all["profiling-not-enabled"].wrong.text(), "CL_PROFILING_INFO_NOT_AVAILABLE (-7)");
        QCOMPARE(all["read-not-finished"].right.text(), "CL_SUCCESS (0); the result is 1");
        VERIFY_CONTAINS(all["timing-transfer-bound"].right.text(), "the result is 1000");
        SKIP_UNLESS_CPU(m_bench.device);
        QCOMPARE(all["context-mixed-objects"].wrong.text(), "CL_INVALID_CONTEXT (-34)");
        VERIFY_CONTAINS(all["queue-enqueued-wait"].wrong.text(), "the driver ended the program (exit 2)");
    }

    void tellsAWatchdogFromABadAccess()
    {
        constexpr Status reset = Status::RunFailed;
        QCOMPARE(judged({{0.125, Status::Ok, 1400}, {0.25, reset, 2050}, {0.5, reset, 2110}, {1, reset, 2080}}),
                 "launch-watchdog");
        QCOMPARE(judged({{0.01, reset, 5000}, {0.02, reset, 5100}, {0.04, reset, 5050}}), "launch-watchdog");
        QCOMPARE(judged({{0.5, Status::Ok, 3}, {1, reset, 9}, {1, reset, 8}, {1, reset, 9}}), "launch-out-of-bounds");
        QCOMPARE(judged({{0.125, Status::Ok, 400}, {0.25, reset, 800}, {0.5, reset, 1600}, {1, reset, 3200}}),
                 "launch-out-of-bounds");
        // A slow report of the fault is steady too, but the kernel was nowhere near that long.
        QCOMPARE(judged({{0.5, Status::Ok, 3}, {1, reset, 900}, {1, reset, 910}, {1, reset, 905}}),
                 "launch-out-of-bounds");
        QCOMPARE(judged({{1, Status::Ok, 3}}), "size-search");
    }

    void searchesSizesForReal()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const Job faulting = m_bench.job(
            "__kernel void k(__global int *out) { long i = get_global_id(0); out[i < 20000 ? i : i << 30] = 1; }");
        QCOMPARE(findingWithId(m_bench.session.run(faulting).outcome.findings, "size-search").severity, Severity::Note);
        const RunRecord record = searchSizes(m_bench.session, faulting);
        VERIFY_STATUS(record.outcome, Status::Crashed);
        QCOMPARE(firstId(record.outcome), "launch-out-of-bounds");
        VERIFY_CONTAINS(outcomeReport(record.outcome), "With 50 % or more it failed");
        const Job endless = m_bench.job(
            "__kernel void k(volatile __global int *out) { while (out[0] < 1000) out[1] += 1; }", "timeout = 0.2");
        QCOMPARE(firstId(searchSizes(m_bench.session, endless).outcome), "kernel-timed-out");
    }
};

QTEST_GUILESS_MAIN(TestProgramFaults)
#include "tst_programfaults.moc"
