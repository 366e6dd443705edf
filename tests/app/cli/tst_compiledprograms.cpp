// SPDX-License-Identifier: GPL-3.0-or-later
// Programs that are not OpenCL C: a driver's binary, SPIR-V, and C++ for OpenCL.
#include "engine/source/clang.h"
#include "engine/source/spirv.h"
#include "tests/support/case.h"

using namespace clwb;
using namespace clwb::test;

class TestCompiledPrograms : public QObject
{
    Q_OBJECT

    const QByteArray m_plain = "kernel void k(global const float *in, global float *out, float s) { size_t i = "
                               "get_global_id(0); out[i] = 2 * in[i] * s; }";
    const QByteArray m_cxx = "template <class T> T twice(T x) { return 2 * x; }\n" +
                             QByteArray(m_plain).replace("2 * in[i]", "twice(in[i])");
    const QString m_launch = " --global 3 --arg in=3:index --arg out=3 --arg s=5";

    static QProcessEnvironment onIntel()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const QString vendors = qEnvironmentVariable("CLWB_INTEL_VENDORS");
        environment.insert("OCL_ICD_VENDORS", vendors);
        // The runtime needs a newer C++ library than the one that Debian's Python would load.
        environment.insert("LD_PRELOAD", vendors + "/../../../lib/libstdc++.so.6");
        return environment;
    }

    /// It gives the right numbers here, in an exported script, and when captured from that.
    void verifyRunExportAndCapture(const QString &file, const QString &device, const QProcessEnvironment &environment)
    {
        const auto clwb = [&](const QString &line) {
            return runClwb(QProcess::splitCommand(line).first(1) + QStringList{"--json", "--device", device} +
                               QProcess::splitCommand(line).mid(1),
                           {}, environment);
        };
        VERIFY_REPLY(clwb("run " + file + m_launch + " --dump out=out.csv"), "status", "ok");
        QCOMPARE(readFile("out.csv"), "0\n10\n20\n");
        QVERIFY(clwb("run " + file + m_launch + " --check")["status"] != "ok");
        const Reply exported = clwb("export " + file + m_launch + " --pyopencl script --expect out=out.csv");
        VERIFY_REPLY(exported, "status", "ok");
        const Reply recorded = clwb("profile --capture k --out captured -- /usr/bin/python3 script/experiment.py");
        VERIFY_REPLY(recorded, "exit_code", 0);
        const Reply again = clwb("run captured/k/k.clwb");
        VERIFY_REPLY(again, "verdict", "correct");
    }

private slots:
    void aBinaryRunsWithItsDeclarations()
    {
        const Case folder;
        folder.write("k.cl", m_plain);
        VERIFY_REPLY(clwbJson("build k.cl --binary k.bin"), "status", "ok");
        folder.write("k.clwb", "format = 1\nsource = ['k.bin', 'k.cl']");
        verifyRunExportAndCapture("k.clwb", wantedDevice(), QProcessEnvironment::systemEnvironment());
    }

    void cxxAndSpirVRunWhereTheDriverTakesThem()
    {
        if (!qEnvironmentVariableIsSet("CLWB_INTEL_VENDORS"))
            QSKIP("CLWB_INTEL_VENDORS is not set");
        const Case folder;
        folder.write("k.clcpp", m_cxx);
        verifyRunExportAndCapture("k.clcpp", "0:0", onIntel());

        const Case other;
        const ProgramSource program{.name = "k.clcpp", .text = QString::fromUtf8(m_cxx), .options = "-cl-std=CLC++"};
        Session session;
        const QByteArray module = Clang(program, testDevice(session), {}, {}).compileToSpirV().output;
        QCOMPARE(kernelsInSpirV(module).value(0).arguments.size(), 3);
        other.write("k.spv", module);
        verifyRunExportAndCapture("k.spv", "0:0", onIntel());
        for (qsizetype length = 4; length < module.size(); length += 52)
            inputErrorOf([&] { kernelsInSpirV(module.left(length)); });
    }

    void aMistakeInCxxIsToldOnceWithItsLine()
    {
        const Case folder;
        folder.write("k.clcpp", "\nkernel void k(global int *a) { a[0] = undeclared; }");
        const Reply reply = clwbJson("build k.clcpp");
        QCOMPARE(reply["diagnostics"].toArray().size(), 1);
        QCOMPARE(reply["diagnostics"][0]["line"], 2);
    }

    void aDriverWithoutSpirVIsNamed()
    {
        const Case folder;
        folder.write("k.spv", QByteArray("\x03\x02#\x07\0\0\1\0", 8));
        const Reply reply = clwbJson("run k.spv");
        QVERIFY(reply["status"] != "ok");
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "SPIR-V");
    }
};

QTEST_GUILESS_MAIN(TestCompiledPrograms)
#include "tst_compiledprograms.moc"
