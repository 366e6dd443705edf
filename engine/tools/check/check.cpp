// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/check.h"

#include "engine/session/session.h"
#include "engine/tools/check/faults.h"
#include "engine/tools/check/oclgrindlog.h"
#include "engine/tools/check/simulator.h"

#include <QDateTime>
#include <QRegularExpression>

namespace clwb {
namespace {

struct CheckCoverage {
    qint64 groups = 0, launches = 0, allGroups = 0, allLaunches = 0;
    QString device;
    CLWB_FINDING("check-coverage", Note, groups, launches, allGroups, allLaunches, device)
    CLWB_CASE(asWhole, "whole",
              Findings::tr("Oclgrind ran the whole experiment (work-groups: {groups}, launches: {launches})."), "",
              Findings::tr("It looks for accesses out of bounds, races, uninitialised values and divergent barriers. "
                           "Other inputs, and whether the result is right, are not covered."))
    CLWB_CASE(asSample, "sample",
              Findings::tr("Scaled down: Oclgrind ran {groups} of {allGroups} work-groups, the first and the last "
                           "among them, in {launches} of {allLaunches} launches, with all sizes unchanged."),
              Findings::tr("A smaller size runs whole."),
              Findings::tr("It looks for accesses out of bounds, races, uninitialised values and divergent barriers. "
                           "The other groups, other inputs, and whether the result is right, are not covered."))
    CLWB_CASE(asGuardZones, "guard-zones",
              Findings::tr("The experiment ran on {device} with guard zones of 64 KiB before and behind each buffer "
                           "that it may write."),
              "",
              Findings::tr("Reads, writes further out, images, __local memory, races, uninitialised values, barriers, "
                           "and whether the result is right, are not covered."))
    CLWB_CASE(asRest, "rest",
              Findings::tr("All work-groups then ran on {device}, and wrote to no guard zone round a buffer."))
};

struct CheckIncomplete {
    qint64 limit = 0;
    QString text;
    qint64 groups = 0;
    CLWB_FINDING("check-incomplete", Warning, limit, text, groups)
    CLWB_CASE(asMissing, "missing", Findings::tr("Oclgrind is not installed, so only guard zones were used."),
              Findings::tr("Install Oclgrind; Debian's and Ubuntu's package is oclgrind."))
    CLWB_CASE(asLarge, "large",
              Findings::tr("Oclgrind is given at most {limit:bytes} of buffers, so only guard zones were used."),
              Findings::tr("Make the buffers smaller."))
    CLWB_CASE(asRefused, "refused",
              Findings::tr("Oclgrind cannot run this kernel, so only guard zones were used: {text}"),
              Findings::tr("Oclgrind has OpenCL 1.2, and few extensions."))
    CLWB_CASE(
        asValues, "values",
        Findings::tr(
            "Uninitialised values were not looked for, as Oclgrind cannot follow them through this kernel: {text}"))
    CLWB_CASE(asRaces, "races", Findings::tr("Races were not looked for, as the buffers hold more than {limit:bytes}."),
              Findings::tr("Make the buffers smaller."))
    CLWB_CASE(asFirstRaces, "first-races",
              Findings::tr("Races were looked for in the first {groups} work-groups only, as the buffers hold more "
                           "than {limit:bytes}."),
              Findings::tr("Make the buffers smaller."))
    CLWB_CASE(asCut, "cut", Findings::tr("Oclgrind stopped reporting after {limit} faults, so there may be others."),
              Findings::tr("Mend these, and check again."))
    CLWB_CASE(asEnded, "ended",
              Findings::tr("Oclgrind did not get to the end of the run, so there may be other faults."),
              Findings::tr("Mend these, and check again."))
};

/// The whole run is simulated if that is expected to take no longer than this. Otherwise a sample grows to the next.
constexpr double wholeSeconds = 6;
constexpr double sampleSeconds = 2;
constexpr int mostPasses = 3;
/// Oclgrind's race detector takes 48 bytes for each byte of every buffer.
constexpr qint64 mostRaceBytes = 16 << 20;

enum class Depth { GuardZones, AsTimeAllows, Whole };

bool isFault(const Finding &finding)
{
    return finding.severity == Severity::Error;
}

/// Something was not looked at, or was seen but may be harmless.
bool leavesDoubt(const Finding &finding)
{
    const bool isSuspect = finding.is<Race>() || finding.is<ValueUninitialised>();
    return finding.is<CheckIncomplete>() || (isSuspect && finding.severity == Severity::Warning) ||
           finding.isWordedAs(CheckCoverage{}.asSample());
}

/// The beginning of each buffer.
RunRequest withShortBuffers(RunRequest request)
{
    const QMap<QString, QByteArray> data = std::exchange(request.data, {});
    const qint64 share = mostRaceBytes / request.plan.buffers.size();
    for (PlannedBuffer &buffer : request.plan.buffers) {
        if (!buffer.shape.image)
            buffer.shape.count = std::clamp<qint64>(share / buffer.shape.type.size, 1, buffer.shape.count);
        if (buffer.fill == Fill::Data)
            request.data[buffer.name] = data[buffer.dataKey].left(buffer.shape.bytes());
        buffer.dataKey = buffer.name;
    }
    return request;
}

/// Looks for faults in ever larger samples of one run.
class Checker
{
public:
    Checker(const Session &session, const Job &job, RunRequest request, const Control &control, Depth depth)
        : m_session(session), m_job(job), m_request(std::move(request)), m_control(control), m_depth(depth),
          m_sources(gatherSources(job.experiment, job.experiment.sourcePath(), job.unsaved)),
          m_races(bufferBytes(m_request.plan) <= mostRaceBytes)
    {
        // Optimised, a vector filled one component at a time counts as uninitialised, shifts become rotations that
        // Oclgrind cannot run, and faults lose their lines or vanish.
        m_request.program.options += " -cl-opt-disable";
    }

    /// Fills in the record, or else says why Oclgrind cannot run this.
    QString check(RunRecord &record)
    {
        Pass pass = run({m_request, 2, Pick::Edges});
        if (const QString complaint = troubleWithValues(pass); !complaint.isEmpty()) {
            // It follows values through fewer built-in functions than it can run.
            m_values = false;
            pass = run(pass.sample);
            if (!pass.simulation.complaint().isEmpty() && pass.faults.isEmpty())
                return pass.simulation.complaint();
            m_gaps.append(CheckIncomplete{.text = complaint}.asValues());
        }
        if (pass.simulation.outcome.status == Status::TimedOut && pass.faults.isEmpty())
            throw Failure(Status::TimedOut, pass.simulation.outcome.findings.value(0).as<KernelTimedOut>().asCheck());
        grow(pass);
        if (!pass.finished())
            m_gaps.append(withSeverity(Severity::Note, isLogCut(pass.simulation.log)
                                                           ? CheckIncomplete{mostReports}.asCut()
                                                           : CheckIncomplete{}.asEnded()));
        if (!m_races)
            pass.faults += racesAtTheStart();

        record.coverage = pass.sample.coverage();
        const Coverage &seen = *record.coverage;
        const CheckCoverage coverage{seen.groups, seen.launches, seen.allGroups, seen.allLaunches};
        record.outcome.findings.removeIf(std::bind_front(confirms, pass.faults));
        record.outcome.findings = pass.faults + record.outcome.findings + m_gaps;
        record.outcome.findings.append(seen.isSample ? coverage.asSample() : coverage.asWhole());
        return {};
    }

private:
    struct Pass {
        Sample sample;
        Simulation simulation;
        QList<Finding> faults;

        bool finished() const
        {
            return simulation.outcome.ok() && simulation.complaint().isEmpty() && !isLogCut(simulation.log);
        }
    };

    Pass run(const Sample &sample, QStringList options = {}) const
    {
        if (m_races)
            options.append("--data-races");
        if (m_values)
            options.append("--uninitialized");
        const Simulation simulation = simulate(m_session, m_job, sample.request(), options, m_control);
        return {sample, simulation, readOclgrindLog(simulation.log, sample, m_sources)};
    }

    /// Why this pass is worth making again without following values, if it is.
    QString troubleWithValues(const Pass &pass) const
    {
        if (pass.faults.isEmpty())
            return pass.simulation.complaint();
        // Oclgrind may take the size of an image for uninitialised.
        static const QRegularExpression query(R"(\bget_image_\w+)");
        const bool suspect = contains<ValueUninitialised>(pass.faults);
        return suspect ? query.match(m_sources.texts.values().join(u'\n')).captured() : QString();
    }

    void grow(Pass &pass) const
    {
        qint64 groups = 2;
        for (int passes = 1; passes < mostPasses && pass.finished() && !pass.sample.isWhole(); ++passes) {
            const double seconds = std::max(pass.simulation.seconds, 1e-4);
            const qint64 more =
                std::min(Sample::mostGroups, qRound64(static_cast<double>(groups) * sampleSeconds / seconds));
            const bool wholeFits = m_depth == Depth::Whole || seconds * pass.sample.factor() <= wholeSeconds;
            if (!wholeFits && more < 2 * groups)
                return;
            groups = wholeFits ? Sample::everyGroup : more;
            const Pass larger = run({m_request, groups, Pick::Edges});
            if (larger.finished()) {
                pass = larger;
                continue;
            }
            // It cannot vouch for its groups, but what it saw still counts.
            for (const Finding &fault : larger.faults) {
                if (std::ranges::none_of(pass.faults, std::bind_front(isSameFault, fault)))
                    pass.faults.append(fault);
            }
            return;
        }
    }

    /// For buffers too large for the race detector. The first groups usually keep to their beginnings.
    QList<Finding> racesAtTheStart()
    {
        constexpr qint64 firstGroups = 2;
        const CheckIncomplete gap{.limit = mostRaceBytes, .groups = firstGroups};
        const RunRequest request = withShortBuffers(m_request);
        if (bufferBytes(request.plan) <= mostRaceBytes) {
            Pass pass = run({request, firstGroups, Pick::First}, {"--data-races"});
            const bool stayedInside = !contains<BadAccess>(pass.faults);
            pass.faults.removeIf(std::not_fn(&Finding::is<Race>));
            if (stayedInside && (pass.finished() || !pass.faults.isEmpty())) {
                m_gaps.append(withSeverity(Severity::Note, gap.asFirstRaces()));
                return pass.faults;
            }
        }
        m_gaps.append(gap.asRaces());
        return {};
    }

    const Session &m_session;
    const Job &m_job;
    RunRequest m_request;
    const Control &m_control;
    Depth m_depth;
    Sources m_sources;
    bool m_races;
    bool m_values = true;
    QList<Finding> m_gaps;
};

Outcome runGuarded(Session &session, const Job &job, const Control &control)
{
    Job guarded = plainJob(job);
    guarded.guardZones = true;
    guarded.experiment.repeats = 1;
    Outcome outcome = session.run(guarded, control).outcome;
    std::ranges::stable_partition(outcome.findings, isFault);
    return outcome;
}

/// The groups that a clean sample left out can at least be watched for stray writes.
void guardTheRest(Session &session, const Job &job, RunRecord &record, const Control &control)
{
    if (!record.coverage->isSample || std::ranges::any_of(record.outcome.findings, isFault))
        return;
    Outcome guarded = runGuarded(session, job, control);
    // No room for the zones takes nothing from what Oclgrind has shown.
    if (guarded.status == Status::InvalidLaunch)
        return;
    guarded.findings.removeIf(std::not_fn(isFault));
    record.outcome = {guarded.status, guarded.findings + record.outcome.findings};
    if (guarded.ok() && guarded.findings.isEmpty())
        record.outcome.findings.append(CheckCoverage{.device = job.device.name}.asRest());
}

RunRecord checkBy(Session &session, const Job &job, const Control &control, Depth depth)
{
    const bool simulated = depth != Depth::GuardZones;
    RunRecord record{.experiment = job.experiment.path,
                     .title = job.experiment.displayName(),
                     .startedMs = QDateTime::currentMSecsSinceEpoch(),
                     .kind = RunKind::Check};
    const Outcome outcome = attempt([&] {
        const RunRequest request = planPlainly(session, job, record, control);
        QList<Finding> why;
        if (simulated && !hasOclgrind()) {
            why.append(CheckIncomplete{}.asMissing());
        } else if (simulated && bufferBytes(request.plan) > mostSimulatedBytes) {
            why.append(CheckIncomplete{mostSimulatedBytes}.asLarge());
        } else if (simulated) {
            const QString complaint = Checker(session, job, request, control, depth).check(record);
            if (complaint.isEmpty())
                return guardTheRest(session, job, record, control);
            why.append(CheckIncomplete{.text = complaint}.asRefused());
        }

        record.coverage = {Coverage::Tool::GuardZones};
        record.outcome = runGuarded(session, job, control);
        record.outcome.findings += why;
        if (record.outcome.ok())
            record.outcome.findings.append(CheckCoverage{.device = job.device.name}.asGuardZones());
    });
    if (!outcome.ok())
        record.outcome = {outcome.status, outcome.findings + record.outcome.findings};
    else if (record.outcome.ok() && std::ranges::any_of(record.outcome.findings, isFault))
        record.outcome.status = Status::CheckFailed;
    else if (record.outcome.ok() && std::ranges::any_of(record.outcome.findings, leavesDoubt))
        record.outcome.status = Status::CheckIncomplete;

    QStringList guessed;
    for (const ResultBuffer &buffer : std::exchange(record.buffers, {})) {
        if (!job.experiment.buffers.contains(buffer.name))
            guessed.append(buffer.name);
    }
    if (record.outcome.status == Status::CheckFailed && !guessed.isEmpty() &&
        contains<BadAccess>(record.outcome.findings))
        record.outcome.findings.append(InputsGuessed{guessed});
    return record;
}

} // namespace

RunRecord checkExperiment(Session &session, const Job &job, const Control &control)
{
    return checkBy(session, job, control, Depth::AsTimeAllows);
}

RunRecord checkWholeExperiment(Session &session, const Job &job, const Control &control)
{
    return checkBy(session, job, control, Depth::Whole);
}

RunRecord checkWithGuardZones(Session &session, const Job &job, const Control &control)
{
    return checkBy(session, job, control, Depth::GuardZones);
}

bool confirms(const QList<Finding> &findings, const Finding &suspicion)
{
    const auto isCertain = [](const Finding &finding) { return finding.as<Assessment>().certainty.isEmpty(); };
    return !isCertain(suspicion) && std::ranges::any_of(findings, [&](const Finding &seen) {
        return isFault(seen) && isCertain(seen) && seen.id == suspicion.id &&
               seen.as<Culprit>().kernel == suspicion.as<Culprit>().kernel;
    });
}

} // namespace clwb
