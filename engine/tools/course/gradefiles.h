// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/grading.h"

namespace clwb::course {

// All of these throw InputError.

/// Before the long work of grading: throws unless saveGrades() could write its main files there.
void requireRoomForGrades(const QString &folder);
/// The teacher's tables and report, feedback for each student, and what Moodle or Canvas can import, if the students
/// are known to them. Returns the paths, with the folder of feedback as one.
QStringList saveGrades(const Course &course, const Grades &grades, const QString &folder);

/// Gradescope's results.json, for the first hand-in that was read.
void saveGradescopeResults(const Course &course, const Grades &grades, const QString &path);
/// A zip for Gradescope, with the course and with `package`: this program's .deb, or its self-contained archive.
void saveAutograder(const Course &course, const QStringList &lessons, const QString &package, const QString &path);

} // namespace clwb::course
