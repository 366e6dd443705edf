// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/tools/course/handin.h"

namespace clwb::course {

/// One file of the folder of hand-ins.
struct Graded {
    QString file; ///< from that folder
    HandIn handIn;
    QString problem;                     ///< why it could not be read, or what the teacher should know of it
    QMap<QString, LessonResult> results; ///< by lesson, for those that it answers
    double score = 0;
};

struct Grades {
    QString title;
    Device device;
    quint32 seed = 0;
    Finding sandbox;
    bool isolated = false;
    bool isComplete = true; ///< false if an answer lacks marks only because a check was skipped
    QList<Finding> gaps;    ///< what this machine could not check
    QStringList lessons;
    double fullScore = 0;
    QList<Graded> entries;
};

struct GradingOptions {
    QStringList lessons; ///< by default all
    int jobs = 1;
    quint32 seed = QRandomGenerator::system()->generate();
};

/// Runs every answer in the hand-ins under `folder` again, all on the same new inputs, each in a sandbox of its own.
/// Progress is reported from several threads, one at a time. Throws InputError or a Failure.
Grades gradeFolder(const Course &course, const QString &folder, const Device &device, const GradingOptions &options,
                   const Control &control);

// In gradereport.cpp

/// A row for each hand-in, with a column of points for each lesson.
QList<QStringList> scoreTable(const Course &course, const Grades &grades);
/// A row for each answer.
QList<QStringList> answerTable(const Course &course, const Grades &grades);
Article gradeArticle(const Course &course, const Grades &grades);

} // namespace clwb::course
