// SPDX-License-Identifier: GPL-3.0-or-later
// What comes from a learning platform, and what goes back to it.
#include "engine/base/zipfile.h"
#include "engine/tools/course/authoring.h"
#include "engine/tools/course/similarity.h"
#include "engine/tools/course/submissions.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::course;
using namespace clwb::test;

class TestGrading : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    QString m_lesson = createLesson(m_folder.path("lab"), "twice");
    Course m_course = Course::load(m_folder.path("lab"));
    QString m_right = readTextFile(m_lesson + "/solution.cl");

    QByteArray handIn(const QString &student, const QString &source) const
    {
        const QString path = m_folder.write("made.handin", {});
        HandIn{student, m_course.id, {}, {{"twice", {source}}}}.save(path);
        return readFile(path);
    }

    Reply grade(const OutputFiles &files, const QString &out, const QStringList &options = {}) const
    {
        return runClwb(QStringList{"lesson", "grade", m_folder.write("class.zip", zipOf(files)), "--course",
                                   m_course.folder, "--out", m_folder.path(out), "--json"} +
                       options);
    }

    QList<Submission> read(const OutputFiles &files, const QByteArray &roster = {}) const
    {
        return readSubmissions(m_course, m_folder.write("class.zip", zipOf(files)),
                               roster.isEmpty() ? QString() : m_folder.write("roster.csv", roster));
    }

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_folder.path("data").toUtf8()); }

    void moodlesZipBecomesItsWorksheetAndFeedback()
    {
        const Reply reply =
            grade({{"Student A_11_assignsubmission_file/a.handin", handIn("Student B", m_right + "// only A's")},
                   {"Student B_12_assignsubmission_file/b.handin", handIn("b", QString(m_right).replace("2.0", "3.0"))},
                   {"Student C_13_assignsubmission_file/essay.pdf", "%PDF"}},
                  "moodle");
        QVERIFY2(reply.exitCode == 0, reply.output);
        const QString sheet = readTextFile(m_folder.path("moodle/moodle.csv")).remove(u'"');
        VERIFY_CONTAINS(sheet, "Participant 11,Student A,1,\nParticipant 12,Student B,0,\nParticipant 13,Student C,,");
        const ZipReader feedback(readFile(m_folder.path("moodle/feedback.zip")));
        QCOMPARE(feedback.nameOf(1), "Student B_12_assignsubmission_file_feedback.html");
        const QByteArray second = feedback.read(1, 1 << 20);
        QVERIFY(second.contains("3.0f") && !second.contains("only A") && !second.contains("Student A"));
    }

    void canvasZipBecomesItsGradebookWithPartialCredit()
    {
        const QString roster = m_folder.write("canvas.csv", "Student,ID,SIS User ID,SIS Login ID,Section\n"
                                                            "Points Possible,,,,\n\"A, Student\",21,u21,sa,Lab\n"
                                                            "\"B, Student\",22,u22,sb,Lab\n");
        const OutputFiles files = {
            {"astudent_LATE_21_900_a.handin", handIn("a", QString(m_right).replace("i < n", "i < n && n > 1"))}};
        const Reply reply = grade(files, "canvas", {"--roster", roster, "--partial"});
        const double score = reply["students"][0]["score"].toDouble();
        QVERIFY2(score > 0.5 && score < 1, reply.output);
        VERIFY_CONTAINS(readTextFile(m_folder.path("canvas/canvas.csv")).remove(u'"'),
                        QString("A, Student,21,u21,sa,Lab,%1\nB, Student,22,u22,sb,Lab,\n").arg(score));
        QCOMPARE(grade(files, "whole")["students"][0]["score"], 0);
    }

    void aRosterIsReadAsPeopleSaveIt()
    {
        for (const QByteArray &roster : QByteArrayList{"Name,Id\nStudent A,s1\nStudent B,s2\n",
                                                       "\xEF\xBB\xBFLab 3\r\n\r\nID;NAME\r\nS1;Student A\r\n;\r\ns2;"
                                                       "Student B\r\n"}) {
            const QList<Submission> entries = read({{"x.handin", handIn("s1", m_right)}}, roster);
            QCOMPARE(entries.size(), 2);
            QCOMPARE(entries[0].handIn.student, "Student A");
            QCOMPARE(entries[1].problem, "Nothing was handed in.");
        }
        VERIFY_CONTAINS(inputErrorOf([&] { read({{"x.handin", handIn("s1", m_right)}}, "1,2\n"); }), "is no roster");
    }

    void hostilePathsAndSizesAreRefused()
    {
        const QByteArray fine = handIn("a", m_right);
        const QList<Submission> entries = read({{"../up.handin", fine},
                                                {"/root.handin", fine},
                                                {"huge.handin", QByteArray(maxTextFileBytes + 1, ' ')},
                                                {"z.handin", fine}});
        QCOMPARE(entries.size(), 4);
        for (const Submission &entry : entries) {
            QCOMPARE(entry.isRead, entry.file == "z.handin");
            QCOMPARE(entry.problem.isEmpty(), entry.isRead);
        }
    }

    void gradescopeGetsAnAutograderAndItsResults()
    {
        const QString results = m_folder.path("results.json");
        QCOMPARE(grade({{"a.handin", handIn("a", m_right)}}, "scope", {"--gradescope", results}).exitCode, 0);
        const QJsonDocument json = QJsonDocument::fromJson(readFile(results));
        QCOMPARE(json["score"], 1);
        QCOMPARE(json["tests"][0]["max_score"], 1);

        const QString path = m_folder.path("autograder.zip");
        QCOMPARE(runClwb({"lesson", "autograder", path, "--course", m_course.folder, "--package",
                          m_folder.write("any.deb", "!<arch>")})
                     .exitCode,
                 0);
        const ZipReader zip(readFile(path));
        QStringList names;
        for (qsizetype index = 0; index < zip.count(); ++index)
            names.append(zip.nameOf(index));
        for (const char *name : {"setup.sh", "run_autograder", "package.deb", "course/twice/lesson.toml"})
            QVERIFY2(names.contains(QLatin1StringView(name)), name);
    }

    void similarAnswersAreFoundWhateverTheirNamesAndComments()
    {
        const Course bundled = Course::load();
        const Lesson &lesson = bundled.lesson("matmul");
        const QString starter = readTextFile(lesson.starterPath());
        const QString solution = readTextFile(lesson.solutionPath());
        const QString copied = "// my own work\n" + QString(solution)
                                                        .replace(QRegularExpression("//.*"), "")
                                                        .replace(QRegularExpression(R"(\b(sum|row|k)\b)"), "my_\\1")
                                                        .simplified();
        const QString other = readTextFile(fixture("answers/matmul/right-short-last-step.cl"));
        QCOMPARE(findSimilar({starter, solution, other, copied, starter}, starter), (QList<QList<qsizetype>>{{1, 3}}));
        QCOMPARE(findSimilar(QStringList(30, solution), starter).value(0).size(), 30);
        QVERIFY(findSimilar({m_right, m_right}, readTextFile(m_lesson + "/starter.cl")).isEmpty());
    }

    void validationWarnsOfAReferenceThatPassesAndOfRulesOnText()
    {
        const QString folder = createLesson(m_folder.path("open"), "twice");
        writeFile(folder + "/reference.cl", QString(m_right).replace("twice", "reference").toUtf8());
        const QString experiment = readTextFile(folder + "/experiment.clwb");
        writeFile(folder + "/experiment.clwb", experiment.section("\n# It runs along", 0, 0).toUtf8() +
                                                   "[[reference.steps]]\nkernel = 'reference'\nglobal = 'N'\n"
                                                   "arguments = { n = 'N' }\n");
        VERIFY_CONTAINS(QString::fromUtf8(runClwb({"lesson", "validate", "--course", folder + "/..", "--json"}).output),
                        "passes as an answer");
        const QString old = m_folder.path("old/twice/");
        for (const QFileInfo &file : QDir(fixture("formats/course-v1/twice")).entryInfoList(QDir::Files))
            m_folder.write("old/twice/" + file.fileName(), readFile(file.filePath()));
        writeFile(old + "solution.cl", m_right.toUtf8());
        writeFile(old + "lesson.toml", readFile(old + "lesson.toml") + "\n[[rules]]\nid = 'loop'\nhas = 'while'\n");
        writeFile(old + "text.md", readFile(old + "text.md") + "\n<!-- mistake loop -->\nNo loop is needed.\n");
        VERIFY_CONTAINS(QString::fromUtf8(runClwb({"lesson", "validate", "--course", old + "..", "--json"}).output),
                        "is judged by the answer's text");
    }
};

QTEST_GUILESS_MAIN(TestGrading)
#include "tst_grading.moc"
