// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/session/session.h"

#include "engine/base/inputerror.h"
#include "engine/model/comparison.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/model/workerfindings.h"
#include "engine/model/workgroups.h"
#include "engine/session/devicechoice.h"
#include "engine/session/remote.h"
#include "engine/session/ssh.h"
#include "engine/session/workerfailures.h"
#include "engine/source/warnings.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QTemporaryFile>

#include <list>

namespace clwb {
namespace {

struct OutputCut {
    qint64 limit = 0;
    CLWB_FINDING("output-cut", Note, limit)
    CLWB_WORDING(Findings::tr("Only the first {limit:bytes} of the output are shown."),
                 Findings::tr("Print from fewer work-items."))
};

struct EventTimesDoubtful {
    qint64 events = 0, host = 0;
    CLWB_FINDING("event-times-doubtful", Warning, events, host)
    CLWB_WORDING(Findings::tr("By the driver's events the kernels took {events:time}, but the host waited at least "
                              "{host:time} for them in every run."),
                 Findings::tr("Do not rely on the event times here. Update the driver."))
};

using protocol::Kind;

/// Events may give any time. The host's clock, which also counts the driver's own work, gives a bound.
QList<Finding> doubtEventTimes(const RunRecord &record)
{
    constexpr qint64 driverNsPerLaunch = 2'000'000;
    constexpr qint64 leastRuns = 4;
    qint64 ns = 0;
    qint64 launches = 0;
    qint64 runs = 0;
    for (const Command &command : record.commands.unpack()) {
        ns += command.kind == CommandKind::Kernel ? command.duration() : 0;
        launches += command.kind == CommandKind::Kernel ? 1 : 0;
        runs = std::max<qint64>(runs, command.repeat + 2);
    }
    if (runs < leastRuns || record.leastHostNs < (100 * ns + driverNsPerLaunch * launches) / runs)
        return {};
    return {EventTimesDoubtful{ns / runs, record.leastHostNs}};
}

/// The table of error codes gives this id.
struct WatchdogStruck {
    static constexpr std::string_view findingKey = "launch-watchdog";
};

/// During the launch, and in a way that does not name its cause.
bool failedLate(const Outcome &outcome)
{
    const Finding cause = outcome.findings.value(0);
    return cause.hasIdOf<KernelWentOutside>() || cause.hasIdOf<NvidiaLaunchError>() || cause.is<KernelCrashed>() ||
           cause.is<WatchdogStruck>();
}

std::optional<Finding> stackOverflowIn(const RunRecord &record, const Outcome &outcome, const Device &device)
{
    if (device.type != "cpu" || outcome.status != Status::Crashed || !failedLate(outcome))
        return std::nullopt;
    for (const LaunchShape &launch : record.launches) {
        const qint64 groupSize = launch.local.isEmpty() ? 0 : volumeOf(padded(launch.local, 1));
        if (std::optional<Finding> overflow = findStackOverflow(record.build, launch.kernel, groupSize))
            return overflow;
    }
    return std::nullopt;
}

/// A kernel that fails on inputs which we made up may be right.
QList<Finding> guessedInputs(const Experiment &given, const RunRecord &record)
{
    QStringList names;
    for (const ResultBuffer &buffer : record.buffers) {
        if (!given.buffers.contains(buffer.name))
            names.append(buffer.name);
    }
    if (names.isEmpty())
        return {};
    return {InputsGuessed{names}};
}

using TemporaryFiles = std::list<QTemporaryFile>;

/// A message is copied several times on its way, and a file only twice. What finds no room stays in the message.
TemporaryFiles moveLargeDataToFiles(RunRequest &request)
{
    TemporaryFiles files;
    for (auto entry = request.data.begin(); entry != request.data.end(); ++entry) {
        if (entry->size() < largeDataBytes)
            continue;
        QTemporaryFile &file = files.emplace_back();
        if (!file.open() || file.write(*entry) != entry->size() || !file.flush()) {
            files.pop_back();
            continue;
        }
        // Until it is asked for its name, the file has none, and so cannot be left behind by a kill.
        const QString shared = nameForChild(file);
        request.slices[entry.key()] = FileSlice::of(QFile::exists(shared) ? shared : file.fileName(), 0, entry->size());
        entry->clear();
    }
    return files;
}

} // namespace

Outcome attempt(const std::function<void()> &action)
{
    try {
        action();
        return {};
    } catch (const InputError &error) {
        return Outcome::badInput(error.message());
    } catch (const Failure &failure) {
        Outcome outcome = failure.outcome;
        std::ranges::transform(outcome.findings, outcome.findings.begin(), classifyError);
        return outcome;
    } catch (const std::bad_alloc &) {
        return {Status::RunFailed, {OutOfMemory{}}};
    }
}

QString Session::reach(const Device &device)
{
    const QString host = remoteHostOf(device);
    m_worker.setSpec(host.isEmpty() ? m_spec.withDriver(device.driver) : overSsh(hostNamed(host), m_spec));
    return idInWorker(device);
}

bool Session::sharesFiles() const
{
    return m_worker.spec().command.value(0) == WorkerSpec::local().command[0];
}

QCborValue Session::ask(Kind kind, const QCborValue &body, const Control &control, const TimeLimits &limits)
{
    try {
        return m_worker.request(kind, body, control, limits);
    } catch (const Failure &failure) {
        noteFailure(failure.outcome, {});
        throw;
    }
}

bool Session::noteFailure(const Outcome &outcome, const Device &device)
{
    // After a failed launch a GPU's context is often unusable, and on a CPU the kernel may have written anywhere.
    const bool damaged = outcome.status == Status::Crashed || outcome.status == Status::RunFailed ||
                         (outcome.status == Status::WrongResult && device.type == "cpu");
    if (damaged)
        m_worker.stop();
    return damaged;
}

RunRecord Session::run(const Job &job, const Control &control)
{
    RunRecord record{.experiment = job.experiment.path,
                     .title = job.experiment.displayName(),
                     .startedMs = QDateTime::currentMSecsSinceEpoch(),
                     .kind = job.settings.isEmpty() ? RunKind::Experiment : RunKind::WorkloadJob};
    QElapsedTimer clock;
    clock.start();
    Outcome outcome = attempt([&] {
        Job wanted = job;
        wanted.callsPython = wanted.leavesFilesUnread = true;
        const RunRequest request = plan(wanted, record, control);
        const std::optional<Finding> hidden = lookBehindConstantInputs(request, job, control);
        runInto(record, request, job, control);
        if (hidden && record.verdict == Verdict::Correct) {
            record.verdict = Verdict::Unchecked;
            record.outcome.findings.append(*hidden);
        }
        if (request.workload.isEmpty())
            record.outcome.findings += doubtEventTimes(record);
    });
    record.wallNs = clock.nsecsElapsed();
    if (const std::optional<Finding> overflow = stackOverflowIn(record, outcome, job.device))
        outcome.findings = {*overflow};
    else if ((outcome.status == Status::Crashed || outcome.status == Status::TimedOut) && !isLinkFailure(outcome))
        record.outcome.findings += guessedInputs(job.experiment, record);
    if (failedLate(outcome) && job.experiment.workload.isEmpty())
        record.outcome.findings.append(SizeSearchOffered{});
    record.outcome = {outcome.status, outcome.findings + record.outcome.findings};
    if (outcome.status != Status::Ok && outcome.status != Status::WrongResult)
        record.buffers.clear();
    return record;
}

std::optional<Finding> Session::lookBehindConstantInputs(RunRequest request, const Job &job, const Control &control)
{
    const std::optional<PlannedReference> &reference = request.plan.reference;
    if (!reference || !reference->files.isEmpty())
        return std::nullopt;
    const QStringList varied = varyConstantInputs(request);
    if (varied.isEmpty())
        return std::nullopt;
    request.repeats = 0;
    const Outcome outcome = attempt([&] { execute(request, job.experiment.timeout, {control.stop}); });
    // Only the run itself may judge: the kernel need not be made for other inputs.
    if (outcome.status == Status::Cancelled)
        throw Failure(outcome);
    if (outcome.ok())
        return std::nullopt;
    return outcome.status == Status::WrongResult ? ComparisonWeak{varied}.asHidden()
                                                 : ComparisonWeak{varied}.asConstant();
}

RunRecord Session::send(RunRequest request, double launchSeconds, const Control &control)
{
    const QStringList held = m_worker.processId() == std::exchange(m_dataHolder, 0) ? m_dataSent : QStringList();
    for (const QString &key : held) {
        if (request.data.contains(key))
            request.data[key].clear();
    }
    const TemporaryFiles handedOver = sharesFiles() ? moveLargeDataToFiles(request) : TemporaryFiles();

    auto reply = fromCbor<RunRecord>(ask(Kind::Run, toCbor(request), control, {.launchSeconds = launchSeconds}));
    // The buffers of a wrong result stay, for the user to look at.
    noteFailure(reply.outcome, {});
    m_dataHolder = m_worker.processId();
    m_dataSent = m_dataHolder == 0 ? QStringList() : request.data.keys();
    return reply;
}

RunRecord Session::execute(const RunRequest &request, double launchSeconds, const Control &control)
{
    RunRecord reply = send(request, launchSeconds, control);
    if (!reply.outcome.ok())
        throw Failure(reply.outcome);
    return reply;
}

void Session::runInto(RunRecord &record, const RunRequest &request, const Job &job, const Control &control)
{
    RunRecord reply;
    const Outcome outcome = attempt([&] { reply = send(request, job.experiment.timeout, control); });

    record.output = QString::fromUtf8(m_worker.output().left(protocol::maxOutputBytes));
    if (m_worker.output().size() > protocol::maxOutputBytes)
        record.outcome.findings.append(OutputCut{protocol::maxOutputBytes});
    for (ResultBuffer &buffer : record.buffers) {
        buffer.run = m_worker.heldRun();
        buffer.isWrong = std::ranges::any_of(reply.outcome.findings, [&](const Finding &finding) {
            return finding.is<Mismatched>() && finding.as<Mismatched>().buffer == buffer.name;
        });
    }
    record.verdict = reply.verdict;
    record.queues = reply.queues;
    record.commands = reply.commands;
    record.results = reply.results;
    record.load = reply.load;
    record.loadSources = reply.loadSources;
    record.leastHostNs = reply.leastHostNs;
    if (!request.workload.isEmpty()) {
        record.bytes = reply.bytes;
        record.operations = reply.operations;
    }
    if (!outcome.ok() || !reply.outcome.ok())
        throw Failure(outcome.ok() ? reply.outcome : outcome);
    record.outcome.findings += reply.outcome.findings;
}

} // namespace clwb
