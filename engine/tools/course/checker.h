// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/peaks.h"
#include "engine/tools/course/goals.h"
#include "engine/tools/course/mismatch.h"
#include "engine/tools/course/sandbox.h"

#include <QRandomGenerator>

namespace clwb::course {

/// Where an answer goes wrong, in a form that an experiment can repeat.
struct FailingCase {
    Case at;
    int seed = 0;
    Finding finding;
    bool givesWrongResults = true; ///< or else only Check shows it
};

struct LessonResult {
    Outcome outcome;
    int casesPassed = 0;
    int cases = 0;
    std::optional<Mismatch> mismatch;
    std::optional<FailingCase> smallestFailure;
    QString mistake; ///< the id of the lesson's mistake that it seems to make
    QList<GoalResult> goals;
    int rulesKept = 0;
    std::optional<double> share; ///< of the device's roof, in a challenge
    double starterShare = 0;
    QString output; ///< of the compiler, or of a host program

    bool passed() const { return outcome.ok() && cases > 0; }
    /// It has passed all that could be checked here.
    bool hasNoFault() const { return passed() || outcome.status == Status::CheckIncomplete; }
};

/// Measures them if need be. Throws a Failure.
using PeaksSource = std::function<DevicePeaks(const Device &, const Control &)>;

struct CheckOptions {
    quint32 seed = QRandomGenerator::system()->generate();
    bool hidden = false; ///< the hidden cases too
    Sandbox sandbox;
    PeaksSource peaks; ///< without this, a challenge is not scored
};

/// Checks answers to one lesson on one device. What the reference and the starter give is kept from one to the next.
class Checker
{
public:
    /// `trusted` runs only the lesson's own kernels.
    Checker(Session &trusted, Lesson lesson, Device device, CheckOptions options = {});

    /// In a new worker. It always returns; what went wrong is in the outcome.
    LessonResult check(const Answer &answer, const Control &control = {});

    // The same in two halves, for a caller that must keep the machine quiet during the second.
    WorkerSpec answerSpec() const { return m_options.sandbox.around(m_trusted.spec()); }
    LessonResult checkResults(Session &session, const Answer &answer, const Control &control);
    bool isTimed() const;
    void checkSpeed(Session &session, const Answer &answer, LessonResult &result, const Control &control);

    /// From 0 to 1. With `partial`, an answer that fails gets the share of the way that it has come from the starter.
    double creditFor(const LessonResult &result, bool partial, const Control &control);

private:
    struct Attempt;

    const Trial &trialAt(const Case &at, const Control &control);
    Job jobAt(const Answer &answer, const Case &at) const
    {
        return jobFor(m_lesson, answer, at, m_device, m_options.seed);
    }
    /// From 0 to 1. The cases count half if the lesson has goals or rules.
    double progressOf(const LessonResult &result) const;
    Answer starter() const { return Answer::read(m_lesson.starterPath()); }

    // checker.cpp: the cases
    void runCases(Attempt &own);
    void runKernels(Attempt &own, const Case &at, Buffers &results, std::optional<Mismatch> &mismatch);
    void runProgram(Attempt &own, const Case &at, Buffers &results, std::optional<Mismatch> &mismatch);
    /// Check's faults. Whatever else it has to say goes into the result.
    Outcome watch(Attempt &own, Job job, bool isLarge = false) const;
    std::optional<Mismatch> compare(const Buffers &results, const Trial &trial, qint64 groupSize) const;

    // checkergoals.cpp
    void countGoals(Attempt &own);
    GoalResult time(Attempt &own, const Goal &goal, RunRecord &record);
    void score(Attempt &own);

    // checkersigns.cpp: rules and mistakes
    bool shows(const Mistake &mistake, Attempt &own);
    void applyRules(Attempt &own);
    void conclude(Attempt &own, const Outcome &ending);

    Session &m_trusted;
    Lesson m_lesson;
    Device m_device;
    CheckOptions m_options;
    QList<Case> m_cases;
    std::map<QString, Trial> m_trials;
    QMap<QString, double> m_starterCounts;
    std::optional<double> m_starterProgress;
};

struct LessonUnchanged {
    CLWB_FINDING("lesson-unchanged", Error)
    CLWB_WORDING(Findings::tr("The results are right, but this is still the starter code."),
                 Findings::tr("Change it as the task says, and check again."))
};

struct LessonLucky {
    CLWB_FINDING("lesson-lucky", Note)
    CLWB_WORDING(Findings::tr("The results were right on this device, but only by luck: Check has found a fault that "
                              "another device would show."))
};

struct LessonResultsOnly {
    CLWB_FINDING("lesson-results-only", Warning)
    CLWB_WORDING(Findings::tr("Clang is not installed, so only results were checked, and not races."),
                 Findings::tr("Install the package clang for the whole check."))
    CLWB_CASE(asCounts, "counts", Findings::tr("Accesses cannot be counted here, so that goal was not checked."),
              Findings::tr("Counting needs Clang."))
    CLWB_CASE(
        asPartly, "partly",
        Findings::tr("The results are right, but Check could not look at everything, so races cannot be ruled out."),
        Findings::tr("See what Check says above."))
};

struct LessonGoalLowered {
    QString device;
    CLWB_FINDING("lesson-goal-lowered", Note, device)
    CLWB_WORDING(Findings::tr(
        "On {device} the lesson's own solution is not much faster, so the speed goal was lowered to match."))
};

} // namespace clwb::course
