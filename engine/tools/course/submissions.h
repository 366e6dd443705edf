// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/handin.h"

namespace clwb::course {

/// Who a learning platform or a roster says that a student is. That goes before the id which the student typed.
struct Identity {
    QString name;
    QString moodleId; ///< the participant's number in the assignment
    QString canvasId;
    QString prefix;            ///< of their files in the platform's zip, by which it knows whose feedback is whose
    QStringList canvasColumns; ///< SIS User ID, SIS Login ID and Section, from a roster
};

/// A hand-in as it has come, or a student from whom none has.
struct Submission {
    QString file; ///< within the folder or the zip
    HandIn handIn;
    QString problem; ///< why it could not be read, or what the teacher should know of it
    Identity identity;
    bool isRead = false;
};

/// From a folder with its subfolders, or from a zip such as Moodle and Canvas give. `roster` is a CSV file, or empty.
/// Throws InputError.
QList<Submission> readSubmissions(const Course &course, const QString &path, const QString &roster);

} // namespace clwb::course
