// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/lesson.h"

#include <cmath>

namespace clwb::course {

/// What one answer may use when it is graded.
struct Limits {
    double seconds = 60;
    qint64 memoryMiB = 4096;
};

/// A folder of lessons. Its course.toml and course.md are optional.
struct Course {
    struct Part {
        QString title;
        QStringList lessons;
    };

    QString id; ///< under which a student's work is kept and handed in
    QString folder;
    Prose prose;
    QList<Part> parts;
    QList<Lesson> lessons; ///< in the order of the parts
    QMap<QString, double> weights;
    QString device; ///< on which it is graded, as --device would name it
    Limits limits;
    bool partialCredit = false;

    /// The bundled one, for an empty path. Throws InputError.
    static Course load(const QString &folder = {});

    /// By its id, in any case, or by its number. Throws InputError.
    const Lesson &lesson(const QString &name) const;
    /// From 0; -1 if there is none.
    qsizetype indexOf(const QString &lessonId) const;
    double weightOf(const QString &lessonId) const { return weights.value(lessonId, 1); }
    /// `credit` is from 0 to 1.
    double pointsFor(const QString &lessonId, double credit) const
    {
        return credit == 1 ? weightOf(lessonId) : std::round(100 * credit * weightOf(lessonId)) / 100;
    }
    /// "3. Guards"
    QString numbered(const Lesson &lesson) const;
};

/// Letters, digits, "-" and "_": it names folders and files. Throws InputError otherwise.
void requirePlainId(const QString &id);

} // namespace clwb::course
