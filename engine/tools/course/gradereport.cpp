// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/tools/course/formulas.h"
#include "engine/tools/course/grading.h"

namespace clwb::course {
namespace {

QString ratiosOf(const LessonResult &result)
{
    QStringList ratios;
    for (const GoalResult &goal : result.goals)
        ratios.append(goal.measure + u' ' + QString::number(goal.ratio(), 'f', 2));
    if (result.share)
        ratios.append("roof-share " + QString::number(*result.share, 'f', 3));
    return ratios.join("; ");
}

QString yesOrNo(bool value)
{
    return value ? QString("yes") : QString("no");
}

/// The lesson's own words for it, or else the kind of failure.
QString causeOf(const Lesson &lesson, const LessonResult &result)
{
    return result.mistake.isEmpty() ? verdictOf(result)
                                    : withoutMarkdown(lesson.prose.parts.value("mistake " + result.mistake));
}

void addAnswers(Article &article, const Course &course, const Grades &grades, const Graded &entry)
{
    for (const QString &id : grades.lessons) {
        if (!entry.results.contains(id))
            continue;
        const LessonResult result = entry.results[id];
        article.subheading(Tr::tr("%1: %2").arg(course.numbered(course.lesson(id)), verdictOf(result)))
            .labelled(Tr::tr("Points"), Tr::tr("%L1 of %L2").arg(entry.points[id]).arg(course.weightOf(id)))
            .labelled(Tr::tr("Cases passed"), Tr::tr("%L1 of %L2").arg(result.casesPassed).arg(result.cases))
            .text(reasonFor(result));
        for (const GoalResult &goal : result.goals)
            article.text(goal.isMet() ? describe(goal.finding()).message : QString());
        article.code(entry.handIn.lessons[id].source.left(Answer::maxBytes));
    }
}

} // namespace

QList<QStringList> scoreTable(const Grades &grades)
{
    QList<QStringList> rows = {QStringList{"student", "file", "score", "out_of"} + grades.lessons +
                               QStringList{"problem"}};
    for (const Graded &entry : grades.entries) {
        QStringList row = {entry.handIn.student, entry.file, QString::number(entry.score),
                           QString::number(grades.fullScore)};
        for (const QString &id : grades.lessons) {
            row.append(entry.points.contains(id) ? QString::number(entry.points[id]) : QString());
        }
        rows.append(row << entry.problem);
    }
    return rows;
}

QList<QStringList> answerTable(const Grades &grades)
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
                         QString::number(entry.points[id]), statusName(result.outcome.status),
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

    article.heading(Tr::tr("Lessons")).table(classTable(course, grades));

    if (!grades.similar.isEmpty())
        article.heading(Tr::tr("Similar answers"))
            .text(Tr::tr(
                "This is only a pointer, and has changed no mark. Honest answers to a small task can be alike."));
    for (const SimilarAnswers &set : grades.similar) {
        constexpr qsizetype mostSideBySide = 3;
        const QStringList students = grades.studentsOf(set);
        QStringList sources;
        for (const qsizetype index : set.entries.mid(0, mostSideBySide))
            sources.append(grades.entries[index].handIn.lessons[set.lesson].source.left(Answer::maxBytes));
        article.subheading(Tr::tr("%1: %2").arg(course.numbered(course.lesson(set.lesson)), students.join("; ")))
            .sideBySide(students.mid(0, mostSideBySide), sources);
    }

    for (const Graded &entry : grades.entries) {
        if (!entry.results.isEmpty())
            article.heading(entry.handIn.student + " (" + entry.file + u')');
        addAnswers(article, course, grades, entry);
    }
    return article;
}

QList<QStringList> classTable(const Course &course, const Grades &grades)
{
    QList<QStringList> rows = {
        {Tr::tr("Lesson"), Tr::tr("Weight"), Tr::tr("Handed in"), Tr::tr("Passed"), Tr::tr("Commonest failure")}};
    for (const QString &id : grades.lessons) {
        qsizetype handedIn = 0;
        QStringList causes;
        for (const Graded &entry : grades.entries) {
            handedIn += entry.results.contains(id) ? 1 : 0;
            if (entry.results.contains(id) && !entry.results[id].passed())
                causes.append(causeOf(course.lesson(id), entry.results[id]));
        }
        const auto commonest = std::ranges::max_element(std::as_const(causes), {},
                                                        [&](const QString &cause) { return causes.count(cause); });
        rows.append({course.numbered(course.lesson(id)), QString::number(course.weightOf(id)),
                     QString::number(handedIn), QString::number(handedIn - causes.size()),
                     causes.isEmpty() ? QString() : QString("%1× %2").arg(causes.count(*commonest)).arg(*commonest)});
    }
    return rows;
}

Article feedbackArticle(const Course &course, const Grades &grades, const Graded &entry)
{
    Article article;
    article.title(Tr::tr("%1: %2").arg(grades.title, entry.handIn.student))
        .labelled(Tr::tr("Score"), Tr::tr("%L1 of %L2").arg(entry.score).arg(grades.fullScore))
        .labelled(Tr::tr("Device"), grades.device.name)
        .text(entry.problem);
    addAnswers(article, course, grades, entry);
    return article;
}

} // namespace clwb::course
