// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/checker.h"

namespace clwb::course {

/// What is remembered of one lesson.
struct LessonProgress {
    bool passed = false; ///< ever
    int checks = 0;
    int hints = 0; ///< that were opened
    bool sawSolution = false;
    QString status; ///< of the last check, as are the next two
    QString device;
    QMap<QString, double> ratios;
    CLWB_FIELDS(passed, checks, hints, sawSolution, status, device, ratios)
};

/// A student's files and progress in one course, in the user's data folder. Everything here throws InputError.
class StudentWork
{
public:
    static constexpr int formatVersion = 1;

    explicit StudentWork(const Course &course);

    /// Whether a file is part of the work in any course.
    static bool holds(const QString &path);

    QString answerPath(const Lesson &lesson) const;
    QString experimentPath(const Lesson &lesson) const;
    bool hasStarted(const Lesson &lesson) const;
    /// Copies the starter and what it needs to run. An answer that is there already stays.
    void start(const Lesson &lesson) const;

    QMap<QString, LessonProgress> progress() const;
    void change(const Lesson &lesson, const std::function<void(LessonProgress &)> &change) const;
    void noteCheck(const Lesson &lesson, const LessonResult &result, const Device &device) const;

private:
    QString progressPath() const { return m_folder + "/progress.json"; }

    QString m_folder;
};

} // namespace clwb::course
