// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/findingtext.h"
#include "engine/experiment/launchlimits.h"
#include "engine/model/comparison.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/model/workerfindings.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"

#include <QTest>

using namespace clwb;

class TestDiagnosis : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryLogFormat_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<int>("column");
        const QString error = ":7:12: error: no 'gain'\n";
        const QString quote = "    out[0] = gain; // error: none\n             ^\n";
        QTest::newRow("pocl")
            << "error: /home/u/.cache/pocl/kcache/tempfile_Qw3rTy.cl:7:12: no 'gain'\nDevice x failed to build" << 12;
        QTest::newRow("pocl-macro")
            << "error: /h/tempfile_Q.cl:7:12 <Spelling=/usr/share/pocl/_builtin_renames.h:90:24>: no '_cl_gain'" << 12;
        QTest::newRow("nvidia") << "<kernel>" + error + quote << 12;
        QTest::newRow("nvidia-old") << error + quote << 12;
        QTest::newRow("intel-neo") << "1" + error + quote << 12;
        QTest::newRow("intel-cpu") << "Compilation started\n3" + error + quote + "Compilation failed\n" << 12;
        QTest::newRow("amd-rocm")
            << "/tmp/comgr-5a1c9e/input/CompileSource" + error + quote +
                   "1 error generated.\nError: Failed to compile source (from CL or HIP source to LLVM IR).\n"
            << 12;
        QTest::newRow("amd-windows") << R"(C:\Users\a b\AppData\Local\Temp\\OCL2210T1.cl:7:12: error: no 'gain')"
                                        "\r\n"
                                     << 12;
        QTest::newRow("amd-legacy")
            << "\"/tmp/OCLa81kQz.cl\", line 7: error: no\n          'gain'\n  x = gain;\n      ^\n"
            << 0;
        QTest::newRow("mesa, oclgrind") << "input.cl" + error << 12;
        QTest::newRow("mali") << "<source>" + error + "error: Compiler frontend failed (error code 59)\n" << 12;
        QTest::newRow("adreno") << "BC-src-code" + error << 12;
        QTest::newRow("amd-old-windows") << "\"OCLF992.tmp.cl\", line 7: error: no 'gain'\n" << 0;
        QTest::newRow("apple") << "<program source>" + error << 12;
        QTest::newRow("apple-metal") << "program_source" + error << 12;
    }

    void readsEveryLogFormat()
    {
        QFETCH(QString, log);
        const QList<Diagnostic> found = parseBuildLog(log, "/my/k.cl");
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].severity, Severity::Error);
        QCOMPARE(found[0].file, "/my/k.cl");
        QCOMPARE(found[0].line, 7);
        QTEST(found[0].column, "column");
        QCOMPARE(found[0].message, "no 'gain'");
    }

    void knowsIntelsWordsForMissingDoubles()
    {
        BuildResult build{.log = "1:3:5: error: Double type is not supported on this platform."};
        build.diagnostics = parseBuildLog(build.log, "/my/k.cl");
        QCOMPARE(explainFailedBuild(build, -11).value(0).id, "build-no-fp64");
    }

    void cppForOpenClAllowsUnevenGroups()
    {
        const Device device{
            .properties = {{"CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", true}, {"CL_DEVICE_MAX_WORK_GROUP_SIZE", 256}}};
        const PlannedLaunch launch{"k", {100}, {64}};
        QVERIFY(checkLaunch(launch, {}, {}, device, "-cl-std=CLC++").isEmpty());
        QCOMPARE(checkLaunch(launch, {}, {}, device, {}).value(0).id, "launch-uneven-groups");
    }

    void keepsHeadersApartFromTheMainFile()
    {
        const QList<Diagnostic> found =
            parseBuildLog("In file included from <kernel>:1:\n./a.h:3:4: warning: w\n"
                          "/System/cl_kernel.h:4000:1: note: candidate\n<built-in>:2:9: note: macro\n",
                          "/my/k.cl", {{"a.h", "/my/inc/a.h"}});
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0].file, "/my/inc/a.h");
        QCOMPARE(found[0].severity, Severity::Warning);
        QCOMPARE(found[1].file, "/System/cl_kernel.h");
        QCOMPARE(found[2].file, "<built-in>");
    }

    void anUndeclaredNameInCapitalsMayBeTheHostsMacro()
    {
        const auto fixFor = [](const QString &name) {
            const QString log = QString("<kernel>:1:2: error: use of undeclared identifier '%1'").arg(name);
            return describe(explainFailedBuild({.diagnostics = parseBuildLog(log, "/k.cl")}, -11)[0]).fix;
        };
        QVERIFY(fixFor("VPT").contains("-DVPT="));
        QVERIFY(!fixFor("gain").contains("-D"));
        QVERIFY(!fixFor("CLK_LOCAL_FENCE").contains("-D"));
    }

    void explainsErrorsWithoutAPosition_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("part");
        QTest::newRow("pocl-link") << "Error(s) while linking: \nCannot find symbol blend in kernel library"
                                   << "build-unresolved" << "blend";
        QTest::newRow("ptxas")
            << "ptxas error   : Entry function 'blur' uses too much shared data (0x10000 bytes, 0xc000 max)"
            << "launch-local-too-big" << "49152";
        QTest::newRow("rocm alone") << "Error: Failed to compile source" << "build-failed" << "Failed to compile";
        QTest::newRow("empty") << "" << "build-failed" << "CL_BUILD_PROGRAM_FAILURE";
    }

    void explainsErrorsWithoutAPosition()
    {
        QFETCH(QString, log);
        QFETCH(QString, part);
        const QList<Finding> findings = explainFailedBuild({{}, log, parseBuildLog(log, "/k.cl")}, -11);
        QCOMPARE(findings.size(), 1);
        QTEST(findings[0].id, "id");
        QCOMPARE(findings[0].line, 0);
        QVERIFY(describe(findings[0]).message.contains(part));
    }

    void namesErrorCodes()
    {
        QCOMPARE(errorName(-19), "CL_KERNEL_ARG_INFO_NOT_AVAILABLE");
        QCOMPARE(errorName(-54), "CL_INVALID_WORK_GROUP_SIZE");
        QCOMPARE(errorName(-71), "CL_INVALID_SPEC_ID");
        QCOMPARE(errorName(-25), "-25");
        QCOMPARE(classifyError(OpenClError{"clWaitForEvents", -9999}).id, "launch-vendor-9999");
    }

    void leavesUsersTextAlone() { QCOMPARE(describe(Outcome::badInput("{text} %1").findings[0]).message, "{text} %1"); }

    void comparesWithinTolerances()
    {
        const auto mismatches = [](const QList<float> &actual, const QList<float> &expected) {
            const auto bytes = [](const QList<float> &list) {
                return QByteArrayView(reinterpret_cast<const char *>(list.data()), 4 * list.size());
            };
            const auto finding =
                compareContents("b", DataType::vector(Scalar::Float), bytes(actual), bytes(expected), {0.5, 0.01});
            return finding ? finding->arguments.value(QString("mismatches")).toInteger() : 0;
        };
        QCOMPARE(mismatches({0.4F, 101.4F, NAN, INFINITY}, {0, 100, NAN, INFINITY}), 0);
        QCOMPARE(mismatches({0.6F, 101.6F, NAN, 1, 1e30F}, {0, 100, 1, NAN, INFINITY}), 5);
    }

    void timesLeaveOutTheWarmUpAndTheEnqueue()
    {
        RunRecord record{.verdict = Verdict::Correct, .bytes = 8000};
        record.commands.append({CommandKind::Kernel, "k", Command::warmUp, 0, 0, 0, 0, 0, 900'000, 1});
        for (const int repeat : {0, 1, 2}) {
            record.commands.append({CommandKind::Write, "a", repeat, 0, 16, 0, 0, 0, 70, 9});
            for (const int start : {100, 2100})
                record.commands.append(
                    {CommandKind::Kernel, "k", repeat, 0, 0, 0, 0, start, start + 500 + 500 * repeat, 5});
        }
        const Timing timing = timingOf(record);
        QCOMPARE(timing.kernel.values, (QList<qint64>{1000, 2000, 3000}));
        QCOMPARE(timing.enqueue.median(), 10);
        QCOMPARE(timing.stages.size(), 2);
        QLocale::setDefault(QLocale::c());
        QCOMPARE(summarise(record, timing), "correct · kernel 2.00 µs ± 0.50 by events, median of 3 · 4.00 GB/s");
        QCOMPARE(formatProperty({"", 524288, Unit::Bytes}), "512 KiB (524288)");
    }
};

QTEST_GUILESS_MAIN(TestDiagnosis)
#include "tst_diagnosis.moc"
