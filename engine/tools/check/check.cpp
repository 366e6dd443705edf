// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/check.h"

#include "engine/model/workerfindings.h"
#include "engine/model/workgroups.h"
#include "engine/session/remote.h"
#include "engine/tools/check/faults.h"
#include "engine/tools/check/outputs.h"

#include <QDateTime>

namespace clwb {

namespace {

struct CheckCoverage {
    qint64 groups = 0, launches = 0;
    QString device;
    CLWB_FINDING("check-coverage", Note, groups, launches, device)
    CLWB_CASE(asWhole, "whole",
              Findings::tr("Check watched every work-item on {device} (work-groups: {groups}, launches: {launches})."),
              "",
              Findings::tr("It looks for accesses out of bounds, races, uninitialised values and divergent barriers. "
                           "Other inputs, and whether the result is right, are not covered."))
    CLWB_CASE(asGuardZones, "guard-zones",
              Findings::tr("The experiment ran on {device} with guard zones of 64 KiB before and after each buffer "
                           "that it may write."),
              "",
              Findings::tr("This does not cover reads, writes beyond the guard zones, images, __local memory, races, "
                           "uninitialised values, barriers, or whether the result is right."))
};

struct FaultMayBeGuess {
    CLWB_FINDING("inputs-guessed/fault", Note)
    CLWB_WORDING(Findings::tr("The cause may be a size or value that was guessed."))
};

/// Something was not looked at, or was seen but may be harmless.
bool leavesDoubt(const Finding &finding)
{
    return finding.is<CheckIncomplete>() || (finding.is<Race>() && finding.as<Assessment>().certainty.isEmpty());
}

void watchEveryItem(Session &session, const Job &job, const RunRequest &request, RunRecord &record,
                    const Control &control)
{
    InstrumentedRun run(session, job, request, record.build, Purpose::Check,
                        buffersWithoutContents(job.experiment, request.plan, record.build));
    run.run({}, control);
    record.output = QString::fromUtf8(session.worker().output().left(protocol::maxOutputBytes));
    const QList<wire::Report> reports = run.reports();
    // In a whole program, later launches may write the rest.
    QList<Finding> unwritten = job.unwrittenMark ? QList<Finding>() : findUnwrittenOutput(run, job.experiment);
    QList<Finding> findings = describeFaults(run, reports, settleRaces(run, reports, control));
    for (ResultBuffer &buffer : record.buffers)
        buffer.run = session.worker().heldRun();
    // What a faulty kernel leaves unwritten follows from its faults.
    if (std::ranges::none_of(findings, isError)) {
        if (judgeUnwrittenOutput(unwritten, session, job, control))
            record.buffers.clear();
        findings += unwritten;
    }

    Coverage coverage{.launches = run.plan().pipeline.launches.size()};
    qint64 largest = 0;
    for (const PlannedLaunch &launch : run.plan().pipeline.launches) {
        coverage.groups += volumeOf(groupCounts(launch));
        largest = std::max(largest, volumeOf(groupCounts(launch)));
    }
    if (constexpr qint64 mostGroups = qint64{1} << wire::stampBits; largest > mostGroups)
        findings.append(CheckIncomplete{mostGroups}.asGroups());
    record.coverage = coverage;
    record.outcome.findings.removeIf(std::bind_front(confirms, findings));
    record.outcome.findings = findings + record.outcome.findings;
    record.outcome.findings.append(CheckCoverage{coverage.groups, coverage.launches, job.device.name}.asWhole());
}

void watchGuardZones(Session &session, Job job, RunRecord &record, const Control &control)
{
    job.experiment.memory.clear();
    job.experiment.queues.clear();
    job.experiment.reference = {};
    job.experiment.repeats = 1;
    job.guardZones = true;
    record.coverage = {Coverage::Tool::GuardZones};
    record.buffers.clear();
    record.outcome = session.run(job, control).outcome;
    std::ranges::stable_partition(record.outcome.findings, isError);
    if (record.outcome.ok() && job.experiment.workload.isEmpty())
        record.outcome.findings.append(CheckCoverage{.device = job.device.name}.asGuardZones());
}

/// Says so where a fault could come from something that the experiment left open. The size of another buffer cannot
/// cause one, and what the source shows to be wrong is so for any sizes.
void markGuesses(RunRecord &record)
{
    for (Finding &finding : record.outcome.findings) {
        const QString array = finding.hasIdOf<BadAccess>()
                                  ? finding.as<BadAccess>().array + finding.as<GuardZoneHit>().buffer
                                  : QString();
        const bool mayBeGuess = std::ranges::any_of(record.guessed, [&](const Guess &guess) {
            return !guess.value.contains(u':') || guess.name == array ||
                   (guess.value.endsWith(":random") && !array.isEmpty());
        });
        if (isError(finding) && mayBeGuess &&
            std::ranges::none_of(record.build.outcome.findings, std::bind_front(confirms, QList{finding}))) {
            finding.addSentence(FaultMayBeGuess{});
            record.coverage->faultMayBeGuess = true;
        }
    }
}

RunRecord checkBy(Session &session, const Job &job, const Control &control, bool instrumented)
{
    RunRecord record{.experiment = job.experiment.path,
                     .title = job.experiment.displayName(),
                     .startedMs = QDateTime::currentMSecsSinceEpoch(),
                     .kind = RunKind::Check};
    const Outcome outcome = attempt([&] {
        const RunRequest request = planPlainly(session, job, record, control);
        if (!instrumented)
            return watchGuardZones(session, job, record, control);
        const Outcome watched = attempt([&] { watchEveryItem(session, job, request, record, control); });
        const Finding cause = watched.findings.value(0);
        if (cause.is<KernelTimedOut>())
            throw Failure(Status::TimedOut, cause.as<KernelTimedOut>().asCheck());
        if (watched.status == Status::Cancelled || watched.status == Status::TimedOut || isLinkFailure(watched))
            throw Failure(watched);
        if (watched.ok())
            return;
        watchGuardZones(session, job, record, control);
        // The plain run's crash has its own explanation, which the instrumented one's could only contradict.
        if (record.outcome.status == Status::Crashed)
            return;
        Finding gap = located(CheckIncomplete{}.asRefused(), cause.file, cause.line);
        gap.addSentence(cause);
        record.outcome.findings.append(gap);
    });
    if (!outcome.ok())
        record.outcome = {outcome.status, outcome.findings + record.outcome.findings};
    else if (record.outcome.ok() && std::ranges::any_of(record.outcome.findings, isError))
        record.outcome.status = Status::CheckFailed;
    else if (record.outcome.ok() && std::ranges::any_of(record.outcome.findings, leavesDoubt))
        record.outcome.status = Status::CheckIncomplete;
    if (record.outcome.status == Status::CheckFailed)
        markGuesses(record);
    if (!record.outcome.ok())
        record.buffers.clear();
    return record;
}

} // namespace

RunRecord checkExperiment(Session &session, const Job &job, const Control &control)
{
    return checkBy(session, job, control, true);
}

RunRecord checkWithGuardZones(Session &session, const Job &job, const Control &control)
{
    return checkBy(session, job, control, false);
}

bool confirms(const QList<Finding> &findings, const Finding &suspicion)
{
    return !isError(suspicion) && std::ranges::any_of(findings, [&](const Finding &seen) {
        return isError(seen) && seen.id == suspicion.id && seen.as<Culprit>().kernel == suspicion.as<Culprit>().kernel;
    });
}

} // namespace clwb
