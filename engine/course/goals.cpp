// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/course/goals.h"

#include "engine/analysis/timing.h"
#include "engine/check/counting.h"
#include "engine/check/simulator.h"
#include "engine/model/quantities.h"

#include <cmath>

namespace clwb::course {

Finding GoalResult::finding() const
{
    const bool timed = Goal{measure}.isTimed();
    const auto figure = [&](double value) { return timed ? QCborValue(value) : QCborValue(qRound64(value)); };
    // Rounded down, so that a miss never reads as the goal itself.
    const auto times = [](double value) { return std::floor(value * 100 + 1e-6) / 100; };
    return {"lesson-goal",
            {{"case", measure},
             {"ratio", times(ratio())},
             {"wanted", times(wanted)},
             {"starter", figure(starter)},
             {"answer", figure(answer)}},
            isMet() ? Severity::Note : Severity::Error};
}

std::optional<double> countAccesses(Session &session, const Job &job, const QString &measure, const Control &control)
{
    if (!hasOclgrind())
        return std::nullopt;
    if (measure == "global-bytes")
        return countWork(session, job, control).bytes();
    return std::nullopt;
}

double bestTime(const RunRecord &record, const QString &measure)
{
    const Timing timing = timingOf(record);
    const double ns = (measure == "kernel-time" ? timing.kernel : timing.total).min();
    if (ns <= 0)
        throw Failure(Status::RunFailed, {"lesson-no-time"});
    return ns;
}

} // namespace clwb::course
