// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/answer.h"

namespace clwb::course {

/// How an answer did against the starter, on one device.
struct GoalResult {
    QString measure;
    double wanted = 1;
    double starter = 0; ///< nanoseconds at best, or a count, as is the next
    double answer = 0;

    double ratio() const { return answer > 0 ? starter / answer : wanted; }
    bool isMet() const { return ratio() >= wanted; }
    /// `lesson-goal`: an error or a note.
    Finding finding() const;
};

/// The figure of a goal that is not timed. Nothing if this machine cannot count it. Throws InputError or a Failure.
std::optional<double> countAccesses(Session &session, const Job &job, const QString &measure, const Control &control);

/// The least time among a run's repeats, which other work on the machine disturbs least.
double bestTime(const RunRecord &record, const QString &measure);

} // namespace clwb::course
