// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Checker that recognises broken rules and known mistakes.
#include "engine/base/inputerror.h"
#include "engine/tools/check/check.h"
#include "engine/tools/course/attempt.h"

namespace clwb::course {
namespace {

struct LessonRule {
    CLWB_FINDING("lesson-rule", Error)
    CLWB_WORDING(Findings::tr("The results are right, but the task asks for more."))
};

} // namespace

/// The signs that need no further run are tried first.
bool Checker::shows(const Mistake &mistake, Attempt &own)
{
    const LessonResult &result = own.result;
    const auto isSign = [&](const Finding &finding) {
        // What the source only suggests has not been seen.
        return finding.severity != Severity::Note && finding.id.contains(mistake.finding) &&
               (isError(finding) || !m_lesson.watchesEveryCase);
    };
    const QString code = own.answer.code();
    if ((!mistake.finding.pattern().isEmpty() && std::ranges::none_of(result.outcome.findings, isSign)) ||
        (!mistake.pattern.pattern().isEmpty() &&
         !(result.mismatch && result.mismatch->pattern().contains(mistake.pattern))) ||
        !code.contains(mistake.has) || (!mistake.lacks.pattern().isEmpty() && code.contains(mistake.lacks)) ||
        !mistake.output.match(result.output).hasMatch())
        return false;
    if (!mistake.like.isEmpty()) {
        if (!own.wrong)
            return false;
        const Trial alike =
            Trial::prepare(m_trusted, m_lesson, own.wrong->first, m_device, m_options.seed, own.control, mistake.like);
        if (!alike.agreesWith(own.wrong->second, m_lesson.experiment.reference.tolerance))
            return false;
    }
    if (mistake.when.isEmpty() || !own.hasRun)
        return mistake.when.isEmpty();
    const Case at = mistake.at.value_or(m_lesson.usualCase());
    const auto fact = [&](const QString &name) {
        if (own.program)
            return own.program->fact(name);
        return own.facts.try_emplace(caseText(at), own.session, jobAt(own.answer, at), own.control)
            .first->second.valueOf(name, mistake.kernel);
    };
    return withPlace(mistake.when, [&] { return toDouble(evaluate(mistake.when, fact)) != 0; });
}

void Checker::applyRules(Attempt &own)
{
    for (const Mistake &rule : std::as_const(m_lesson.rules)) {
        if (!rule.when.isEmpty() && !m_lesson.isHostCode && contains<LessonResultsOnly>(own.result.outcome.findings))
            continue;
        if (!shows(rule, own))
            ++own.result.rulesKept;
        else if (own.result.mistake.isEmpty())
            own.result.mistake = rule.id;
    }
    if (!own.result.mistake.isEmpty())
        throw Failure(Status::CheckFailed, LessonRule{});
}

void Checker::conclude(Attempt &own, const Outcome &ending)
{
    LessonResult &result = own.result;
    QList<Finding> &findings = result.outcome.findings;
    result.outcome.status = ending.status;
    findings.removeIf(std::bind_front(confirms, ending.findings));
    findings = ending.findings + findings;
    std::ranges::stable_partition(findings, isError);
    if (ending.ok() && contains<LessonResultsOnly>(findings))
        result.outcome.status = Status::CheckIncomplete;
    if (ending.ok() || ending.status == Status::Cancelled || ending.status == Status::BadInput)
        return;
    // A run that did not end would not end for its facts either.
    own.hasRun = own.hasRun && ending.status != Status::TimedOut;
    for (const Mistake &mistake : std::as_const(m_lesson.mistakes)) {
        if (result.mistake.isEmpty())
            attempt([&] { result.mistake = shows(mistake, own) ? mistake.id : QString(); });
    }
    const qsizetype errors = std::ranges::count_if(findings, isError);
    if (!result.mistake.isEmpty()) {
        findings.insert(errors, LessonMistake{m_lesson.prose.parts["mistake " + result.mistake].simplified()});
    } else if (result.mismatch && result.mismatch->cause && errors == 1) {
        // A fault that Check has seen is a better reason than a pattern.
        findings.insert(errors, *result.mismatch->cause);
    }
}

} // namespace clwb::course
