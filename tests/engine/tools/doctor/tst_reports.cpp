// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/checkupviews.h"
#include "tests/support/commandline.h"
#include "tests/support/doctor.h"

using namespace clwb;
using namespace clwb::test;

/// Saving, opening and comparing reports, and the doctor's commands.
class TestReports : public QObject
{
    Q_OBJECT

    Scratch m_folder;

private slots:
    void namesAreRemoved()
    {
        Evidence evidence = recorded("icd-stray-bytes");
        evidence.user = "student7";
        evidence.host = "seat14.lab.example";
        evidence.home = "/nfs/y2/student7";
        evidence.variables = {{"LD_LIBRARY_PATH", "/nfs/y2/student7/lib:/home/tutor/lib:/scratch/student7_old"}};
        evidence.drivers[0].source = "/nfs/y2/student7/seat14/pocl.icd";
        Checkup checkup = Checkup::of(evidence);
        checkup.label = "seat14";
        VERIFY_CONTAINS(articleOf(checkup).toText(), "student7@seat14");
        for (const QString &name : QStringList{"r.json", "r.md", "r.HTML"}) {
            saveCheckup(m_folder.path(name), checkup.anonymous());
            const QString text = readTextFile(m_folder.path(name));
            QVERIFY2(!text.contains("student7") && !text.contains("tutor") && !text.contains("seat14/"),
                     qPrintable(text));
            QVERIFY(text.contains("/home/USER/HOST/pocl.icd") && text.contains("seat14"));
        }
        // An account named like a part of OpenCL does not spoil the report.
        checkup.evidence.user = "pocl";
        QCOMPARE(checkup.anonymous().evidence.drivers[0].library, "libpocl.so.2");
    }

    void textStaysText()
    {
        const Article article = Article().title("<b>1*2*3</b>").table({{"a"}, {"x|y\nz"}}).command("a ``` <i>\x1B[2J");
        QCOMPARE(article.toMarkdown(),
                 "# \\<b\\>1\\*2\\*3\\</b\\>\n\n| a |\n|---|\n| x\\|y z |\n\n````\na ``` <i>[2J\n````\n");
        QVERIFY(!article.toHtml().contains("<b>") && !article.toHtml(true).contains("<i>") &&
                !article.toText().contains(u'\x1B'));
    }

    void opensFormatVersion1()
    {
        const QString path = fixture("formats/report-v1.json");
        const Checkup checkup = Checkup::load(path);
        QCOMPARE(checkup.label, "sample");
        QCOMPARE(faultsIn(checkup.findings), "icd-library-missing");
        QCOMPARE(checkup.evidence.workingDevices().size(), 1);
        // All that it held is still read.
        const std::function<bool(const QJsonValue &, const QJsonValue &)> holds = [&](const QJsonValue &now,
                                                                                      const QJsonValue &then) {
            const QStringList keys = then.toObject().keys();
            bool same = then.isObject() || then.isArray() || now == then;
            for (const QString &key : keys)
                same = same && (key == "version" || holds(now[key], then[key]));
            for (qsizetype index = 0; index < then.toArray().size(); ++index)
                same = same && holds(now[index], then[index]);
            return same;
        };
        QVERIFY(holds(checkup.toJson(), QJsonDocument::fromJson(readFile(path)).object()));
    }

    void saysWhyAFileIsNoReport()
    {
        const auto errorFor = [&](const QByteArray &contents) {
            return inputErrorOf([&] { Checkup::load(m_folder.write("x.json", contents)); });
        };
        VERIFY_CONTAINS(errorFor("# OpenCL report"), "not JSON");
        VERIFY_CONTAINS(errorFor("{}"), "not a report");
        const QByteArray good = readFile(fixture("doctor/healthy.json"));
        VERIFY_CONTAINS(errorFor(QByteArray(good).replace("\"version\":1", "\"version\":2")), "format 2");
        QCOMPARE(errorFor("\xEF\xBB\xBF" + good + "\r\n"), "");
    }

    void examinesSavesAndCompares()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const Reply healthy =
            runClwb({"doctor", "--json", "--label", "here", "--save", m_folder.write("lab/pc10.json", "")});
        QCOMPARE(healthy.exitCode, 0);
        QCOMPARE(healthy["platforms"][0]["devices"][0]["id"], "0:0");
        QVERIFY(healthy["chain"][0]["broken"].isNull());
        QCOMPARE(healthy["report"]["evidence"]["host"], "HOST");

        environment.insert("OCL_ICD_VENDORS", QFileInfo(m_folder.write("vendors/a.icd", "libgone.so\n")).path());
        environment.remove("OCL_ICD_FILENAMES");
        const Reply broken = runClwb({"doctor", "--json"}, {}, environment);
        QCOMPARE(broken.exitCode, 1);
        QCOMPARE(broken["status"], "no-device");
        QCOMPARE(broken["platforms"], QJsonArray());
        QCOMPARE(broken["findings"][0]["id"], "icd-library-missing");
        QCOMPARE(broken["findings"][0]["certainty"], "proven");
        QCOMPARE(broken["chain"][0]["broken"], "library");

        const QString there = m_folder.write("lab/pc9.json", broken.output);
        const QString comparison =
            QString::fromUtf8(runClwb({"doctor", "--open", m_folder.path("lab/pc10.json"), "--compare", there}).output);
        QVERIFY2(comparison.contains("Found only on pc9") && comparison.contains("OCL_ICD_VENDORS") &&
                     !comparison.contains("Kernel"),
                 qPrintable(comparison));

        m_folder.write("lab/notes.json", "[]");
        const Reply table =
            runClwb({"doctor", "--open", m_folder.path("lab"), "--json", "--save", m_folder.path("lab.md")});
        QCOMPARE(table["machines"][0]["label"], "pc9");
        QCOMPARE(table["machines"][1]["works"], true);
        QCOMPARE(table["unreadable"].toArray().size(), 1);
        VERIFY_CONTAINS(readTextFile(m_folder.path("lab.md")), "| pc9 | does not work | icd-library-missing");
    }

    void explainFollowsTheContract()
    {
        const Reply reply = runClwb({"explain", "-1001", "--json"});
        QCOMPARE(reply.exitCode, 0);
        QCOMPARE(reply["code"], -1001);
        QCOMPARE(reply["name"], "CL_PLATFORM_NOT_FOUND_KHR");
        QCOMPARE(reply["causes"][4]["id"], "env-vendors-override");
        QCOMPARE(runClwb({"--json", "explain", "CL_INVALID_PLATFORM"})["code"], -32);
        QCOMPARE(runClwb({"explain", "-", "--json"}, "clCreateBuffer failed: -61\n")["causes"][0]["id"],
                 "buffer-bad-size");
        const Reply unknown = runClwb({"explain", "-25", "--json"});
        QCOMPARE(unknown.exitCode, 2);
        QVERIFY(unknown["code"].isNull() && unknown["name"].isNull());
        QCOMPARE(
            runClwb({"doctor", "--experiment", "profiling-not-enabled", "--json"})["experiments"][0]["wrong"]["code"],
            -7);
    }
};

QTEST_GUILESS_MAIN(TestReports)
#include "tst_reports.moc"
