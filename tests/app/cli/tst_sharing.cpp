// SPDX-License-Identifier: GPL-3.0-or-later
// Reports and exports hold only the files that were used, and those from elsewhere only by consent.
#include "tests/support/case.h"

using namespace clwb;
using namespace clwb::test;

class TestSharing : public QObject
{
    Q_OBJECT

    static bool holds(const QString &folder, const QByteArray &text)
    {
        return std::ranges::any_of(Case::contents(folder),
                                   [&](const QByteArray &bytes) { return bytes.contains(text); });
    }

private slots:
    void anIncludeByMacroTakesOnlyItsHeader_data()
    {
        QTest::addColumn<bool>("hasClang");
        QTest::newRow("with Clang") << true;
        QTest::newRow("without") << false;
    }

    void anIncludeByMacroTakesOnlyItsHeader()
    {
        QFETCH(const bool, hasClang);
        const Case folder("include-macro-leak");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!hasClang)
            environment.insert("PATH", folder.path("none"));
        QDir().mkdir("report");
        const Reply reported = clwbJson("run k.cl --report report/r.html", environment);
        VERIFY_REPLY(reported, "status", "ok");
        VERIFY_REPLY(clwbJson("export k.cl --pyopencl program", environment), "status", "ok");
        QVERIFY(!holds("report", "CANARY") && !holds("program", "CANARY"));
        QVERIFY(holds("program", "#define SCALE 2"));
        QCOMPARE(holds("report", "#define SCALE 2"), hasClang);
        QCOMPARE(messageOf(reported, "report-incomplete").isEmpty(), hasClang);
    }

    void aHeaderThatOnlyTheDriverIncludesIsExported()
    {
        const Case folder;
        folder.write("cpu.h", "#define VALUE 7\n");
        folder.write(
            "k.cl", "#ifndef __SPIR__\n#include \"cpu.h\"\n#endif\n__kernel void k(__global int *o) { o[0] = VALUE; }");
        VERIFY_REPLY(clwbJson("export k.cl --clhpp program"), "status", "ok");
        QVERIFY(holds("program", "#define VALUE 7"));
    }

    void dataFromOutsideNeedsConsent()
    {
        const Case folder("foreign-experiment-leak");
        QDir().mkdir("out");
        VERIFY_REPLY(clwbJson("run theirs/k.clwb --report out/r.md --trace out/t.json"), "status", "ok");
        for (const QString &command :
             QStringList{"export theirs/k.clwb --pyopencl out/py", "export theirs/k.clwb --clhpp out/cpp",
                         "inside theirs/k.clwb --save out/a.accesses"})
            VERIFY_CONTAINS(messageOf(clwbJson(command), "files-outside"), "private/notes.txt");
        QVERIFY(!holds("out", "CANARY"));
        VERIFY_REPLY(clwbJson("export theirs/k.clwb --pyopencl out/py --include-outside"), "status", "ok");
        QVERIFY(holds("out/py/inputs", "CANARY") && !holds("out/py/kernels", "CANARY"));
    }

    void aReportLeavesOutAHeaderFromOutsideAndSaysSo()
    {
        const Case folder("foreign-experiment-leak");
        QFile::link("../private/key.h", "theirs/link.h");
        for (const char *header : {"../private/key.h", "link.h"}) {
            folder.write("theirs/uses.cl",
                         "#include \"" + QByteArray(header) + "\"\n__kernel void k(__global int *o) { o[0] = 1; }");
            VERIFY_CONTAINS(messageOf(clwbJson("run theirs/uses.cl --report r.md"), "report-incomplete"),
                            QLatin1StringView(header));
            QVERIFY(!readFile("r.md").contains("CANARY") && readFile("r.md").contains("leaves out"));
            QCOMPARE(clwbJson("export theirs/uses.cl --pyopencl py").exitCode, 2);
            VERIFY_REPLY(clwbJson("run theirs/uses.cl --report r.md --include-outside"), "status", "ok");
            QVERIFY(readFile("r.md").contains("CANARY"));
        }
    }
};

QTEST_GUILESS_MAIN(TestSharing)
#include "tst_sharing.moc"
