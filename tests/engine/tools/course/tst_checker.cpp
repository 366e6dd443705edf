// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/language.h"
#include "engine/tools/course/authoring.h"
#include "engine/tools/course/formulas.h"
#include "engine/tools/course/studentwork.h"
#include "tests/support/bench.h"
#include "tests/support/commandline.h"

#include <QStandardPaths>

using namespace clwb;
using namespace clwb::course;
using namespace clwb::test;

class TestChecker : public QObject
{
    Q_OBJECT

    Bench m_bench;
    Course m_course = Course::load();

    QString solutionOf(const QString &id) const { return readTextFile(m_course.lesson(id).solutionPath()); }

    LessonResult check(const Lesson &lesson, const QString &text)
    {
        return Checker(m_bench.session, lesson, m_bench.device).check({m_bench.folder.path("answer.cl"), text});
    }

    static BufferData integers(const QList<int> &values)
    {
        BufferData data = BufferData::forNumbers(DataType::vector(Scalar::Int), values.size());
        for (qsizetype index = 0; index < values.size(); ++index)
            data.setNumber(index, qint64{values[index]});
        return data;
    }

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_bench.folder.path("data").toUtf8()); }

    void followsTheContract()
    {
        const Reply list = runClwb({"lesson", "list", "--json"});
        QCOMPARE(list.exitCode, 0);
        QCOMPARE(list["lessons"].toArray().size(), m_course.lessons.size());
        QCOMPARE(list["lessons"][0]["id"].toString(), "first-kernel");
        QCOMPARE(list["lessons"][0]["title"].toString(), "Your first kernel");

        const Lesson &lesson = m_course.lesson("guards");
        const QByteArray fromWindows = "\xEF\xBB\xBF" + solutionOf("guards").toUtf8().replace("\n", "\r\n");
        const Reply right =
            runClwb({"lesson", "check", "Guards", m_bench.folder.write("my answer.cl", fromWindows), "--json"});
        QCOMPARE(right.exitCode, 0);
        QCOMPARE(right["passed"], QJsonValue(true));
        QVERIFY(StudentWork(m_course).progress()["guards"].passed);

        const Reply wrong = runClwb({"lesson", "check", "guards", lesson.starterPath(), "--json"});
        QCOMPARE(wrong.exitCode, 1);
        QCOMPARE(wrong["status"].toString(), "wrong-result");
        QCOMPARE(wrong["passed"], QJsonValue(false));
        QCOMPARE(wrong["mismatch"]["index"].toInt(), 1000);
        QCOMPARE(wrong["mistake"].toString(), "unguarded");
        QVERIFY(StudentWork(m_course).progress()["guards"].passed);

        for (const QStringList &arguments : {QStringList{"nothing", lesson.starterPath()}, {"guards", "absent.cl"}}) {
            const Reply bad = runClwb(QStringList{"lesson", "check", "--json"} + arguments);
            QCOMPARE(bad.exitCode, 2);
            QCOMPARE(bad["passed"], QJsonValue(false));
        }
    }

    void drawsNewInputsForEachCheck()
    {
        const Lesson &lesson = m_course.lesson("first-kernel");
        const auto expected = [&](quint32 seed) {
            return Trial::prepare(m_bench.session, lesson, lesson.cases[0], m_bench.device, seed, {})
                .expected["c"]
                .bytes;
        };
        QCOMPARE(expected(1), expected(1));
        QVERIFY(expected(1) != expected(2));
        QVERIFY(CheckOptions().seed != CheckOptions().seed);
    }

    void namesThePatternOfWrongElements_data()
    {
        QTest::addColumn<QList<int>>("actual");
        QTest::newRow("nothing") << QList{0, 0, 0, 0, 0, 0, 0, 0, 0};
        QTest::newRow("outside") << QList{3, 8, 4, 9, 5, 7, 2, 6, 1};
        QTest::newRow("tail") << QList{3, 8, 4, 9, 5, 0, 0, 0, 0};
        QTest::newRow("unwritten") << QList{3, 0, 4, 0, 5, 0, 2, 0, 0};
        QTest::newRow("shifted") << QList{0, 3, 8, 4, 9, 5, 7, 2, 6};
        QTest::newRow("scaled") << QList{6, 16, 8, 18, 10, 14, 4, 12, 0};
        QTest::newRow("permuted") << QList{6, 2, 7, 5, 9, 4, 8, 3, 0};
        QTest::newRow("first-group") << QList{3, 8, 4, 9, 3, 8, 4, 9, 0};
        QTest::newRow("too-small") << QList{2, 5, 1, 1, 5, 7, 2, 6, 0};
    }

    void namesThePatternOfWrongElements()
    {
        QFETCH(QList<int>, actual);
        const Trial trial{{}, {{"out", integers(QList<int>(9))}}, {{"out", integers({3, 8, 4, 9, 5, 7, 2, 6, 0})}}};
        const std::optional<Mismatch> found = Mismatch::find("out", integers(actual), trial, {}, 4);
        QVERIFY(found);
        QCOMPARE(found->cause.has_value(), *QTest::currentDataTag() != 0);
        QCOMPARE(found->pattern(), QString::fromUtf8(QTest::currentDataTag()));
        const auto first = std::ranges::find(found->rows, true, &Mismatch::Row::wrong);
        QVERIFY(first->actual != first->expected);
    }

    void aStarterTakesTranslatedComments()
    {
        QVERIFY(!withComments("// one\n", "eins\n\nzwei\n"));
        QCOMPARE(withComments("// set N = 1\nint a; // one\nint b;\n    // two\n", "eins\n \nzwei,\nlang\n"),
                 "// set N = 1\nint a; // eins\nint b;\n    // zwei,\n    // lang\n");
    }

    void refusesAnswersThatChangeTheRules()
    {
        const Lesson &first = m_course.lesson("first-kernel");
        const QString solution = solutionOf(first.id);
        QCOMPARE(firstId(check(first, "#include \"" + first.solutionPath() + "\"\n").outcome), "lesson-include");
        QCOMPARE(firstId(check(first, QString(solution).replace("float *c", "int *c")).outcome), "lesson-signature");
        QCOMPARE(firstId(check(first, QString(solution).replace("*c", "*d").replace("c[", "d[")).outcome),
                 "lesson-signature");
        VERIFY_STATUS(check(first, "").outcome, Status::InvalidLaunch);
        VERIFY_STATUS(check(first, "// set N = 1\n" + solution).outcome, Status::Ok);

        const Lesson &transfers = m_course.lesson("transfers");
        const Outcome outcome = check(transfers, solutionOf(transfers.id) + "// set N = 1\n").outcome;
        QCOMPARE(firstId(outcome), "lesson-setting");
        VERIFY_CONTAINS(describe(outcome.findings[0]).message, "memory");
    }

    void holdsAnAnswerToItsGoalForSpeed()
    {
        const QString folder = createLesson(m_bench.folder.path("speed"), "speed");
        Lesson lesson = Lesson::load(folder);
        const QString solution = readTextFile(lesson.solutionPath());
        lesson.goals = {{"kernel-time", 1e6}};
        writeFile(lesson.starterPath(), QString(solution).replace("2.0f * in[i]", "in[i] + in[i]").toUtf8());

        // Nothing is a million times as fast, the solution included.
        LessonResult result = check(lesson, solution);
        QVERIFY(result.goals.value(0).wanted < 1e6);
        QCOMPARE(std::ranges::count(result.outcome.findings, QString("lesson-goal-lowered"), &Finding::id), 1);

        QFile::remove(lesson.solutionPath());
        result = check(lesson, solution);
        VERIFY_STATUS(result.outcome, Status::CheckFailed);
        QCOMPARE(firstId(result.outcome), "lesson-goal");
        QCOMPARE(result.casesPassed, result.cases);
    }

    void saysWhatItCannotCheckWithoutTools()
    {
        QDir().mkpath(m_bench.folder.path("bin"));
        QVERIFY(QFile::link(QStandardPaths::findExecutable("ld"), m_bench.folder.path("bin/ld")));
        QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
        bare.insert("PATH", m_bench.folder.path("bin"));
        bare.remove("CC");
        const auto checkBare = [&](const QString &id, const QString &path) {
            return runClwb({"lesson", "check", id, path, "--json"}, {}, bare);
        };
        const Lesson &lesson = m_course.lesson("bank-conflicts");
        const Reply right = checkBare(lesson.id, lesson.solutionPath());
        QCOMPARE(right["passed"], QJsonValue(false));
        QCOMPARE(right["status"], "check-incomplete");
        VERIFY_CONTAINS(QString::fromUtf8(right.output), "only results were checked");
        QCOMPARE(checkBare(lesson.id, lesson.starterPath())["passed"], QJsonValue(false));

        const Reply host = checkBare("host-buffers", m_course.lesson("host-buffers").solutionPath());
        QCOMPARE(host["passed"], QJsonValue(false));
        QCOMPARE(host["findings"][0]["id"].toString(), "lesson-no-compiler");
    }

    void keepsAStudentsWork()
    {
        const StudentWork work(m_course);
        const Lesson &lesson = m_course.lesson("reduction");
        work.start(lesson);
        writeFile(work.answerPath(lesson), solutionOf(lesson.id).toUtf8());
        work.start(lesson);
        const RunRecord record = m_bench.session.run({Experiment::load(work.experimentPath(lesson)), m_bench.device});
        QCOMPARE(record.verdict, Verdict::Correct);

        const QString progress = m_bench.folder.path("data/clworkbench/courses/opencl/progress.json");
        writeFile(progress, readFile(fixture("formats/progress-v1.json")));
        QVERIFY(work.progress()["timing"].passed);
        QCOMPARE(work.progress()["timing"].hints, 1);
        QCOMPARE(work.tickOf(m_course.lesson("timing"), work.progress()["timing"], "any text"), Tick::Passed);
    }

    void aTickBelongsToTheTextThatPassedAndACorrectionArrives()
    {
        const QString folder = createLesson(m_bench.folder.path("corrected"), "twice");
        const QString solution = readTextFile(folder + "/solution.cl");
        const Course before = Course::load(folder + "/..");
        const Lesson &lesson = before.lesson("twice");
        const StudentWork work(before);
        work.start(lesson);
        writeFile(work.answerPath(lesson), solution.toUtf8());
        work.noteCheck(lesson, Answer::read(work.answerPath(lesson)), check(lesson, solution), m_bench.device);
        const LessonProgress progress = work.progress()["twice"];
        QCOMPARE(progress.passedText, solution);
        QCOMPARE(work.tickOf(lesson, progress), Tick::Passed);
        QCOMPARE(work.tickOf(lesson, progress, QString(solution).replace("2.0f", "3.0f")), Tick::EditedSince);

        writeFile(folder + "/reference.cl", readFile(folder + "/reference.cl").replace("in[i] + in[i]", "3 * in[i]"));
        const Lesson corrected = Lesson::load(folder);
        work.start(corrected);
        QCOMPARE(work.tickOf(corrected, progress), Tick::LessonChanged);
        QCOMPARE(readTextFile(work.answerPath(corrected)), solution);
        QCOMPARE(m_bench.session.run({Experiment::load(work.experimentPath(corrected)), m_bench.device}).verdict,
                 Verdict::Wrong);
    }

    void givesTheSmallestFailingCaseAsAnExperiment()
    {
        const Lesson &lesson = m_course.lesson("first-kernel");
        const QString wrong = readTextFile(fixture("answers/first-kernel/wrong-local-id.cl"));
        const LessonResult result = check(lesson, wrong);
        QVERIFY(result.smallestFailure);
        const StudentWork work(m_course);
        work.start(lesson);
        writeFile(work.answerPath(lesson), wrong.toUtf8());
        QCOMPARE(m_bench.session.run({work.experimentOf(lesson, result.smallestFailure), m_bench.device}).verdict,
                 Verdict::Wrong);
    }

    void aChallengeGivesNoMarksForTheStartersSpeed()
    {
        Checker checker(m_bench.session, m_course.lesson("softmax"), m_bench.device);
        const double full = m_course.lesson("softmax").challenge.value_or(Challenge()).fullShare;
        const auto credit = [&](double share) {
            return checker.creditFor({.cases = 1, .share = share, .starterShare = full / 2}, false, {});
        };
        QCOMPARE((QList{credit(full / 2), credit(0.75 * full), credit(2 * full)}), (QList{0.0, 0.5, 1.0}));
    }

    void writesFormulasAsText()
    {
        QCOMPARE(withoutMarkdown("`a * b` is *not* [this](show:x)"), "a * b is not this");
        QCOMPARE(withFormulas(R"($\sum_i x_i^2 \le \frac{a + b}{\sqrt{n}}$)", false), "∑ᵢ xᵢ² ≤ (a + b) / √n");
        for (const QString &plain : QStringList{"`$a_i$`", "$5 or $6", "a $ b $ c"})
            QCOMPARE(withFormulas(plain, false), plain);
    }

    // Last, since a language stays installed.
    void fallsBackToEnglishPartByPart()
    {
        const QString folder = createLesson(m_bench.folder.path("languages"), "twice");
        writeFile(folder + "/text.ru.md",
                  QString("<!-- Model-translated from English 1a2b3c4d -->\r\n# Удвоение\r\n\r\n<!-- Task "
                          "-->\r\nУдвойте.\r\n<!-- picture -->\r\nin：вход <1>\r\n")
                      .toUtf8());
        installLanguage("ru");
        const Lesson lesson = Lesson::load(folder);
        QCOMPARE(lesson.prose.title, QString("Удвоение"));
        QCOMPARE(lesson.prose.parts["task"], QString("Удвойте."));
        VERIFY_CONTAINS(lesson.prose.hints().value(0), "more work-items");
        VERIFY_CONTAINS(lesson.picture(), QString("вход &lt;1&gt;"));
        VERIFY_CONTAINS(lesson.picture(), ">output<");
        const Reply texts = runClwb({"lesson", "validate", "--texts", "--course", folder + "/..", "--json"});
        VERIFY_CONTAINS(QString::fromUtf8(texts.output), "text.ru.md does not have the same parts");
    }
};

QTEST_GUILESS_MAIN(TestChecker)
#include "tst_checker.moc"
