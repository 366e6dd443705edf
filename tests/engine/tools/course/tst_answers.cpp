// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/checker.h"
#include "engine/tools/course/course.h"
#include "engine/tools/course/hostcheck.h"
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::course;
using namespace clwb::test;

/// Answers of many shapes, which a model wrote from each lesson's text without seeing its rules. Goals for speed
/// depend on the machine being quiet, so no answer here passes or fails by one.
class TestAnswers : public QObject
{
    Q_OBJECT

    Bench m_bench;
    Course m_course = Course::load();

private slots:
    void areJudgedByWhatTheyDo_data()
    {
        QTest::addColumn<QString>("id");
        for (const Lesson &lesson : std::as_const(m_course.lessons))
            QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }

    void areJudgedByWhatTheyDo()
    {
        QFETCH(QString, id);
        const Lesson &lesson = m_course.lesson(id);
        if (lesson.isHostCode && !hasCompiler())
            QSKIP("there is no C compiler");
        const QDir folder(fixture("answers/" + id));
        QVERIFY(folder.entryList({"right-*"}).size() >= 3 && folder.entryList({"wrong-*"}).size() >= 3);
        Checker checker(m_bench.session, lesson, m_bench.device);
        Session session;
        for (const QFileInfo &file : folder.entryInfoList(QDir::Files)) {
            const LessonResult result = checker.checkResults(session, Answer::read(file.filePath()), {});
            QVERIFY2(result.passed() == file.fileName().startsWith("right-"),
                     qPrintable(file.fileName() + ": " + outcomeReport(result.outcome)));
        }
    }
};

QTEST_GUILESS_MAIN(TestAnswers)
#include "tst_answers.moc"
