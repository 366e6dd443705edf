// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputfolder.h"
#include "engine/tools/course/checker.h"

// What a teacher does with a course. All of these throw InputError, or a Failure when they are stopped.
namespace clwb::course {

/// A small lesson that works, to be changed into one's own. Makes the course too if need be. Returns its folder.
QString createLesson(const QString &courseFolder, const QString &id);

/// All that belongs to it, with its id written into course.toml.
OutputFiles filesOfCourse(const Course &course);

/// Copies a course into a folder that is new or empty. A student's copy has only what its lessons name, and no
/// solutions, wrong answers or hidden cases. Returns the files that were left out.
QStringList copyCourse(const Course &course, const QString &folder, bool forStudents);

// In validation.cpp

/// What is missing from a lesson's words and picture, or differs between its languages.
QList<Finding> flawsOfTexts(const Lesson &lesson);

struct Validation {
    QList<Finding> findings; ///< none is an error if the lesson is fit for students
    LessonResult solution;
};

/// The texts are whole in every language, the solution passes, and the starter and the wrong answers fail.
Validation validateLesson(Session &session, const Lesson &lesson, const Device &device, const Control &control,
                          const PeaksSource &peaks = {});

} // namespace clwb::course
