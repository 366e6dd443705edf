// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/goals.h"

#include "engine/model/statistics/timing.h"
#include "engine/tools/accesses/recorder.h"
#include "engine/tools/course/facts.h"

#include <cmath>

namespace clwb::course {

namespace {

struct TimeGoal {
    double ratio = 0, wanted = 0, answer = 0, starter = 0;
    CLWB_FINDING("lesson-goal", Error, ratio, wanted, answer, starter)
    CLWB_CASE(asKernelTime, "kernel-time",
              Findings::tr("Your kernels' speed-up over the starter is {ratio}×; the goal is {wanted}×. Best times by "
                           "events, with correct results: yours {answer:time}, the starter's {starter:time}."))
    CLWB_CASE(
        asTotalTime, "total-time",
        Findings::tr("With transfers and launches, your speed-up over the starter is {ratio}×; the goal is {wanted}×. "
                     "Best times by events, with correct results: yours {answer:time}, the starter's {starter:time}."))
};

struct CountGoal {
    double ratio = 0, wanted = 0;
    qint64 answer = 0, starter = 0;
    CLWB_FINDING("lesson-goal", Error, ratio, wanted, answer, starter)
    CLWB_CASE(asGlobalBytes, "global-bytes",
              Findings::tr("Bytes of global memory requested: yours {answer}, the starter's {starter}. The ratio "
                           "(starter ÷ yours) is {ratio}; the goal is {wanted}. "))
    CLWB_CASE(
        asTransactions, "transactions",
        Findings::tr("Global memory transactions: yours {answer}, the starter's {starter}. The ratio (starter ÷ yours) "
                     "is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU."))
    CLWB_CASE(
        asLocalCycles, "local-cycles",
        Findings::tr("Local memory bank passes: yours {answer}, the starter's {starter}. The ratio (starter ÷ yours) "
                     "is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU."))
    CLWB_CASE(asWarpRequests, "warp-requests",
              Findings::tr(
                  "Loads and stores issued by warps: yours {answer}, the starter's {starter}. The ratio (starter ÷ "
                  "yours) is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU."))
};

struct LessonNoTime {
    CLWB_FINDING("lesson-no-time", Error)
    CLWB_WORDING(Findings::tr("The device's events gave no time for the run."))
};

} // namespace

Finding GoalResult::finding() const
{
    // Rounded down, so that a miss never reads as the goal itself.
    const auto times = [](double value) { return std::floor(value * 100 + 1e-6) / 100; };
    const TimeGoal timed{times(ratio()), times(wanted), answer, starter};
    const CountGoal counted{timed.ratio, timed.wanted, qRound64(answer), qRound64(starter)};
    const QList<Finding> all = {timed.asKernelTime(),     timed.asTotalTime(),     counted.asGlobalBytes(),
                                counted.asTransactions(), counted.asLocalCycles(), counted.asWarpRequests()};
    return withSeverity(isMet() ? Severity::Note : Severity::Error,
                        *std::ranges::find(all, measure, &Finding::wordingCase));
}

std::optional<double> countAccesses(Session &session, const Job &job, const QString &measure, const Control &control)
{
    if (!inside::canRecordAccesses())
        return std::nullopt;
    if (measure == "global-bytes")
        return countWork(session, job, control).bytes();
    const inside::AccessCounts counts = inside::countAccesses(session, job, control);
    if (counts.cut)
        throw Failure(Status::CheckFailed, LessonUncounted{});
    return measure == "transactions"   ? counts.transactions()
           : measure == "local-cycles" ? counts.local.needed
                                       : counts.global.requests + counts.local.requests + counts.constant.requests;
}

double bestTime(const RunRecord &record, const QString &measure)
{
    const Timing timing = timingOf(record);
    const double ns = (measure == "kernel-time" ? timing.kernel : timing.total).min();
    if (ns <= 0)
        throw Failure(Status::RunFailed, LessonNoTime{});
    return ns;
}

} // namespace clwb::course
