// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Checker that counts and times.
#include "engine/tools/course/attempt.h"

#include <QFileInfo>

namespace clwb::course {
namespace {

struct LessonShare {
    double share = 0, starter = 0, full = 0, time = 0;
    CLWB_FINDING("lesson-share", Note, share, starter, full, time)
    CLWB_WORDING(Findings::tr("Your kernels take {time:time} at best, and so reach {share} % of this device's roof. "
                              "Marks begin above the starter's {starter} %, and are full at {full} %."),
                 "",
                 Findings::tr("The roof is the time that the least work would take at the device's peak speeds. Data "
                              "that fits a cache can beat it."))
};

/// Starter and answer take turns. Further rounds are run only while the goal is missed.
constexpr int leastRounds = 2;
constexpr int mostRounds = 5;
constexpr int repeatsInRound = 3;
/// Where the solution itself is hardly above a goal, this share of what it reaches will do.
constexpr double shareOfSolution = 0.75;

void addGoal(LessonResult &result, const GoalResult &goal, QList<Finding> &missed)
{
    result.goals.append(goal);
    (goal.isMet() ? result.outcome.findings : missed).append(goal.finding());
}

} // namespace

void Checker::countGoals(Attempt &own)
{
    QList<Finding> missed;
    for (const Goal &goal : std::as_const(m_lesson.goals)) {
        if (goal.isTimed() || !goal.holdsOn(m_device))
            continue;
        const auto count = [&](Session &runner, const Answer &counted) {
            return countAccesses(runner, jobAt(counted, goal.at), goal.measure, {own.control.stop});
        };
        const std::optional<double> counted = count(own.session, own.answer);
        if (!counted)
            return own.result.outcome.findings.append(LessonResultsOnly{}.asCounts());
        const QString key = goal.measure + caseText(goal.at);
        if (!m_starterCounts.contains(key))
            m_starterCounts[key] = own.answer.isSameAs(starter()) ? *counted : count(m_trusted, starter()).value_or(0);
        addGoal(own.result, {goal.measure, goal.ratio, m_starterCounts[key], *counted}, missed);
    }
    if (!missed.isEmpty())
        throw Failure(Outcome{Status::CheckFailed, missed});
}

bool Checker::isTimed() const
{
    return m_lesson.challenge || std::ranges::any_of(m_lesson.goals, [&](const Goal &goal) {
               return goal.isTimed() && goal.holdsOn(m_device);
           });
}

void Checker::checkSpeed(Session &session, const Answer &answer, LessonResult &result, const Control &control)
{
    Attempt own{session, answer, result, control};
    own.hasRun = true;
    const Outcome ending = attempt([&] {
        QList<Finding> missed;
        for (const Goal &goal : std::as_const(m_lesson.goals)) {
            if (!goal.isTimed() || !goal.holdsOn(m_device))
                continue;
            RunRecord record;
            GoalResult timed = time(own, goal, record);
            if (!timed.isMet() && QFileInfo::exists(m_lesson.solutionPath())) {
                // A goal must be within reach on this device.
                Session other(m_trusted.spec());
                const Answer solution = Answer::read(m_lesson.solutionPath());
                LessonResult unused;
                Attempt best{other, solution, unused, control};
                Goal ample = goal;
                ample.ratio /= shareOfSolution;
                timed.wanted = std::min(goal.ratio, shareOfSolution * time(best, ample, record).ratio());
                if (timed.wanted < goal.ratio)
                    result.outcome.findings.append(LessonGoalLowered{m_device.name});
            }
            addGoal(result, timed, missed);
        }
        if (!missed.isEmpty())
            throw Failure(Outcome{Status::CheckFailed, missed});
        if (m_lesson.challenge && m_options.peaks)
            score(own);
    });
    conclude(own, ending);
}

GoalResult Checker::time(Attempt &own, const Goal &goal, RunRecord &record)
{
    const Trial &trial = trialAt(goal.at, own.control);
    const Job job = jobAt(own.answer, goal.at);
    const auto fail = [&](const Outcome &outcome) {
        own.result.smallestFailure = {goal.at, job.experiment.seed, outcome.findings.value(0),
                                      outcome.status != Status::CheckFailed};
        throw Failure(outcome);
    };
    TrialRun base(m_trusted, jobAt(starter(), goal.at), record, own.control);
    TrialRun run(own.session, job, record, own.control);
    // On a CPU a kernel that leaves its buffers could rewrite its own times.
    if (m_lesson.watchesEveryCase) {
        if (const Outcome faults = watch(own, job, true); !faults.ok())
            fail(faults);
        run.keepToCheckedText(record.build);
    }
    GoalResult timed{goal.measure, goal.ratio, qInf(), qInf()};
    const Repeatability same{trial.expected.keys(), m_lesson.experiment.reference.tolerance};
    for (int round = 0; round < mostRounds && (round < leastRounds || !timed.isMet()); ++round) {
        timed.starter = std::min(timed.starter, bestTime(base.run(trial.initial, repeatsInRound), goal.measure));
        timed.answer = std::min(timed.answer, bestTime(run.run(trial.initial, repeatsInRound, same), goal.measure));
        Buffers results;
        for (const QString &name : trial.expected.keys())
            results[name] = run.read(name);
        own.result.mismatch = compare(results, trial, run.groupSize());
        if (own.result.mismatch)
            fail({Status::WrongResult, {own.result.mismatch->finding}});
    }
    return timed;
}

void Checker::score(Attempt &own)
{
    const DevicePeaks peaks = m_options.peaks(m_device, {own.control.stop});
    RunRecord record;
    const GoalResult timed = time(own, {"kernel-time", qInf(), {}, m_lesson.challenge->at}, record);
    const double roofNs =
        1e9 * std::max(record.bytes / peaks.bytesPerSecond, record.operations / peaks.operationsPerSecond);
    own.result.share = roofNs / timed.answer;
    own.result.starterShare = roofNs / timed.starter;
    const auto percent = [](double part) { return std::round(1000 * part) / 10; };
    own.result.outcome.findings.append(LessonShare{percent(*own.result.share), percent(own.result.starterShare),
                                                   percent(m_lesson.challenge->fullShare), timed.answer});
}

} // namespace clwb::course
