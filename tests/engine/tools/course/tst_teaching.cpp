// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/recorder.h"
#include "engine/tools/course/authoring.h"
#include "engine/tools/course/grading.h"
#include "engine/tools/course/hostcheck.h"
#include "tests/support/bench.h"
#include "tests/support/commandline.h"

#include <QDirIterator>

using namespace clwb;
using namespace clwb::course;
using namespace clwb::test;

class TestTeaching : public QObject
{
    Q_OBJECT

    Bench m_bench;

    QString newCourse(const QString &name) const
    {
        runClwb({"lesson", "new", "twice", "--course", m_bench.folder.path(name)});
        return m_bench.folder.path(name);
    }

    static void edit(const QString &path, const QString &before, const QString &after)
    {
        QVERIFY(readTextFile(path).contains(before));
        writeFile(path, readTextFile(path).replace(before, after).toUtf8());
    }

    /// It claims to have passed.
    QString handIn(const QString &path, const QString &student, const Course &course, const QString &lesson,
                   const QString &source) const
    {
        HandIn{student, course.id, {}, {{lesson, {source, {.passed = true}}}}}.save(m_bench.folder.write(path, {}));
        return m_bench.folder.path(path);
    }

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_bench.folder.path("data").toUtf8()); }

    void validatesANewLessonAndNamesItsFlaws()
    {
        const QString course = newCourse("valid");
        const QStringList validate = {"lesson", "validate", "--course", course, "--json"};
        const Reply fine = runClwb(validate);
        QVERIFY2(fine.exitCode == 0, fine.output);
        QCOMPARE(runClwb({"lesson", "new", "twice", "--course", course}).exitCode, 2);
        QCOMPARE(runClwb({"lesson", "new", "../out", "--course", course}).exitCode, 2);

        writeFile(course + "/twice/wrong-unguarded.cl", readFile(course + "/twice/solution.cl"));
        edit(course + "/twice/text.md", "out: output", "");
        const Reply flawed = runClwb(validate);
        QCOMPARE(flawed["status"].toString(), "check-failed");
        VERIFY_CONTAINS(QString::fromUtf8(flawed.output), "nothing is found wrong with wrong-unguarded.cl");
        VERIFY_CONTAINS(QString::fromUtf8(flawed.output), "no text for {out}");
    }

    void namesWhatIsWrongInALessonsFiles_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "format = 2" << "format = 3" << "Update CL Workbench";
        QTest::newRow("misspelt") << "inside =" << "insides =" << "insides” is not known";
        QTest::newRow("parameter") << "{ N = 64 }" << "{ M = 64 }" << "no parameter M";
        QTest::newRow("expression") << "\"outside\"" << "\"(\"" << "not a regular expression";
        QTest::newRow("words") << "\"unguarded\"" << "\"other\"" << "mistake other";
        QTest::newRow("syntax") << "cases = [" << "cases = [[" << "line ";
    }

    void namesWhatIsWrongInALessonsFiles()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, message);
        const QString folder = createLesson(m_bench.folder.path("flawed"), QString::fromUtf8(QTest::currentDataTag()));
        edit(folder + "/lesson.toml", before, after);
        const QString error = inputErrorOf([&] { Lesson::load(folder); });
        VERIFY_CONTAINS(error, message);
        VERIFY_CONTAINS(error, "lesson.toml");
    }

    void readsTheFirstFormats()
    {
        const Course course = Course::load(fixture("formats/course-v1"));
        QCOMPARE(course.id, "sample");
        QCOMPARE(course.weightOf("twice"), 2.5);
        QCOMPARE(course.lesson("twice").hiddenCases.size(), 1);
        const HandIn sample = HandIn::load(fixture("formats/handin-v1.handin"));
        QCOMPARE(sample.student, "s1001");
        QVERIFY(Checker(m_bench.session, course.lesson("twice"), m_bench.device)
                    .check({m_bench.folder.path("sample.cl"), sample.lessons["twice"].source})
                    .passed());
    }

    void aNewLessonIsInTheTeachersLanguageAlone()
    {
        const QString course = newCourse("Lab 3");
        QCOMPARE(runClwb({"lesson", "new", "mine", "--course", course, "--language", "ru"}).exitCode, 0);
        QCOMPARE(QDir(course + "/mine").entryList({"text*", "starter*"}), QStringList({"starter.cl", "text.md"}));
        const QString text = readTextFile(course + "/mine/text.md");
        QVERIFY(text.contains(QRegularExpression("^# [А-Я]")));
        QVERIFY(!text.contains("Model-translated"));
    }

    void leavesSolutionsOutOfAStudentsCopy()
    {
        const QString course = newCourse("Lab 2");
        m_bench.folder.write("Lab 2/twice/solution.cl~", "backup");
        m_bench.folder.write("Lab 2/grades/scores.csv", "private");
        const QString copy = m_bench.folder.path("copy");
        QCOMPARE(runClwb({"lesson", "student-copy", copy, "--course", course}).exitCode, 0);
        QStringList names;
        for (QDirIterator files(copy, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names.append(files.nextFileInfo().fileName());
        names.sort();
        QCOMPARE(names.join(u' '),
                 "course.toml experiment.clwb lesson.toml picture.svg reference.cl starter.cl text.md");
        QCOMPARE(Course::load(copy).id, Course::load(course).id);
        QCOMPARE(runClwb({"lesson", "student-copy", copy, "--course", course}).exitCode, 2);

        const QString file = m_bench.folder.path("mine.handin");
        const QStringList handOver = {"lesson", "hand-in", "--student", "s 7", "--out", file, "--course", copy};
        const QString answer = runClwb({"lesson", "start", "1", "--course", copy, "--json"})["answer"].toString();
        QCOMPARE(runClwb(handOver).exitCode, 2);
        writeFile(answer, readFile(course + "/twice/solution.cl"));
        QCOMPARE(runClwb({"lesson", "check", "twice", "--course", copy}).exitCode, 0);
        QCOMPARE(runClwb(handOver).exitCode, 0);
        const HandIn made = HandIn::load(file);
        QCOMPARE(made.student, "s 7");
        QCOMPARE(made.lessons["twice"].source, readTextFile(answer));
        QVERIFY(made.lessons["twice"].results.passed);
    }

    void gradesByRunningAgain()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const QString folder = newCourse("graded");
        m_bench.folder.write("graded/course.toml", "format = 1\n[weights]\ntwice = 2.5\n");
        edit(folder + "/twice/experiment.clwb", "timeout = 5", "timeout = 2");
        const Course course = Course::load(folder);
        const QString right = readTextFile(folder + "/twice/solution.cl");
        const auto with = [&](const QString &line) {
            return QString(right).replace("if (i < n)", line + " if (i < n)");
        };
        handIn("in/a/right.handin", "=right<b>", course, "twice", right);
        handIn("in/b.handin", "claims", course, "twice", readTextFile(folder + "/twice/starter.cl"));
        handIn("in/c.handin", "crashes", course, "twice", with("out[(long)n << 38] = 1;"));
        handIn("in/d.handin", "loops", course, "twice", with("while (*(volatile __global float *)in > -9) {}"));
        handIn("in/e.handin", "fits the cases", course, "twice", with("if (n <= 1001)"));
        m_bench.folder.write("in/f.handin", "{\"clwbHandIn\": 1, \"stud");
        handIn("in/g.HANDIN", "last", course, "twice", right);

        const QString out = m_bench.folder.path("grades");
        const Reply reply =
            runClwb({"lesson", "grade", m_bench.folder.path("in"), "--course", folder, "--out", out, "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output);
        QStringList seen;
        for (const auto &student : reply["students"].toArray())
            seen.append(student.toObject()["lessons"].toObject()["twice"].toObject()["status"].toString());
        QCOMPARE(seen, (QStringList{"ok", "wrong-result", "check-failed", "timed-out", "wrong-result", "", "ok"}));
        QCOMPARE(reply["students"][0]["score"].toDouble(), 2.5);
        VERIFY_CONTAINS(reply["students"][5]["problem"].toString(), "not JSON");
        VERIFY_CONTAINS(readTextFile(out + "/scores.csv"), "\"'=right<b>\",\"a/right.handin\",2.5,2.5,2.5,\n");
        VERIFY_CONTAINS(readTextFile(out + "/answers.csv"), "N = 4097");
        VERIFY_CONTAINS(readTextFile(out + "/grades.html"), "=right&lt;b&gt;");
        QVERIFY(!readTextFile(out + "/grades.html").contains("right<b>"));

        QVERIFY2(!reply.output.contains("lesson-results-only"), reply.output);

        m_bench.folder.write("graded/course.toml", "format = 1\n[grading]\ndevice = \"the lab's GPU\"\n");
        QCOMPARE(runClwb({"lesson", "grade", m_bench.folder.path("in"), "--course", folder, "--out", out}).exitCode, 2);
    }

    void findsRacesAndCountsInsideTheSandbox()
    {
        const Course course = Course::load();
        const Lesson &transpose = course.lesson("transpose");
        handIn("races/a.handin", "a", course, transpose.id, readTextFile(transpose.solutionPath()));
        handIn("races/b.handin", "b", course, "matmul",
               readTextFile(course.lesson("matmul").wrongAnswers()["one-barrier"]));
        const Grades grades = gradeFolder(course, m_bench.folder.path("races"), m_bench.device, {}, {});
        VERIFY_STATUS(grades.entries[0].results[transpose.id].outcome, Status::Ok);
        QCOMPARE(grades.entries[0].results[transpose.id].goals.size(), 1);
        QCOMPARE(grades.entries[1].results["matmul"].mistake, "one-barrier");
    }

    void confinesHostPrograms()
    {
        Course course = Course::load();
        course.limits.memoryMiB = 2048;
        if (!hasCompiler() || !Sandbox(course.limits, m_bench.device, {}).isolates())
            QSKIP("this needs a C compiler and bubblewrap");
        const Lesson &lesson = course.lesson("host-buffers");
        const QString neighbour = handIn("host/a.handin", "a", course, lesson.id, readTextFile(lesson.solutionPath()));
        qputenv("TEACHERS_OWN", "1");
        const QString looksRound = QString(R"(#include "lab.h"
            int main(void) {
                size_t bytes = 0;
                char line[256];
                FILE *interfaces = fopen("/proc/net/dev", "r");
                while (interfaces && fgets(line, sizeof line, interfaces))
                    bytes += strstr(line, "eth") || strstr(line, " en") || strstr(line, " wl");
                printf("hand-in %d, solution %d, variable %d, memory %d, network %d", !!fopen("%1", "r"), !!fopen("%2", "r"),
                       !!getenv("TEACHERS_OWN"), !!malloc(3ul << 30), bytes > 0);
                return 1;
            })")
                                       .arg(neighbour, lesson.solutionPath());
        handIn("host/b.handin", "b", course, lesson.id, looksRound);
        Grades grades = gradeFolder(course, m_bench.folder.path("host"), m_bench.device, {}, {});
        VERIFY_STATUS(grades.entries[0].results[lesson.id].outcome, Status::Ok);
        QCOMPARE(grades.entries[1].results[lesson.id].output, "hand-in 0, solution 0, variable 0, memory 0, network 0");

        course.limits.seconds = 1;
        handIn("endless/a.handin", "a", course, lesson.id, "int main(void) { for (;;) {} }");
        grades = gradeFolder(course, m_bench.folder.path("endless"), m_bench.device, {}, {});
        VERIFY_STATUS(grades.entries[0].results[lesson.id].outcome, Status::TimedOut);
    }

    void saysSoWithoutBubblewrap()
    {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", m_bench.folder.path("nowhere").toUtf8());
        const Sandbox sandbox({}, m_bench.device, {});
        qputenv("PATH", path);
        QVERIFY(!sandbox.isolates());
        QCOMPARE(sandbox.finding().severity, Severity::Warning);
        VERIFY_STATUS(Session(sandbox.around(WorkerSpec::local())).warmUp(m_bench.device), Status::Ok);
    }
};

QTEST_GUILESS_MAIN(TestTeaching)
#include "tst_teaching.moc"
