// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/tools/course/goals.h"
#include "engine/tools/course/mismatch.h"
#include "engine/tools/course/sandbox.h"

#include <QRandomGenerator>

namespace clwb::course {

struct LessonResult {
    Outcome outcome;
    int casesPassed = 0;
    int cases = 0;
    std::optional<Mismatch> mismatch;
    QString mistake; ///< the id of the lesson's mistake that it seems to make
    QList<GoalResult> goals;
    QString output; ///< of the compiler, or of a host program

    bool passed() const { return outcome.ok() && cases > 0; }
    /// It has passed all that could be checked here.
    bool hasNoFault() const { return passed() || outcome.status == Status::CheckIncomplete; }
};

struct CheckOptions {
    quint32 seed = QRandomGenerator::system()->generate();
    bool hidden = false; ///< the hidden cases too
    Sandbox sandbox;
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

private:
    const Trial &trialAt(const Case &at, const Control &control);
    void compare(const std::function<BufferData(const QString &)> &read, const Trial &trial, qint64 groupSize,
                 LessonResult &result) const;
    void runKernels(Session &session, const Answer &answer, LessonResult &result, const Control &control);
    void runProgram(const Answer &answer, LessonResult &result, const Control &control);
    void lookForRaces(Session &session, const Answer &answer, LessonResult &result, const Control &control);
    void countGoals(Session &session, const Answer &answer, LessonResult &result, const Control &control);
    GoalResult time(Session &session, const Answer &answer, const Goal &goal, LessonResult &result,
                    const Control &control);
    void conclude(const Answer &answer, const Outcome &ending, LessonResult &result) const;
    Answer starter() const { return Answer::read(m_lesson.starterPath()); }

    Session &m_trusted;
    Lesson m_lesson;
    Device m_device;
    CheckOptions m_options;
    QList<Case> m_cases;
    std::map<QString, Trial> m_trials;
    QMap<QString, double> m_starterCounts;
};

struct LessonUnchanged {
    CLWB_FINDING("lesson-unchanged", Error)
    CLWB_WORDING(Findings::tr("The results are right, but this is still the starter code."),
                 Findings::tr("Change it as the task says, and check again."))
};

struct LessonLucky {
    CLWB_FINDING("lesson-lucky", Note)
    CLWB_WORDING(Findings::tr("The results were right on this device, but only by luck: the simulator has found a "
                              "fault that another device would show."))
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
        Findings::tr("See what Check says above. A teacher can set a smaller size in the lesson's “races” setting."))
};

struct LessonGoalLowered {
    QString device;
    CLWB_FINDING("lesson-goal-lowered", Note, device)
    CLWB_WORDING(Findings::tr(
        "On {device} the lesson's own solution is not much faster, so the speed goal was lowered to match."))
};

} // namespace clwb::course
