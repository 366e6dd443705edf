// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/studentwork.h"

namespace clwb::course {

/// The one file that a student gives to the teacher.
struct HandIn {
    static constexpr int formatVersion = 1;
    static constexpr auto suffix = ".handin";

    struct Entry {
        QString source;
        LessonProgress results; ///< as the student's machine saw them; grading only shows them
        CLWB_FIELDS(source, results)
    };

    QString student;
    QString course;
    QString made; ///< in ISO 8601, by the student's clock
    QMap<QString, Entry> lessons;
    CLWB_FIELDS(student, course, made, lessons)

    // All of these throw InputError.

    /// Every answer that differs from its starter. `given` (lesson -> text) goes before the saved work.
    static HandIn collect(const Course &course, const QString &student, const Entries &given = {});
    static HandIn load(const QString &path);
    static HandIn parse(const QByteArray &bytes);
    void save(const QString &path) const;

    /// From the student's id.
    QString fileName() const;
};

/// What a hand-in's answers earn on this machine.
struct Forecast {
    QList<QStringList> rows; ///< headings, and then each answer's lesson, points and verdict
    QMap<QString, double> points;
    double score = 0;
    double fullScore = 0;

    QString summary() const;
};

/// Checks every answer again, and notes the results in the hand-in. One that fails gives way to the text that last
/// passed, if that still does and the lesson is not among `fixed`. Throws a Failure if it is stopped.
Forecast checkHandIn(Session &session, const Course &course, HandIn &handIn, const Device &device,
                     const PeaksSource &peaks, const QStringList &fixed, const Control &control);

/// In a few words.
QString verdictOf(const LessonResult &result);
/// The first error, and the likely mistake.
QString reasonFor(const LessonResult &result);

} // namespace clwb::course
