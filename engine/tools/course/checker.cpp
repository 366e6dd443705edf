// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/checker.h"

#include "engine/source/clang.h"
#include "engine/tools/check/check.h"
#include "engine/tools/course/hostcheck.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace clwb::course {
namespace {

struct LessonCase {
    QString at;
    CLWB_FINDING("lesson-case", Note, at)
    CLWB_WORDING(Findings::tr("Test case: {at}."))
};

struct LessonRule {
    CLWB_FINDING("lesson-rule", Error)
    CLWB_WORDING(Findings::tr("The results are right, but the task asks for more."))
};

struct LessonNoRaces {
    CLWB_FINDING("lesson-no-races", Note)
    CLWB_WORDING(Findings::tr("Check found no race and no bad access."))
};

/// Starter and answer take turns. Further rounds are run only while the goal is missed.
constexpr int leastRounds = 2;
constexpr int mostRounds = 5;
constexpr int repeatsInRound = 3;
/// Where the solution itself is hardly above a goal, this share of what it reaches will do.
constexpr double shareOfSolution = 0.75;

bool shows(const Mistake &mistake, const QString &code, const LessonResult &result)
{
    const auto isSign = [&](const Finding &finding) {
        return finding.severity != Severity::Note && finding.id.contains(mistake.finding);
    };
    return (mistake.finding.pattern().isEmpty() || std::ranges::any_of(result.outcome.findings, isSign)) &&
           (mistake.pattern.pattern().isEmpty() ||
            (result.mismatch && result.mismatch->pattern().contains(mistake.pattern))) &&
           code.contains(mistake.has) && (mistake.lacks.pattern().isEmpty() || !code.contains(mistake.lacks)) &&
           mistake.output.match(result.output).hasMatch();
}

void addGoal(LessonResult &result, const GoalResult &goal)
{
    result.goals.append(goal);
    if (!goal.isMet())
        throw Failure(Status::CheckFailed, goal.finding());
    result.outcome.findings.append(goal.finding());
}

void reportCase(const Control &control, const LessonResult &result)
{
    if (control.onProgress)
        control.onProgress({static_cast<double>(result.casesPassed), result.cases + 1.0});
}

} // namespace

Checker::Checker(Session &trusted, Lesson lesson, Device device, CheckOptions options)
    : m_trusted(trusted), m_lesson(std::move(lesson)), m_device(std::move(device)), m_options(std::move(options)),
      m_cases(m_lesson.cases + (m_options.hidden ? m_lesson.hiddenCases : QList<Case>()))
{}

LessonResult Checker::check(const Answer &answer, const Control &control)
{
    Session session(answerSpec());
    LessonResult result = checkResults(session, answer, control);
    if (result.hasNoFault())
        checkSpeed(session, answer, result, control);
    return result;
}

LessonResult Checker::checkResults(Session &session, const Answer &answer, const Control &control)
{
    LessonResult result{.cases = static_cast<int>(m_cases.size())};
    const Outcome ending = attempt([&] {
        if (m_lesson.isHostCode)
            runProgram(answer, result, control);
        else
            runKernels(session, answer, result, control);
        lookForRaces(session, answer, result, control);
        countGoals(session, answer, result, control);
        const QString code = answer.code();
        for (const Mistake &rule : std::as_const(m_lesson.rules)) {
            if (shows(rule, code, result)) {
                result.mistake = rule.id;
                throw Failure(Status::CheckFailed, LessonRule{});
            }
        }
        // Chance must not let it pass for faster than itself.
        if (answer.isSameAs(starter()))
            throw Failure(Status::CheckFailed, LessonUnchanged{});
    });
    conclude(answer, ending, result);
    return result;
}

const Trial &Checker::trialAt(const Case &at, const Control &control)
{
    const QString key = caseText(at);
    if (!m_trials.contains(key))
        m_trials.emplace(key, Trial::prepare(m_trusted, m_lesson, at, m_device, m_options.seed, control));
    return m_trials.at(key);
}

void Checker::compare(const std::function<BufferData(const QString &)> &read, const Trial &trial, qint64 groupSize,
                      LessonResult &result) const
{
    for (const QString &name : trial.expected.keys()) {
        result.mismatch = Mismatch::find(name, read(name), trial, m_lesson.experiment.reference.tolerance, groupSize);
        if (result.mismatch)
            throw Failure(Status::WrongResult, result.mismatch->finding);
    }
}

void Checker::runKernels(Session &session, const Answer &answer, LessonResult &result, const Control &control)
{
    for (const Case &at : std::as_const(m_cases)) {
        reportCase(control, result);
        RunRecord record;
        const auto keepBuild = qScopeGuard([&] {
            result.output = record.build.outcome.ok() ? QString() : record.build.log;
            result.outcome.findings = record.outcome.findings;
        });
        TrialRun run(session, jobFor(m_lesson, answer, at, m_device), record, control);
        const Trial &trial = trialAt(at, control);
        const Outcome outcome = attempt([&] { run.run(trial.initial); });
        if (outcome.status == Status::Crashed || outcome.status == Status::TimedOut)
            record.outcome.findings.append(LessonCase{caseText(at)});
        if (!outcome.ok())
            throw Failure(outcome);
        compare([&](const QString &name) { return run.read(name); }, trial, run.groupSize(), result);
        ++result.casesPassed;
    }
    reportCase(control, result);
}

void Checker::runProgram(const Answer &answer, LessonResult &result, const Control &control)
{
    HostAnswer program(m_lesson, m_device, m_options.sandbox, control);
    const auto keepOutput = qScopeGuard([&] { result.output = program.output(); });
    program.compile(answer);
    for (const Case &at : std::as_const(m_cases)) {
        reportCase(control, result);
        const Trial &trial = trialAt(at, control);
        const Buffers results = program.run(trial);
        compare([&](const QString &name) { return results[name]; }, trial, 0, result);
        ++result.casesPassed;
    }
}

void Checker::lookForRaces(Session &session, const Answer &answer, LessonResult &result, const Control &control)
{
    if (!m_lesson.races)
        return;
    if (Clang::find().isEmpty())
        return result.outcome.findings.append(LessonResultsOnly{});
    Outcome outcome =
        checkExperiment(session, jobFor(m_lesson, answer, *m_lesson.races, m_device), {control.stop}).outcome;
    outcome.findings.removeIf([](const Finding &finding) { return finding.severity == Severity::Note; });
    // Check has the build's warnings too, but for those that it has seen to be faults.
    result.outcome.findings = outcome.findings;

    if (outcome.status == Status::CheckFailed)
        result.outcome.findings.prepend(LessonLucky{});
    if (outcome.status == Status::CheckIncomplete)
        result.outcome.findings.append(LessonResultsOnly{}.asPartly());
    else if (!outcome.ok())
        throw Failure(Outcome{outcome.status});
    else
        result.outcome.findings.append(LessonNoRaces{});
}

void Checker::countGoals(Session &session, const Answer &answer, LessonResult &result, const Control &control)
{
    for (const Goal &goal : std::as_const(m_lesson.goals)) {
        if (goal.isTimed() || !goal.holdsOn(m_device))
            continue;
        const auto count = [&](Session &runner, const Answer &counted) {
            return countAccesses(runner, jobFor(m_lesson, counted, goal.at, m_device), goal.measure, {control.stop});
        };
        const std::optional<double> own = count(session, answer);
        if (!own) {
            result.outcome.findings.append(LessonResultsOnly{}.asCounts());
            return;
        }
        const QString key = goal.measure + caseText(goal.at);
        if (!m_starterCounts.contains(key))
            m_starterCounts[key] = answer.isSameAs(starter()) ? *own : count(m_trusted, starter()).value_or(0);
        addGoal(result, {goal.measure, goal.ratio, m_starterCounts[key], *own});
    }
}

bool Checker::isTimed() const
{
    return std::ranges::any_of(m_lesson.goals,
                               [&](const Goal &goal) { return goal.isTimed() && goal.holdsOn(m_device); });
}

void Checker::checkSpeed(Session &session, const Answer &answer, LessonResult &result, const Control &control)
{
    const Outcome ending = attempt([&] {
        for (const Goal &goal : std::as_const(m_lesson.goals)) {
            if (!goal.isTimed() || !goal.holdsOn(m_device))
                continue;
            GoalResult timed = time(session, answer, goal, result, control);
            if (!timed.isMet() && QFileInfo::exists(m_lesson.solutionPath())) {
                // A goal must be within reach on this device.
                Session other(m_trusted.spec());
                Goal ample = goal;
                ample.ratio /= shareOfSolution;
                const double reached =
                    time(other, Answer::read(m_lesson.solutionPath()), ample, result, control).ratio();
                timed.wanted = std::min(goal.ratio, shareOfSolution * reached);
                if (timed.wanted < goal.ratio)
                    result.outcome.findings.append(LessonGoalLowered{m_device.name});
            }
            addGoal(result, timed);
        }
    });
    conclude(answer, ending, result);
}

GoalResult Checker::time(Session &session, const Answer &answer, const Goal &goal, LessonResult &result,
                         const Control &control)
{
    const Trial &trial = trialAt(goal.at, control);
    RunRecord record;
    TrialRun base(m_trusted, jobFor(m_lesson, starter(), goal.at, m_device), record, control);
    TrialRun own(session, jobFor(m_lesson, answer, goal.at, m_device), record, control);
    GoalResult timed{goal.measure, goal.ratio, qInf(), qInf()};
    const Repeatability same{trial.expected.keys(), m_lesson.experiment.reference.tolerance};
    for (int round = 0; round < mostRounds && (round < leastRounds || !timed.isMet()); ++round) {
        timed.starter = std::min(timed.starter, bestTime(base.run(trial.initial, repeatsInRound), goal.measure));
        timed.answer = std::min(timed.answer, bestTime(own.run(trial.initial, repeatsInRound, same), goal.measure));
        compare([&](const QString &name) { return own.read(name); }, trial, own.groupSize(), result);
    }
    return timed;
}

void Checker::conclude(const Answer &answer, const Outcome &ending, LessonResult &result) const
{
    QList<Finding> &findings = result.outcome.findings;
    result.outcome.status = ending.status;
    findings = ending.findings + findings;
    std::ranges::stable_partition(findings, isError);
    if (ending.ok() && contains<LessonResultsOnly>(findings))
        result.outcome.status = Status::CheckIncomplete;
    if (ending.ok() || ending.status == Status::Cancelled || ending.status == Status::BadInput)
        return;
    const QString code = answer.code();
    const auto known =
        std::ranges::find_if(m_lesson.mistakes, [&](const Mistake &m) { return shows(m, code, result); });
    if (result.mistake.isEmpty() && known != m_lesson.mistakes.end())
        result.mistake = known->id;
    const qsizetype afterErrors = std::ranges::count_if(findings, isError);
    if (!result.mistake.isEmpty()) {
        const QString words = m_lesson.prose.parts["mistake " + result.mistake].simplified();
        findings.insert(afterErrors, LessonMistake{words});
    } else if (result.mismatch && result.mismatch->cause) {
        findings.insert(afterErrors, *result.mismatch->cause);
    }
}

} // namespace clwb::course
