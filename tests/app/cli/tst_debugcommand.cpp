// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/case.h"

using namespace clwb;
using namespace clwb::test;

class TestDebugCommand : public QObject
{
    Q_OBJECT

private slots:
    void anElementThatNothingWroteLeadsToTheConditions()
    {
        const Case folder("scan-one-size");
        const Reply reply = clwbJson("debug scan.clwb --param N=129 --why carry=1");
        QList<int> lines;
        for (const auto &finding : reply["findings"].toArray()) {
            if (finding.toObject()["id"] == "write-missed")
                lines.append(finding.toObject()["line"].toInt());
        }
        QVERIFY2(lines.contains(30) && lines.contains(32), reply.output);
    }

    void saysWhenAReplayDiffersFromThePlainRun()
    {
        const Case folder;
        folder.write("k.cl", "kernel void k(global ulong *out) { int own; out[0] = VARIES ? (ulong)&own : 7; }");
        const QString line = "debug k.cl --global 1 --arg out=1 --item 0 --param VARIES=";
        QCOMPARE(messageOf(clwbJson(line + "0"), "debug-differs"), "");
        VERIFY_CONTAINS(messageOf(clwbJson(line + "1"), "debug-differs"), "out[0]");
    }

    void aKernelThatWouldCrashIsNotRunPlainly()
    {
        const Case folder;
        folder.write("k.cl", "kernel void k(global int *out, long n) { out[n << 38] = 1; }");
        const Reply reply = clwbJson("debug k.cl --global 1 --arg out=1 --arg n=1 --item 0");
        QVERIFY2(!reply["steps"].toArray().isEmpty() && !reply.output.contains("crash"), reply.output);
    }
};

QTEST_GUILESS_MAIN(TestDebugCommand)
#include "tst_debugcommand.moc"
