// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/session/session.h"

#include "engine/base/findingtext.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/defaults.h"
#include "engine/experiment/modes.h"
#include "engine/experiment/pythonreference.h"
#include "engine/experiment/sources.h"
#include "engine/model/comparison.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/model/workerfindings.h"
#include "engine/model/workgroups.h"
#include "engine/session/devicechoice.h"
#include "engine/session/ssh.h"
#include "engine/session/workerfailures.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"
#include "engine/source/sourceview.h"
#include "engine/source/warnings.h"

#include <QDateTime>
#include <QElapsedTimer>

namespace clwb {
namespace {

struct NoPlatform {
    CLWB_FINDING("icd-none", Error)
    CLWB_WORDING(Findings::tr("The OpenCL loader is installed, but finds no platform (error -1001)."),
                 Findings::tr("Install your GPU's OpenCL driver, or PoCL to run on the CPU. On Debian and Ubuntu: sudo "
                              "apt install pocl-opencl-icd"))
};

struct DeviceNotFound {
    QString wanted;
    QStringList devices;
    CLWB_FINDING("device-not-found", Error, wanted, devices)
    CLWB_WORDING(Findings::tr("No device matches “{wanted}”."), Findings::tr("Choose one of: {devices}."))
};

struct DeviceNoneWorks {
    QStringList devices;
    CLWB_FINDING("device-none-works", Error, devices)
    CLWB_WORDING(
        Findings::tr("No device passes a trial run. Tried: {devices}."),
        Findings::tr("Name a device to use it anyway and see its error. Simulators are used only if you name them."))
};

struct KernelChosen {
    QString kernel;
    QStringList kernels;
    CLWB_FINDING("kernel-chosen", Note, kernel, kernels)
    CLWB_WORDING(Findings::tr("The file has several kernels; {kernel} was run."),
                 Findings::tr("Choose among {kernels}."))
};

struct PlainGuesses {
    CLWB_FINDING("inputs-guessed/plain", Note)
    CLWB_WORDING(Findings::tr("The guesses are based only on the names and types of the kernel's arguments."))
};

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

/// Listing and trying devices involve no user's code, so a driver that takes longer than this is stuck.
constexpr TimeLimits driverLimits{.workSeconds = 20};

QStringList namesOf(const QList<Device> &devices)
{
    QStringList names;
    for (const Device &device : devices)
        names.append(device.id + u' ' + device.name);
    return names;
}

QList<ResultBuffer> resultsOf(const RunPlan &plan)
{
    QList<BufferShape> shapes;
    std::ranges::transform(plan.buffers, std::back_inserter(shapes), &PlannedBuffer::shape);
    QList<ResultBuffer> results;
    for (const PlannedBuffer &named : plan.buffers) {
        if (!plan.pipeline.names.contains(named.name) || named.isNull)
            continue;
        results.append(
            {named.name, withMediaOf(named.shape, shapes), plan.buffers[plan.pipeline.names[named.name]].written});
    }
    return results;
}

std::pair<qint64, std::pair<QString, int>> keyOf(const ResultBuffer &buffer)
{
    return {buffer.run, {buffer.name, static_cast<int>(buffer.layer)}};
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

QMap<QString, Payload (*)()> &workloadChecks()
{
    static QMap<QString, Payload (*)()> checks;
    return checks;
}

Payload checkSettings(const QString &workload)
{
    const auto &checks = workloadChecks();
    if (!checks.contains(workload))
        throw InputError(Tr::tr("There is no workload “%1”. There are: %2.").arg(workload, checks.keys().join(", ")));
    return checks[workload]();
}

} // namespace

WorkloadCheck::WorkloadCheck(const char *workload, Payload (*settings)())
{
    workloadChecks().insert(QLatin1StringView(workload), settings);
}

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

DeviceList Session::devices(const Control &control)
{
    DeviceList list;
    const Outcome outcome = attempt([&] {
        // A loader looks for drivers only once in the life of a process.
        m_worker.stop();
        m_worker.setSpec(m_spec);
        list = fromCbor<DeviceList>(ask(Kind::ListDevices, {}, {control.stop}, driverLimits));
        if (list.platforms.isEmpty())
            throw Failure(Status::NoDevice, NoPlatform{});
        QStringList drivers;
        for (const Platform &platform : list.platforms)
            drivers.append(platform.name);
        if (list.devices().isEmpty())
            throw Failure(Status::NoDevice, NoHardware{drivers});
    });
    list.outcome = {outcome.status, outcome.findings + list.outcome.findings};
    return list;
}

DeviceList Session::devicesOn(const QString &host, const Control &control)
{
    DeviceList list;
    Outcome outcome = attempt([&] {
        m_worker.setSpec(overSsh(hostNamed(host), m_spec));
        list = fromCbor<DeviceList>(ask(Kind::ListDevices, {}, {control.stop}, driverLimits));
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
                           isLinkFailure(outcome) || cause.is<WorkerVersion>();
    if (list.devices().isEmpty() && !explained) {
        const QString text = cause.id.isEmpty() ? QString() : describe(cause).message;
        outcome = {Status::NoDevice, {RemoteNoDevice{host, text}}};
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
        throw Failure(Status::NoDevice, DeviceNotFound{wanted, namesOf(list.devices())});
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
    throw Failure(Status::NoDevice, DeviceNoneWorks{namesOf(list.devices())});
}

QString Session::reach(const Device &device)
{

    const QString host = remoteHostOf(device);
    m_worker.setSpec(host.isEmpty() ? m_spec.withDriver(device.driver) : overSsh(hostNamed(host), m_spec));
    return idInWorker(device);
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

CompiledProgram Session::compile(const Job &job, const Control &control)
{
    // An ordinary build explains any errors, and loads the compiler, which is no part of the time of a build.
    const BuiltProgram program = buildFile(job, job.experiment.sourcePath(), control);
    if (!program.build.outcome.ok())
        throw Failure(program.build.outcome);
    return fromCbor<CompiledProgram>(
        ask(Kind::Inspect, toCbor(RunRequest{reach(job.device), program.source}), control));
}

Probe Session::probe(Probe::Depth depth, double seconds, const Control &control)
{
    return fromCbor<Probe>(ask(Kind::Probe, toCbor(depth), control, {.workSeconds = seconds}));
}

ApiResult Session::tryApi(const Device &device, const QString &function, const Control &control)
{
    const ApiRequest request{reach(device), function};
    return fromCbor<ApiResult>(ask(Kind::TryApi, toCbor(request), control, {.workSeconds = 30}));
}

Outcome Session::warmUp(const Device &device, const Control &control)
{
    return attempt([&] { ask(Kind::TryDevice, reach(device), control, driverLimits); });
}

BuiltProgram Session::buildFile(const Job &job, const QString &path, const Control &control, bool readsWorkloads)
{
    const Sources sources = gatherSources(job.experiment, path, job.unsaved);
    const RunRequest request{reach(job.device), sources.program};
    auto build = fromCbor<BuildResult>(ask(Kind::Build, toCbor(request), control));
    build.sources = sources.texts;
    build.log = withoutDriverNoise(build.log);
    build.diagnostics = parseBuildLog(build.log, sources.mainPath, sources.headerPaths);
    if (!build.outcome.ok()) {
        const qint64 code = build.outcome.findings.value(0).as<OpenClError>().code;
        build.outcome.findings =
            explainFailedBuild(build, static_cast<int>(code), {sources.program.options, job.device, job.otherDevices});
    } else if (job.experiment.workload.isEmpty() || readsWorkloads) {
        const auto buildOnDevice = [&](const ProgramSource &probe) {
            return fromCbor<BuildResult>(ask(Kind::Build, toCbor(RunRequest{request.device, probe}), control));
        };
        Entries paths = sources.headerPaths;
        paths[QString()] = sources.mainPath;
        build.view = SourceView::of(
            {sources.program, job.device, askDeviceMacros(sources.program, buildOnDevice), paths}, control.stop);
        completeKernels(build);
        build.outcome.findings =
            findDecimalCommas(sources.program.options, sources.texts.values().join(u'\n')) + warningsOf(build);
    }
    return {sources.program, build};
}

BuildResult Session::build(const Job &job, const Control &control)
{
    BuildResult result;
    const Outcome outcome = attempt([&] { result = buildFile(job, job.experiment.sourcePath(), control, true).build; });
    if (!outcome.ok())
        result.outcome = outcome;
    return result;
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
        wanted.callsPython = true;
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
    if (!reference)
        return std::nullopt;
    const QStringList varied = varyConstantInputs(request);
    if (varied.isEmpty())
        return std::nullopt;
    if (!reference->files.isEmpty()) // They hold the results for these inputs alone.
        return ComparisonWeak{varied}.asConstant();
    request.repeats = 0;
    const Outcome outcome = attempt([&] { execute(request, job.experiment.timeout, {control.stop}); });
    // Only the run itself may judge: the kernel need not be made for other inputs.
    if (outcome.status == Status::Cancelled)
        throw Failure(outcome);
    if (outcome.status != Status::WrongResult)
        return std::nullopt;
    return ComparisonWeak{varied}.asHidden();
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
                       .repeats = experiment.repeats > 0 ? std::optional(experiment.repeats) : std::nullopt,
                       .guardZones = job.guardZones,
                       .coldCache = job.coldCache};
    record.settings = formatExperiment(experiment);
    if (!experiment.workload.isEmpty()) {
        request.workload = experiment.workload;
        request.settings = job.settings.isEmpty() ? checkSettings(experiment.workload) : job.settings;
        return request;
    }
    if (job.experiment.steps.value(0).kernel.isEmpty() && program.build.kernels.size() > 1) {
        record.outcome.findings.append(KernelChosen{experiment.steps[0].kernel, program.build.kernelNames()});
    }

    BuiltProgram reference;
    if (experiment.reference.hasKernels()) {
        const QString &source = experiment.reference.source;
        reference = source.isEmpty() ? program : buildFile(job, experiment.absolute(source), control);
        if (!reference.build.outcome.ok()) {
            Finding cause = reference.build.outcome.findings.value(0);
            QString text = cause.as<BuildError>().text;
            text = text.isEmpty() ? describe(cause).message : text;
            throw Failure(Status::BuildFailed, located(BuildError{text}.asReference(), cause.file, cause.line));
        }
        experiment = withReferenceDefaults(experiment, reference.build);
    }

    Planned planned = planRun(experiment, program, reference, job.device, m_files);
    if (job.callsPython && !experiment.reference.python.isEmpty())
        addPythonReference(planned, experiment, program.build, control.stop);
    request.plan = planned.plan;
    request.data = planned.data;
    planModes(experiment, program.build, job.device, request);
    if (job.coldCache && request.queues.mode != QueuePlan::Mode::Single)
        throw InputError(Tr::tr("A launch in parts cannot be timed with a cold cache."));
    if (job.coldCache)
        record.outcome.findings.append(CacheWasCold{});
    record.bytes = planned.bytes;
    record.operations = planned.operations;
    record.outcome.findings += planned.warnings;
    record.buffers = resultsOf(planned.plan);
    record.filesRead = planned.filesRead;
    record.guessed = guessesOf(job.experiment, experiment, planned.plan);
    if (!record.guessed.isEmpty() && !program.build.view->tree())
        record.outcome.findings << PlainGuesses{} << program.build.view->whyNoTree();
    for (const PlannedLaunch &launch : planned.plan.pipeline.launches) {
        const LaunchShape shape{launch.kernel, launch.global, launch.local};
        if (record.launches.size() < RunRecord::maxLaunchShapes && !record.launches.contains(shape))
            record.launches.append(shape);
    }
    return request;
}

RunRecord Session::send(RunRequest request, double launchSeconds, const Control &control)
{
    const QStringList held = m_worker.processId() == std::exchange(m_dataHolder, 0) ? m_dataSent : QStringList();
    for (const QString &key : held) {
        if (request.data.contains(key))
            request.data[key].clear();
    }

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

QByteArray Session::readPage(const ResultBuffer &buffer, PageRequest page, const Control &control)
{
    if (const QByteArray *kept = m_keptBuffers.object(keyOf(buffer))) {
        page.requireWithin(buffer.shape.count);
        return page.takeFrom(*kept, buffer.shape.type.size);
    }
    if (buffer.run != 0 && buffer.run != m_worker.heldRun())
        throw Failure(Status::RunFailed, ResultsGone{});
    page.buffer = buffer.name;
    page.layer = buffer.layer;
    QByteArray bytes = m_worker.request(Kind::ReadPage, toCbor(page), control).toByteArray();
    if (bytes.size() != page.rows * page.count * buffer.shape.type.size)
        throw Failure(Status::RunFailed, ResultsGone{});
    return bytes;
}

void Session::keepBuffers(QList<ResultBuffer> buffers, const Control &control)
{
    for (const ResultBuffer &buffer : QList(buffers))
        buffers += buffer.isWrong ? QList{buffer.mask(), buffer.expected()} : QList<ResultBuffer>();
    std::ranges::stable_partition(buffers, &ResultBuffer::written);
    qint64 room = m_keptBuffers.maxCost() / 4;
    for (const ResultBuffer &buffer : std::as_const(buffers)) {
        const qint64 bytes = buffer.shape.bytes();
        if (buffer.run == 0 || bytes > room)
            continue;
        room -= bytes;
        QByteArray contents;
        if (attempt([&] { contents = readBuffer(buffer, {control.stop}).bytes; }).ok())
            m_keptBuffers.insert(keyOf(buffer), new QByteArray(contents), bytes);
    }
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
