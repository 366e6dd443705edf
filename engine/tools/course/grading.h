// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/tools/course/submissions.h"

namespace clwb::course {

struct Graded : Submission {
    QMap<QString, LessonResult> results; ///< by lesson, for those that it answers, as is the next
    QMap<QString, double> points;
    double score = 0;
    bool isComplete = true; ///< false if an answer lacks marks only because a check was skipped
};

/// A pointer for the teacher, which never changes a mark.
struct SimilarAnswers {
    QString lesson;
    QList<qsizetype> entries;
};

struct Grades {
    QString title;
    Device device;
    quint32 seed = 0;
    Finding sandbox;
    bool isolated = false;
    bool isComplete = true; ///< as all its entries are
    QList<Finding> gaps;    ///< what this machine could not check
    QStringList lessons;
    double fullScore = 0;
    QList<Graded> entries;
    QList<SimilarAnswers> similar;

    QStringList studentsOf(const SimilarAnswers &set) const;
};

struct GradingOptions {
    QStringList lessons; ///< by default all
    int jobs = 1;
    quint32 seed = QRandomGenerator::system()->generate();
    QString roster;
    bool partialCredit = false; ///< even if the course does not give it
    PeaksSource peaks;
};

/// Ids or numbers, as a teacher would type them.
QStringList lessonNamesIn(const QString &text);

/// Runs every answer in the hand-ins of a folder or a zip again, all on the same new inputs, each student's in a
/// sandbox of their own. Progress is reported from several threads, one at a time. Throws InputError or a Failure.
Grades gradeFolder(const Course &course, const QString &folder, const Device &device, const GradingOptions &options,
                   const Control &control);

// In gradereport.cpp

/// A row for each hand-in, with a column of points for each lesson.
QList<QStringList> scoreTable(const Grades &grades);
/// A row for each answer.
QList<QStringList> answerTable(const Grades &grades);
/// A row for each lesson: how many passed, and what the others failed on most.
QList<QStringList> classTable(const Course &course, const Grades &grades);
Article gradeArticle(const Course &course, const Grades &grades);
/// For the student. It holds nothing of anybody else's.
Article feedbackArticle(const Course &course, const Grades &grades, const Graded &entry);

} // namespace clwb::course
