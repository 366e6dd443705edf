// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/course/animation.h"
#include "engine/tools/course/authoring.h"
#include "engine/tools/course/hostcheck.h"
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::course;
using namespace clwb::test;

/// Every bundled lesson. Whether a solution reaches a goal for speed depends on the machine being quiet, so that is
/// left to `clwb lesson validate`.
class TestLessons : public QObject
{
    Q_OBJECT

    Bench m_bench;
    Course m_course = Course::load();

private slots:
    void areWhole()
    {
        QVERIFY(m_course.lessons.size() >= 20);
        for (const Lesson &lesson : std::as_const(m_course.lessons)) {
            for (const Finding &flaw : flawsOfTexts(lesson))
                QFAIL(qPrintable(describe(flaw).message));
            QVERIFY2(lesson.prose.parts.value({}).contains("](picture.svg)"), qPrintable(lesson.id));
            QVERIFY2(lesson.prose.hints().size() >= 2 && lesson.cases.size() >= 3, qPrintable(lesson.id));
            const auto readsText = std::mem_fn(&Mistake::readsText);
            QVERIFY2(std::ranges::none_of(lesson.rules + lesson.mistakes, readsText), qPrintable(lesson.id));
            if (!QFile::exists(lesson.accessesPath()))
                continue;
            const inside::AccessRecording recording = inside::loadAccesses(lesson.accessesPath());
            QVERIFY(recording.accessCount() > 0);
            QVERIFY2(recording.sources.value(0).text.isEmpty(), "a recording must not give the solution away");
        }
    }

    void passOnlyRightAnswers_data()
    {
        QTest::addColumn<QString>("id");
        for (const Lesson &lesson : std::as_const(m_course.lessons))
            QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }

    void passOnlyRightAnswers()
    {
        QFETCH(QString, id);
        const Lesson &lesson = m_course.lesson(id);
        if (lesson.isHostCode && !hasCompiler())
            QSKIP("there is no C compiler");
        Checker checker(m_bench.session, lesson, m_bench.device);
        Session session;
        const Answer solution = Answer::read(lesson.solutionPath());
        LessonResult result = checker.checkResults(session, solution, {});
        VERIFY_STATUS(result.outcome, Status::Ok);
        QCOMPARE(result.casesPassed, lesson.cases.size());
        if (checker.isTimed() && !lesson.challenge) {
            checker.checkSpeed(session, solution, result, {});
            QVERIFY2(result.passed() || firstId(result.outcome) == "lesson-goal",
                     qPrintable(outcomeReport(result.outcome)));
            QVERIFY(result.goals.last().starter > 0 && result.goals.last().answer > 0);
        }

        QVERIFY(!checker.checkResults(session, Answer::read(lesson.starterPath()), {}).passed());

        const QMap<QString, QString> wrong = lesson.wrongAnswers();
        QVERIFY(!wrong.isEmpty());
        for (auto answer = wrong.begin(); answer != wrong.end(); ++answer) {
            result = checker.checkResults(session, Answer::read(*answer), {});
            QVERIFY2(!result.passed(), qPrintable(*answer));
            QVERIFY2(result.mistake == answer.key(), qPrintable(result.mistake + ": " + outcomeReport(result.outcome)));
        }
    }

    void gravityDrawsTheBodiesTogether()
    {
        Lesson lesson = m_course.lesson("nbody");
        lesson.animation->frames = 40;
        const auto spread = [&](const QString &path) {
            const Frames frames = animate(m_bench.session, lesson, Answer::read(path), m_bench.device, 1, {});
            const auto size = [](const QList<QPointF> &points) {
                return std::accumulate(points.begin(), points.end(), 0.0,
                                       [](double sum, QPointF p) { return sum + p.manhattanLength(); });
            };
            return size(frames.last()) / size(frames.first());
        };
        QVERIFY(spread(lesson.starterPath()) > 1);
        QVERIFY(spread(lesson.solutionPath()) < 0.9);
    }
};

QTEST_GUILESS_MAIN(TestLessons)
#include "tst_lessons.moc"
