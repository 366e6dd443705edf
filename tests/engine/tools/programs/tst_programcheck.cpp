// SPDX-License-Identifier: GPL-3.0-or-later
// A program's launches are checked with its own data.
#include "engine/tools/programs/journalfile.h"
#include "tests/engine/tools/programs/recordingsupport.h"

using namespace clwb;
using namespace clwb::test;

class TestProgramCheck : public QObject
{
    Q_OBJECT

private slots:
    void aRightProgramPassesWithItsUsualOutput_data()
    {
        QTest::addColumn<int>("launches");
        QTest::newRow("tidy") << 6;
        QTest::newRow("piecewise") << 3;
        QTest::newRow("layers") << 1;
    }

    void aRightProgramPassesWithItsUsualOutput()
    {
        QFETCH(int, launches);
        const QString way = QString::fromLatin1(QTest::currentDataTag());
        const Reply reply = profileSubject(way, {"--check"});
        QVERIFY2(reply["status"] == "ok", reply.output.constData());
        QCOMPARE(reply["check"]["launches"], launches);
        QCOMPARE(reply.errors, profileSubject(way).errors);
    }

    void findsTheFault_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("words");
        QTest::newRow("races-later") << "barrier-missing" << "launch 1 of shift";
        QTest::newRow("kernel-reads-unwritten") << "value-uninitialised" << "reads in[1], which nothing has written";
        QTest::newRow("host-reads-unwritten")
            << "output-unwritten" << "data of evens was created without contents, and the host reads 8192 bytes";
        QTest::newRow("breaks-flags") << "buffer-access-flags" << "scale writes out, which was created as read-only";
    }

    void findsTheFault()
    {
        QFETCH(QString, id);
        QFETCH(QString, words);
        const Reply reply = profileSubject(QString::fromLatin1(QTest::currentDataTag()), {"--check"});
        QCOMPARE(reply["status"], "check-failed");
        QVERIFY2(messagesOf(reply, id).contains(words), reply.output.constData());
    }

    void aLaunchThatWouldCrashIsLeftOutAndKept()
    {
        const Scratch folder;
        const Reply reply = profileSubject("wild-at-once", {"--check", "--out", folder.path("out")});
        QCOMPARE(reply["exit_code"], 0);
        VERIFY_CONTAINS(messagesOf(reply, "launch-skipped"), "wild");

        const Reply opened = runClwb({"profile", "--open", folder.path("out"), "--json"});
        QCOMPARE(opened["status"], "check-failed");
        QCOMPARE(opened["findings"][0]["id"], "launch-out-of-bounds");
        const QString source = readTextFile(opened["findings"][0]["file"].toString());
        VERIFY_CONTAINS(source.split(u'\n').value(opened["findings"][0]["line"].toInt() - 1), "void wild");
    }

    void whatWasNotSeenDoesNotPass()
    {
        const Reply binary = profileSubject("binary", {"--check"});
        QCOMPARE(binary["status"], "check-incomplete");
        VERIFY_CONTAINS(messagesOf(binary, "check-incomplete"), "made from a binary");
        VERIFY_CONTAINS(messagesOf(profileSubject("three-launches", {"--check"}), "check-incomplete"), "Only 0 of");
        const Reply idle = profileSubject("decimal-comma", {"--check"});
        QCOMPARE(idle["status"], "check-incomplete");
        VERIFY_CONTAINS(messagesOf(idle, "check-incomplete"), "launched no kernel");
        const Reply gated = profileSubject("reads-behind-event", {"--check"});
        QCOMPARE(gated["status"], "check-incomplete");
        VERIFY_CONTAINS(messagesOf(gated, "check-incomplete"), "not checked for unwritten memory: 1");
    }

    void aRecordingThatIsCutOffDoesNotPass()
    {
        const Scratch folder;
        QCOMPARE(profileSubject("tidy", {"--check", "--out", folder.path("out")})["status"], "ok");
        const QString journal = journalsIn(findRecording(folder.path("out"))).value(0);
        QByteArray bytes = readFile(journal);
        bytes[offsetof(layer::JournalHeader, full)] = 1;
        writeFile(journal, bytes);
        QCOMPARE(runClwb({"profile", "--open", folder.path("out"), "--json"})["status"], "check-incomplete");
    }

    void aCaptureKnowsThatItsOutputHadNoContents()
    {
        const Scratch folder;
        const QString experiment =
            profileSubject("host-reads-unwritten", {"--capture", "evens", "--out", folder.path("out")})["captures"][0]
                .toString();
        const Reply reply =
            runClwb({"run", experiment, "--check", "--json", "--device", "Portable Computing Language"});
        QCOMPARE(reply["status"], "check-failed");
        VERIFY_CONTAINS(messagesOf(reply, "output-unwritten"), "2048 of its 4096 elements, but the host then reads");
    }

    void intelsExtensionFunctionsAreFollowed()
    {
        const QString vendors = qEnvironmentVariable("CLWB_INTEL_VENDORS");
        if (vendors.isEmpty())
            QSKIP("CLWB_INTEL_VENDORS is not set");
        const Scratch folder;
        const Reply reply =
            profileSubject("intel-memory", {"--check", "--capture", "scale", "--out", folder.path("out")},
                           {"OCL_ICD_VENDORS=" + vendors, "LD_LIBRARY_PATH=" + vendors + "/../../../lib"});
        QVERIFY2(reply["status"] == "ok", reply.output.constData());
        QCOMPARE(reply.errors, "sum 16773120.0\n");
        QCOMPARE(itemNamed(reply, "calls", "clEnqueueMemcpyINTEL")["count"], 1);
        QCOMPARE(messagesOf(reply, "arg-unchecked"), "");
        QCOMPARE(runClwb({"run", reply["captures"][0].toString(), "--json"})["verdict"], "correct");
    }
};

QTEST_GUILESS_MAIN(TestProgramCheck)
#include "tst_programcheck.moc"
