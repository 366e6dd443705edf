// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/tools/course/lesson.h"

namespace clwb::course {

/// All that a student gives for a lesson is one text. Lines such as "// set memory = mapped" choose its launch.
struct Answer {
    static constexpr qint64 maxBytes = 256 << 10;

    QString path; ///< only names it in findings
    QString text;

    /// Throws InputError.
    static Answer read(const QString &path);

    /// Throws a Failure for a name or a value that the lesson does not offer.
    Entries settings(const Lesson &lesson) const;
    /// Without comments, on one line with single spaces, and followed by "set NAME = VALUE;" for each setting.
    /// The signs of mistakes are looked for in this.
    QString code() const;
    /// Whether they differ only in comments and spacing.
    bool isSameAs(const Answer &other) const { return code().remove(u' ') == other.code().remove(u' '); }
};

/// With which an experiment has the inputs of a check.
int experimentSeed(quint32 seed);

void applySettings(Experiment &experiment, const Entries &settings);

/// The lesson's experiment at one case, with the answer's kernels and settings and no reference. Throws a Failure.
Job jobFor(const Lesson &lesson, const Answer &answer, const Case &at, const Device &device, quint32 seed = 0);

} // namespace clwb::course
