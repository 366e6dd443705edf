// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/check/check.h"

#include "engine/check/oclgrindlog.h"
#include "engine/check/simulator.h"

#include <QDateTime>
#include <QRegularExpression>

namespace clwb {
namespace {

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
    const bool isSuspect = finding.id == "barrier-missing" || finding.id == "value-uninitialised";
    return finding.id == "check-incomplete" || (isSuspect && finding.severity == Severity::Warning) ||
           (finding.id == "check-coverage" && finding.arguments.value(QString("case")) == QString("sample"));
}

Finding gapIn(const QString &what, QCborMap arguments = {}, Severity severity = Severity::Warning)
{
    arguments.insert(QString("case"), what);
    return {"check-incomplete", arguments, severity};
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
            m_gaps.append(gapIn("values", {{"text", complaint}}));
        }
        if (pass.simulation.outcome.status == Status::TimedOut && pass.faults.isEmpty()) {
            QCborMap arguments = pass.simulation.outcome.findings.value(0).arguments;
            arguments.insert(QString("case"), QString("check"));
            throw Failure(Status::TimedOut, {"kernel-timed-out", arguments});
        }
        grow(pass);
        if (!pass.finished())
            m_gaps.append(gapIn(isLogCut(pass.simulation.log) ? QString("cut") : QString("ended"),
                                {{"limit", mostReports}}, Severity::Note));
        if (!m_races)
            pass.faults += racesAtTheStart();

        QCborMap coverage = pass.sample.coverage();
        coverage.insert(QString("tool"), QString("oclgrind"));
        coverage.insert(QString("case"), pass.sample.isWhole() ? QString("whole") : QString("sample"));
        record.details.insert(QString("check"), coverage);
        record.outcome.findings.removeIf(std::bind_front(confirms, pass.faults));
        record.outcome.findings = pass.faults + record.outcome.findings + m_gaps;
        record.outcome.findings.append({"check-coverage", coverage, Severity::Note});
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
        const bool suspect = std::ranges::count(pass.faults, QString("value-uninitialised"), &Finding::id) > 0;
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
        const QCborMap about = {{"limit", mostRaceBytes}, {"groups", firstGroups}};
        const RunRequest request = withShortBuffers(m_request);
        if (bufferBytes(request.plan) <= mostRaceBytes) {
            Pass pass = run({request, firstGroups, Pick::First}, {"--data-races"});
            const bool stayedInside =
                std::ranges::count(pass.faults, QString("launch-out-of-bounds"), &Finding::id) == 0;
            pass.faults.removeIf([](const Finding &fault) { return fault.id != "barrier-missing"; });
            if (stayedInside && (pass.finished() || !pass.faults.isEmpty())) {
                m_gaps.append(gapIn("first-races", about, Severity::Note));
                return pass.faults;
            }
        }
        m_gaps.append(gapIn("races", about));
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
    if (record.details.value(QString("check"))[QString("case")] != QString("sample") ||
        std::ranges::any_of(record.outcome.findings, isFault))
        return;
    Outcome guarded = runGuarded(session, job, control);
    // No room for the zones takes nothing from what Oclgrind has shown.
    if (guarded.status == Status::InvalidLaunch)
        return;
    guarded.findings.removeIf(std::not_fn(isFault));
    record.outcome = {guarded.status, guarded.findings + record.outcome.findings};
    if (guarded.ok() && guarded.findings.isEmpty())
        record.outcome.findings.append(
            {"check-coverage", {{"case", "rest"}, {"device", job.device.name}}, Severity::Note});
}

RunRecord checkBy(Session &session, const Job &job, const Control &control, Depth depth)
{
    const bool simulated = depth != Depth::GuardZones;
    RunRecord record{.experiment = job.experiment.path,
                     .title = job.experiment.displayName(),
                     .startedMs = QDateTime::currentMSecsSinceEpoch(),
                     .customJob = true};
    const Outcome outcome = attempt([&] {
        const RunRequest request = planPlainly(session, job, record, control);
        QList<Finding> why;
        if (simulated && !hasOclgrind()) {
            why.append(gapIn("missing"));
        } else if (simulated && bufferBytes(request.plan) > mostSimulatedBytes) {
            why.append(gapIn("large", {{"limit", mostSimulatedBytes}}));
        } else if (simulated) {
            const QString complaint = Checker(session, job, request, control, depth).check(record);
            if (complaint.isEmpty())
                return guardTheRest(session, job, record, control);
            why.append(gapIn("refused", {{"text", complaint}}));
        }
        const QCborMap coverage = {{"tool", "guard-zones"}, {"case", "guard-zones"}, {"device", job.device.name}};
        record.details.insert(QString("check"), coverage);
        record.outcome = runGuarded(session, job, control);
        record.outcome.findings += why;
        if (record.outcome.ok())
            record.outcome.findings.append({"check-coverage", coverage, Severity::Note});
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
        std::ranges::count(record.outcome.findings, QString("launch-out-of-bounds"), &Finding::id) > 0)
        record.outcome.findings.append({"inputs-guessed", {{"buffers", toCbor(guessed)}}, Severity::Note});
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
    const auto kernelOf = [](const Finding &finding) { return finding.arguments.value(QString("kernel")); };
    return suspicion.arguments.contains(QString("certainty")) &&
           std::ranges::any_of(findings, [&](const Finding &seen) {
               return isFault(seen) && !seen.arguments.contains(QString("certainty")) && seen.id == suspicion.id &&
                      kernelOf(seen) == kernelOf(suspicion);
           });
}

} // namespace clwb
