// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/client/session.h"

#include "engine/client/devicechoice.h"
#include "engine/client/listing.h"
#include "engine/client/ssh.h"
#include "engine/diagnosis/barriers.h"
#include "engine/diagnosis/buildfaults.h"
#include "engine/diagnosis/buildlog.h"
#include "engine/diagnosis/errorcodes.h"
#include "engine/diagnosis/findingtext.h"
#include "engine/experiment/defaults.h"
#include "engine/experiment/modes.h"
#include "engine/experiment/sources.h"
#include "engine/model/comparison.h"
#include "engine/model/inputerror.h"
#include "engine/workloads/checks.h"

#include <QDateTime>
#include <QElapsedTimer>

namespace clwb {
namespace {

using protocol::Kind;

/// Trying a device involves no user's code, so a driver that takes longer than this is stuck.
constexpr TimeLimits driverLimits{.workSeconds = 20};

QCborValue namesOf(const QList<Device> &devices)
{
    QStringList names;
    for (const Device &device : devices)
        names.append(device.id + u' ' + device.name);
    return toCbor(names);
}

QList<ResultBuffer> resultsOf(const RunPlan &plan)
{
    QList<BufferShape> shapes;
    std::ranges::transform(plan.buffers, std::back_inserter(shapes), &PlannedBuffer::shape);
    QList<ResultBuffer> results;
    for (const PlannedBuffer &named : plan.buffers) {
        if (!plan.pipeline.names.contains(named.name))
            continue;
        results.append(
            {named.name, withMediaOf(named.shape, shapes), plan.buffers[plan.pipeline.names[named.name]].written});
    }
    return results;
}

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
    return {{"event-times-doubtful", {{"events", ns / runs}, {"host", record.leastHostNs}}, Severity::Warning}};
}

/// During the launch, and in a way that does not name its cause.
bool failedLate(const Outcome &outcome)
{
    static const QStringList ids = {"launch-out-of-bounds", "launch-vendor-9999", "launch-watchdog", "kernel-crashed"};
    return ids.contains(outcome.findings.value(0).id);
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
    return {{"inputs-guessed", {{"buffers", toCbor(names)}}, Severity::Note}};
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
        return {Status::RunFailed, {{"out-of-memory"}}};
    }
}

DeviceList Session::devices(const Control &control)
{
    DeviceList list;
    const Outcome outcome = attempt([&] {
        list = listAllDevices(m_worker, m_spec, control);
        if (list.platforms.isEmpty())
            throw Failure(Status::NoDevice, {"icd-none"});
        QStringList drivers;
        for (const Platform &platform : list.platforms)
            drivers.append(platform.name);
        if (list.devices().isEmpty())
            throw Failure(Status::NoDevice, {"driver-no-hardware", {{"driver", toCbor(drivers)}}});
    });
    list.outcome = {outcome.status, outcome.findings + list.outcome.findings};
    return list;
}

DeviceList Session::devicesOn(const QString &host, const Control &control)
{
    DeviceList list;
    Outcome outcome = attempt([&] {
        m_worker.setSpec(overSsh(hostNamed(host), m_spec));
        list = fromCbor<DeviceList>(m_worker.request(Kind::ListDevices, {}, {control.stop}, driverLimits));
    });
    for (Platform &platform : list.platforms) {
        platform.name += " @" + host;
        for (Device &device : platform.devices) {
            // The answer chooses neither another host nor a library to load.
            const QString id = device.id.section(u'@', 0, 0).simplified() + u'@' + host;
            device = {id, device.name, device.type, device.platform, device.properties};
        }
    }
    // What the worker says of its OpenCL names no machine.
    const Finding cause = outcome.findings.value(0);
    const bool explained = outcome.status == Status::Cancelled || outcome.status == Status::BadInput ||
                           cause.arguments.contains(QString("host"));
    if (list.devices().isEmpty() && !explained) {
        const QString text = cause.id.isEmpty() ? QString() : describe(cause).message;
        outcome = {Status::NoDevice, {{"remote-no-device", {{"host", host}, {"text", text}}}}};
    }
    list.outcome = outcome;
    return list;
}

Device Session::chooseDevice(const DeviceList &known, const QString &wanted, const Control &control)
{
    const QString host = DeviceAddress::parse(wanted).host;
    const bool listed = host.isEmpty() || std::ranges::count(known.devices(), host, remoteHostOf) > 0;
    const DeviceList list = listed ? known : devicesOn(host, control);
    if (!list.outcome.ok())
        throw Failure(list.outcome);
    const QList<Device> candidates = candidatesFor(wanted, list.devices());
    if (candidates.isEmpty() && !wanted.isEmpty())
        throw Failure(Status::NoDevice,
                      {"device-not-found", {{"wanted", wanted}, {"devices", namesOf(list.devices())}}});
    // With no other to turn to, a trial would only hide the device's own error.
    if (candidates.size() == 1)
        return candidates[0];
    for (const Device &device : candidates) {
        const Outcome trial = warmUp(device, control);
        if (trial.ok())
            return device;
        if (trial.status == Status::Cancelled || isLinkFailure(trial))
            throw Failure(trial);
    }
    throw Failure(Status::NoDevice, {"device-none-works", {{"devices", namesOf(list.devices())}}});
}

QString Session::reach(const Device &device)
{
    m_worker.setSpec(specFor(device));
    return idInWorker(device);
}

WorkerSpec Session::specFor(const Device &device) const
{
    const QString host = remoteHostOf(device);
    return host.isEmpty() ? m_spec.withDriver(device.driver) : overSsh(hostNamed(host), m_spec);
}

Outcome Session::warmUp(const Device &device, const Control &control)
{
    return attempt([&] { m_worker.request(Kind::TryDevice, reach(device), control, driverLimits); });
}

BuiltProgram Session::buildFile(const Job &job, const QString &path, const Control &control)
{
    const Sources sources = gatherSources(job.experiment, path, job.unsaved);
    const RunRequest request{reach(job.device), sources.program};
    auto build = fromCbor<BuildResult>(m_worker.request(Kind::Build, toCbor(request), control));
    build.sources = sources.texts;
    build.log = withoutDriverNoise(build.log);
    build.diagnostics = parseBuildLog(build.log, sources.mainPath, sources.headerPaths);
    if (!build.outcome.ok()) {
        const qint64 code = integerOf(build.outcome.findings.value(0).arguments.value(QString("code")));
        build.outcome.findings = explainFailedBuild(build, static_cast<int>(code));
    } else {
        build.outcome.findings = checkBarriers(build);
    }
    return {sources.program, build};
}

BuildResult Session::build(const Job &job, const Control &control)
{
    BuildResult result;
    const Outcome outcome = attempt([&] { result = buildFile(job, job.experiment.sourcePath(), control).build; });
    if (!outcome.ok())
        result.outcome = outcome;
    return result;
}

RunRecord Session::run(const Job &job, const Control &control)
{
    RunRecord record{.experiment = job.experiment.path,
                     .title = job.experiment.displayName(),
                     .startedMs = QDateTime::currentMSecsSinceEpoch(),
                     .customJob = job.settings.has_value()};
    QElapsedTimer clock;
    clock.start();
    const Outcome outcome = attempt([&] {
        const RunRequest request = plan(job, record, control);
        const std::optional<Finding> hidden = lookBehindConstantInputs(request, job, control);
        execute(request, job, record, control);
        if (hidden && record.verdict == Verdict::Correct) {
            record.verdict = Verdict::Unchecked;
            record.outcome.findings.append(*hidden);
        }
        if (request.workload.isEmpty())
            record.outcome.findings += doubtEventTimes(record);
    });
    record.wallNs = clock.nsecsElapsed();
    if ((outcome.status == Status::Crashed || outcome.status == Status::TimedOut) && !isLinkFailure(outcome))
        record.outcome.findings += guessedInputs(job.experiment, record);
    if (failedLate(outcome) && job.experiment.workload.isEmpty())
        record.outcome.findings.append({"size-search", {}, Severity::Note});
    record.outcome = {outcome.status, outcome.findings + record.outcome.findings};
    if (outcome.status != Status::Ok && outcome.status != Status::WrongResult)
        record.buffers.clear();
    // After a failed launch a GPU's context is often unusable.
    if (outcome.status == Status::RunFailed)
        m_worker.stop();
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
    request.repeats = -1;
    RunRecord trial;
    const Outcome outcome = attempt([&] { execute(request, job, trial, {control.stop}); });
    // Only the run itself may judge: the kernel need not be made for other inputs.
    if (outcome.status == Status::Cancelled)
        throw Failure(outcome);
    if (outcome.status == Status::RunFailed)
        m_worker.stop();
    if (outcome.status != Status::WrongResult)
        return std::nullopt;
    return Finding{"comparison-weak", {{"case", "hidden"}, {"buffers", toCbor(varied)}}, Severity::Warning};
}

RunRequest Session::plan(const Job &job, RunRecord &record, const Control &control)
{
    QElapsedTimer clock;
    clock.start();
    const BuiltProgram program = buildFile(job, job.experiment.sourcePath(), control);
    record.buildNs = clock.nsecsElapsed();
    record.build = program.build;
    if (!record.build.outcome.ok())
        throw Failure(record.build.outcome);
    record.outcome.findings = record.build.outcome.findings;
    return prepare(job, program, record, control);
}

RunRequest Session::prepare(const Job &job, const BuiltProgram &program, RunRecord &record, const Control &control)
{
    Experiment experiment = withDefaults(job.experiment, program.build);
    RunRequest request{.device = reach(job.device),
                       .program = program.source,
                       .repeats = experiment.repeats,
                       .guardZones = job.guardZones};
    record.settings = formatExperiment(experiment);
    if (!experiment.workload.isEmpty()) {
        request.workload = experiment.workload;
        request.settings = job.settings ? *job.settings : checkSettings(experiment.workload);
        return request;
    }
    if (job.experiment.steps.value(0).kernel.isEmpty() && program.build.kernels.size() > 1) {
        record.outcome.findings.append(
            {"kernel-chosen",
             {{"kernel", experiment.steps[0].kernel}, {"kernels", toCbor(program.build.kernelNames())}},
             Severity::Note});
    }

    BuiltProgram reference;
    if (experiment.reference.hasKernels()) {
        const QString &source = experiment.reference.source;
        reference = source.isEmpty() ? program : buildFile(job, experiment.absolute(source), control);
        if (!reference.build.outcome.ok()) {
            Finding cause = reference.build.outcome.findings.value(0);
            const QString text = cause.arguments.value(QString("text")).toString(describe(cause).message);
            throw Failure(
                Status::BuildFailed,
                {"build-failed", {{"case", "reference"}, {"text", text}}, Severity::Error, cause.file, cause.line});
        }
        experiment = withReferenceDefaults(experiment, reference.build);
    }

    const Planned planned = planRun(experiment, program, reference, job.device, m_files);
    request.plan = planned.plan;
    request.data = planned.data;
    planModes(experiment, program.build, job.device, request);
    record.bytes = planned.bytes;
    record.operations = planned.operations;
    record.outcome.findings += planned.warnings;
    record.buffers = resultsOf(planned.plan);
    record.filesRead = planned.filesRead;
    record.guessed = guessesOf(job.experiment, experiment, planned.plan);
    for (const PlannedLaunch &launch : planned.plan.pipeline.launches) {
        const LaunchShape shape{launch.kernel, launch.global, launch.local};
        if (record.launches.size() < RunRecord::maxLaunchShapes && !record.launches.contains(shape))
            record.launches.append(shape);
    }
    return request;
}

void Session::execute(RunRequest request, const Job &job, RunRecord &record, const Control &control)
{
    const QStringList held = m_worker.processId() == std::exchange(m_dataHolder, 0) ? m_dataSent : QStringList();
    for (const QString &key : held) {
        if (request.data.contains(key))
            request.data[key].clear();
    }

    RunRecord reply;
    const Outcome outcome = attempt([&] {
        reply = fromCbor<RunRecord>(
            m_worker.request(Kind::Run, toCbor(request), control, {.launchSeconds = job.experiment.timeout}));
        m_dataHolder = m_worker.processId();
        m_dataSent = request.data.keys();
    });
    record.output = QString::fromUtf8(m_worker.output().left(protocol::maxOutputBytes));
    if (m_worker.output().size() > protocol::maxOutputBytes)
        record.outcome.findings.append({"output-cut", {{"limit", protocol::maxOutputBytes}}, Severity::Note});
    for (ResultBuffer &buffer : record.buffers)
        buffer.run = m_worker.heldRun();
    record.verdict = reply.verdict;
    record.queues = reply.queues;
    record.commands = reply.commands;
    record.details = reply.details;
    record.load = reply.load;
    record.leastHostNs = reply.leastHostNs;
    if (!request.workload.isEmpty()) {
        record.bytes = reply.bytes;
        record.operations = reply.operations;
    }
    if (!outcome.ok() || !reply.outcome.ok())
        throw Failure(outcome.ok() ? reply.outcome : outcome);
    record.outcome.findings += reply.outcome.findings;
}

QByteArray Session::readPage(const ResultBuffer &buffer, PageRequest page, const Control &control)
{
    if (buffer.run != 0 && buffer.run != m_worker.heldRun())
        throw Failure(Status::RunFailed, {"results-gone"});
    page.buffer = buffer.name;
    QByteArray bytes = m_worker.request(Kind::ReadPage, toCbor(page), control).toByteArray();
    if (bytes.size() != page.rows * page.count * buffer.shape.type.size)
        throw Failure(Status::RunFailed, {"results-gone"});
    return bytes;
}

BufferData Session::readBuffer(const ResultBuffer &buffer, const Control &control)
{
    BufferData data{buffer.shape};
    data.bytes.reserve(buffer.shape.bytes());
    const qint64 total = buffer.shape.count;
    const qint64 perPage = std::max<qint64>(protocol::maxPageBytes / buffer.shape.type.size, 1);
    for (qint64 first = 0; first < total; first += perPage) {
        data.bytes += readPage(buffer, {.first = first, .count = std::min(perPage, total - first)}, control);
        if (control.onProgress)
            control.onProgress({static_cast<double>(first), static_cast<double>(total)});
    }
    return data;
}

} // namespace clwb
