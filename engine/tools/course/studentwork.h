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
    QString passedText;   ///< the last answer that passed. Version 1 did not keep it, nor the next two.
    QString passedLesson; ///< the lesson's fingerprint at that time
    Entries issued;       ///< by name, a digest of each file as the lesson last gave it
    CLWB_FIELDS(passed, checks, hints, sawSolution, status, device, ratios, passedText, passedLesson, issued)
};

/// A tick belongs to the text that passed, and to the lesson as it was then.
enum class Tick { None, Passed, EditedSince, LessonChanged };
/// For JSON.
QString keyOf(Tick tick);
QString textOf(Tick tick);

/// A student's files and progress in one course, in the user's data folder. Everything here throws InputError.
class StudentWork
{
public:
    static constexpr int formatVersion = 2;

    explicit StudentWork(const Course &course);

    /// Whether a file is part of the work in any course.
    static bool holds(const QString &path);

    QString answerPath(const Lesson &lesson) const;
    QString experimentPath(const Lesson &lesson) const;
    bool hasStarted(const Lesson &lesson) const;
    /// Copies the starter and what it needs to run. After the teacher has corrected the lesson, it renews them:
    /// an answer that the student has changed stays, and any other file that they have changed is kept as NAME.old.
    void start(const Lesson &lesson) const;
    /// The student's experiment: the lesson's example, or else a case in which the answer fails.
    Experiment experimentOf(const Lesson &lesson, const std::optional<FailingCase> &failure = {}) const;
    /// `text` is the answer, if that is not as it was saved. It never throws.
    Tick tickOf(const Lesson &lesson, const LessonProgress &progress, const std::optional<QString> &text = {}) const;

    QMap<QString, LessonProgress> progress() const;
    void change(const Lesson &lesson, const std::function<void(LessonProgress &)> &change) const;
    void noteCheck(const Lesson &lesson, const Answer &answer, const LessonResult &result, const Device &device) const;

private:
    QString progressPath() const { return m_folder + "/progress.json"; }

    QString m_folder;
};

} // namespace clwb::course
