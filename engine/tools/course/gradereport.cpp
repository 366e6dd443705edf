// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/tools/course/grading.h"

namespace clwb::course {
namespace {

/// The first error, and the likely mistake.
QString reasonFor(const LessonResult &result)
{
    constexpr qsizetype longest = 400;
    QStringList reasons;
    for (const Finding &finding : result.outcome.findings) {
        if ((reasons.isEmpty() && finding.severity == Severity::Error) || finding.is<LessonMistake>() ||
            finding.is<LessonResultsOnly>())
            reasons.append(describe(finding).message.left(longest));
    }
    return reasons.join(u' ');
}

QString ratiosOf(const LessonResult &result)
{
    QStringList ratios;
    for (const GoalResult &goal : result.goals)
        ratios.append(goal.measure + u' ' + QString::number(goal.ratio(), 'f', 2));
    return ratios.join("; ");
}

QString yesOrNo(bool value)
{
    return value ? QString("yes") : QString("no");
}

} // namespace

QList<QStringList> scoreTable(const Course &course, const Grades &grades)
{
    QList<QStringList> rows = {QStringList{"student", "file", "score", "out_of"} + grades.lessons +
                               QStringList{"problem"}};
    for (const Graded &entry : grades.entries) {
        QStringList row = {entry.handIn.student, entry.file, QString::number(entry.score),
                           QString::number(grades.fullScore)};
        for (const QString &id : grades.lessons) {
            row.append(!entry.results.contains(id)
                           ? QString()
                           : QString::number(entry.results[id].passed() ? course.weightOf(id) : 0));
        }
        rows.append(row << entry.problem);
    }
    return rows;
}

QList<QStringList> answerTable(const Course &course, const Grades &grades)
{
    QList<QStringList> rows = {{"student", "file", "lesson", "passed", "points", "status", "cases_passed", "cases",
                                "ratios", "device", "claimed_passed", "hints", "reason"}};
    for (const Graded &entry : grades.entries) {
        for (const QString &id : grades.lessons) {
            if (!entry.results.contains(id))
                continue;
            const LessonResult result = entry.results[id];
            const LessonProgress claimed = entry.handIn.lessons[id].results;
            rows.append({entry.handIn.student, entry.file, id, yesOrNo(result.passed()),
                         QString::number(result.passed() ? course.weightOf(id) : 0), statusName(result.outcome.status),
                         QString::number(result.casesPassed), QString::number(result.cases), ratiosOf(result),
                         grades.device.name, yesOrNo(claimed.passed), QString::number(claimed.hints),
                         reasonFor(result)});
        }
    }
    return rows;
}

Article gradeArticle(const Course &course, const Grades &grades)
{
    Article article;
    article.title(Tr::tr("Grades: %1").arg(grades.title))
        .labelled(Tr::tr("Device"), grades.device.name)
        .labelled(Tr::tr("Seed of the inputs"), QString::number(grades.seed))
        .text(describe(grades.sandbox).message);
    for (const Finding &gap : grades.gaps)
        article.text(describe(gap).message);

    QList<QStringList> scores = {{Tr::tr("Student"), Tr::tr("Score"), Tr::tr("File"), Tr::tr("Problem")}};
    for (const Graded &entry : grades.entries) {
        scores.append({entry.handIn.student, Tr::tr("%L1 of %L2").arg(entry.score).arg(grades.fullScore), entry.file,
                       entry.problem});
    }
    article.heading(Tr::tr("Scores")).table(scores);

    QList<QStringList> lessons = {{Tr::tr("Lesson"), Tr::tr("Weight"), Tr::tr("Handed in"), Tr::tr("Passed")}};
    for (const QString &id : grades.lessons) {
        const auto count = [&](bool passed) {
            return QString::number(std::ranges::count_if(grades.entries, [&](const Graded &entry) {
                return entry.results.contains(id) && (!passed || entry.results[id].passed());
            }));
        };
        lessons.append(
            {course.numbered(course.lesson(id)), QString::number(course.weightOf(id)), count(false), count(true)});
    }
    article.heading(Tr::tr("Lessons")).table(lessons);

    for (const Graded &entry : grades.entries) {
        if (!entry.results.isEmpty())
            article.heading(entry.handIn.student + " (" + entry.file + u')');
        for (const QString &id : grades.lessons) {
            if (!entry.results.contains(id))
                continue;
            const LessonResult result = entry.results[id];
            const QString verdict = result.passed() ? Tr::tr("passed") : describe(result.outcome.status);
            article.subheading(Tr::tr("%1: %2").arg(course.numbered(course.lesson(id)), verdict))
                .text(reasonFor(result));
            for (const GoalResult &goal : result.goals)
                article.text(goal.isMet() ? describe(goal.finding()).message : QString());
            article.code(entry.handIn.lessons[id].source.left(Answer::maxBytes));
        }
    }
    return article;
}

} // namespace clwb::course
