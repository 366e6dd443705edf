// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/course/goals.h"

#include "engine/analysis/timing.h"
#include "engine/check/counting.h"
#include "engine/check/simulator.h"
#include "engine/inside/recorder.h"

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
    if (measure == "global-bytes")
        return hasOclgrind() ? std::optional(countWork(session, job, control).bytes()) : std::nullopt;
    if (!inside::canRecordAccesses())
        return std::nullopt;
    const inside::AccessCounts counts = inside::countAccesses(session, job, control);
    if (counts.cut)
        throw Failure(Status::CheckFailed, {"lesson-uncounted"});
    return measure == "transactions"   ? counts.transactions()
           : measure == "local-cycles" ? counts.local.needed
                                       : counts.global.requests + counts.local.requests + counts.constant.requests;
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
