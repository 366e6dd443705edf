// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/checker.h"

#include "engine/model/comparison.h"
#include "engine/source/clang.h"
#include "engine/tools/check/check.h"
#include "engine/tools/check/faults.h"
#include "engine/tools/course/attempt.h"

#include <QScopeGuard>

namespace clwb::course {
namespace {

struct LessonCase {
    QString at;
    CLWB_FINDING("lesson-case", Note, at)
    CLWB_WORDING(Findings::tr("Test case: {at}."))
};

struct LessonBufferName {
    QString buffer, argument, kernel;
    qint64 launch = 0;
    CLWB_FINDING("lesson-buffer-name", Note, buffer, argument, kernel, launch)
    CLWB_WORDING(Findings::tr("In launch {launch}, the buffer “{buffer}” is the argument “{argument}” of {kernel}."))
};

struct LessonNoRaces {
    CLWB_FINDING("lesson-no-races", Note)
    CLWB_WORDING(Findings::tr("No race and no bad access was found."))
};

/// If the last launch that takes the buffer has another name for it.
std::optional<Finding> ownNameOf(const QString &buffer, const RunPlan &plan, const BuildResult &build)
{
    for (qsizetype number = plan.pipeline.launches.size(); number > 0; --number) {
        const PlannedLaunch &launch = plan.pipeline.launches[number - 1];
        for (qsizetype index = 0; index < launch.arguments.size(); ++index) {
            const KernelArgument &argument = build.kernel(launch.kernel)->arguments[index];
            if (argument.isMemory() && !argument.readOnly &&
                launch.arguments[index].buffer == plan.pipeline.names.value(buffer)) {
                return argument.name == buffer
                           ? std::nullopt
                           : std::optional<Finding>(LessonBufferName{buffer, argument.name, launch.kernel, number});
            }
        }
    }
    return std::nullopt;
}

void addOnce(QList<Finding> &findings, const QList<Finding> &more)
{
    for (const Finding &finding : more) {
        if (std::ranges::none_of(findings, [&](const Finding &known) {
                return known.isWordedAs(finding) && known.line == finding.line;
            }))
            findings.append(finding);
    }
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
    Attempt own{session, answer, result, control};
    const Outcome ending = attempt([&] {
        runCases(own);
        if (Outcome faults = m_lesson.races ? watch(own, jobAt(answer, *m_lesson.races)) : Outcome(); !faults.ok())
            throw Failure(Outcome{faults.status, faults.findings << LessonLucky{}});
        if (!m_lesson.isHostCode && (m_lesson.races || m_lesson.watchesEveryCase) &&
            !contains<LessonResultsOnly>(result.outcome.findings))
            result.outcome.findings.append(LessonNoRaces{});
        const Outcome goals = attempt([&] { countGoals(own); });
        const Outcome rules = attempt([&] { applyRules(own); });
        if (!goals.ok() || !rules.ok())
            throw Failure(goals.ok() ? rules : goals);
        // Chance must not let it pass for faster than itself.
        if (answer.isSameAs(starter()))
            throw Failure(Status::CheckFailed, LessonUnchanged{});
    });
    conclude(own, ending);
    return result;
}

double Checker::progressOf(const LessonResult &result) const
{
    const auto part = [](qsizetype count, qsizetype all) {
        return static_cast<double>(count) / static_cast<double>(all);
    };
    const qsizetype demands = m_lesson.rules.size() + std::ranges::count_if(m_lesson.goals, [&](const Goal &goal) {
                                  return goal.holdsOn(m_device);
                              });
    const qsizetype met = result.rulesKept + std::ranges::count(result.goals, true, &GoalResult::isMet);
    const double cases = part(result.casesPassed, m_cases.size());
    // Whatever else it has failed on counts as one case.
    return std::min(demands == 0 ? cases : (cases + part(met, demands)) / 2, 1 - part(1, 2 * m_cases.size()));
}

double Checker::creditFor(const LessonResult &result, bool partial, const Control &control)
{
    const auto between = [](double value, double from, double to) {
        return value >= to ? 1 : value <= from ? 0 : (value - from) / (to - from);
    };
    if (result.passed())
        return m_lesson.challenge
                   ? between(result.share.value_or(0), result.starterShare, m_lesson.challenge->fullShare)
                   : 1;
    if (!partial || result.casesPassed == 0 || result.outcome.status == Status::CheckIncomplete)
        return 0;
    if (!m_starterProgress) {
        Session session(answerSpec());
        m_starterProgress = progressOf(checkResults(session, starter(), {control.stop}));
    }
    return between(progressOf(result), *m_starterProgress, 1);
}

const Trial &Checker::trialAt(const Case &at, const Control &control)
{
    const QString key = caseText(at);
    if (!m_trials.contains(key))
        m_trials.emplace(key, Trial::prepare(m_trusted, m_lesson, at, m_device, m_options.seed, control));
    return m_trials.at(key);
}

std::optional<Mismatch> Checker::compare(const Buffers &results, const Trial &trial, qint64 groupSize) const
{
    for (const QString &name : trial.expected.keys()) {
        if (auto mismatch =
                Mismatch::find(name, results[name], trial, m_lesson.experiment.reference.tolerance, groupSize))
            return mismatch;
    }
    return std::nullopt;
}

/// The first case that fails gives the verdict. The others are still tried, for the smallest and for partial credit.
void Checker::runCases(Attempt &own)
{
    LessonResult &result = own.result;
    Outcome first;
    // A wrong value teaches more than a fault that has done no harm yet.
    std::pair smallest(true, std::numeric_limits<qint64>::max());
    for (qsizetype index = 0; index < m_cases.size(); ++index) {
        const Case &at = m_cases[index];
        if (own.control.onProgress)
            own.control.onProgress({static_cast<double>(index), result.cases + 1.0});
        Buffers results;
        std::optional<Mismatch> mismatch;
        const Outcome outcome = attempt([&] {
            m_lesson.isHostCode ? runProgram(own, at, results, mismatch) : runKernels(own, at, results, mismatch);
        });
        if (outcome.ok()) {
            ++result.casesPassed;
            continue;
        }
        if (first.ok() || outcome.status == Status::Cancelled) {
            first = outcome;
            result.mismatch = mismatch;
            own.wrong = mismatch ? std::optional(std::pair(at, results)) : std::nullopt;
        }
        if (own.hasRun && !m_lesson.isHostCode && m_trials.contains(caseText(at)) &&
            std::pair(!mismatch, trialAt(at, own.control).bytes()) < smallest) {
            smallest = {!mismatch, trialAt(at, own.control).bytes()};
            result.smallestFailure = {at, experimentSeed(m_options.seed), outcome.findings.value(0),
                                      outcome.status != Status::CheckFailed};
        }
        // A host program's signs are those of its last run.
        if (m_lesson.isHostCode || (outcome.status != Status::WrongResult && outcome.status != Status::CheckFailed))
            break;
    }
    if (!first.ok())
        throw Failure(first);
}

Outcome Checker::watch(Attempt &own, Job job, bool isLarge) const
{
    QList<Finding> &findings = own.result.outcome.findings;
    if (Clang::find().isEmpty()) {
        addOnce(findings, {LessonResultsOnly{}});
        return {};
    }
    // Check allows many times the limit, for which nobody should wait on a small case that never ends.
    job.experiment.timeout /= isLarge ? 1 : 10;
    const RunRecord record = checkExperiment(own.session, job, {own.control.stop});
    Outcome faults{record.outcome.status};
    QList<Finding> warnings;
    for (const Finding &finding : record.outcome.findings) {
        if (finding.severity != Severity::Note)
            (isError(finding) ? faults.findings : warnings).append(finding);
    }
    addOnce(findings, warnings);
    if (faults.status != Status::CheckIncomplete)
        return faults;
    addOnce(findings, {LessonResultsOnly{}.asPartly()});
    return {};
}

void Checker::runKernels(Attempt &own, const Case &at, Buffers &results, std::optional<Mismatch> &mismatch)
{
    const Job job = jobAt(own.answer, at);
    RunRecord record;
    const auto keepLog =
        qScopeGuard([&] { own.result.output = record.build.outcome.ok() ? QString() : record.build.log; });
    TrialRun run(own.session, job, record, own.control);
    if (!own.hasRun)
        own.result.outcome.findings = record.outcome.findings;
    const Trial &trial = trialAt(at, own.control);
    run.requireSignature(trial.initial);
    own.hasRun = true;

    // Check goes first, so that a kernel which goes out of bounds never runs as it is.
    Outcome outcome = m_lesson.watchesEveryCase ? watch(own, job) : Outcome();
    const bool isWatched = m_lesson.watchesEveryCase && !contains<LessonResultsOnly>(own.result.outcome.findings);
    // Check leaves the same results as a plain run, but knows only one queue and plain copies.
    const bool isPlain =
        run.request().memory == MemoryMode::Copy && run.request().queues.mode == QueuePlan::Mode::Single;
    if (outcome.ok() && (!isWatched || !isPlain)) {
        if (isWatched)
            run.keepToCheckedText(record.build);
        outcome = attempt([&] { run.run(trial.initial); });
    }
    // Check leaves out an access that is out of bounds, so the results are then not the kernel's own.
    const bool hasResults = outcome.ok() || (outcome.status == Status::CheckFailed &&
                                             std::ranges::none_of(outcome.findings, &Finding::hasIdOf<BadAccess>));
    if (hasResults) {
        const Outcome reading = attempt([&] {
            for (const QString &name : trial.expected.keys())
                results[name] = run.read(name);
            mismatch = compare(results, trial, run.groupSize());
        });
        outcome = outcome.ok() ? reading : outcome;
    }
    if (mismatch) {
        Finding wrong = mismatch->finding;
        if (const auto name = ownNameOf(wrong.as<Mismatched>().buffer, run.request().plan, record.build))
            wrong.addSentence(*name);
        throw Failure(Outcome{Status::WrongResult, outcome.findings << wrong});
    }
    if (outcome.status == Status::CheckFailed && hasResults)
        outcome.findings << LessonLucky{};
    if (!outcome.ok())
        throw Failure(Outcome{outcome.status, outcome.findings << LessonCase{caseText(at)}});
}

void Checker::runProgram(Attempt &own, const Case &at, Buffers &results, std::optional<Mismatch> &mismatch)
{
    const bool isFirst = !own.program;
    if (isFirst)
        own.program = std::make_unique<HostAnswer>(m_lesson, m_device, m_options.sandbox, own.control);
    HostAnswer &program = *own.program;
    Outcome outcome = attempt([&] {
        if (isFirst)
            program.compile(own.answer);
        own.hasRun = true;
        const Trial &trial = trialAt(at, own.control);
        results = program.run(trial);
        mismatch = compare(results, trial, 0);
        if (mismatch)
            throw Failure(Status::WrongResult, mismatch->finding);
        if (isFirst && m_lesson.watchesEveryCase) {
            const BuildResult build = m_trusted.build({m_lesson.experiment, m_device}, own.control);
            const KernelInfo *kernel = build.kernel(m_lesson.experiment.steps.value(0).kernel);
            if (!kernel)
                throw Failure(Outcome{Status::BadInput, QList<Finding>{LessonBroken{m_lesson.id, caseText(at)}} +
                                                            build.outcome.findings});
            program.requireDeviceWork(trial, *kernel);
        }
    });
    own.result.output = program.output();
    if (!outcome.ok())
        throw Failure(Outcome{outcome.status, outcome.findings + program.faults()});
}

} // namespace clwb::course
