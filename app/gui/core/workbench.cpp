// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/workbench.h"

#include "engine/session/devicechoice.h"
#include "engine/session/remote.h"
#include "engine/session/remotelisting.h"
#include "engine/tools/doctor/listing.h"

#include <QDateTime>
#include <QPointer>
#include <QSettings>

namespace clwb {
namespace {

/// An outdated build is usually left to end, as stopping it costs a warm worker. One that hangs is not.
constexpr int staleBuildMs = 3000;
constexpr auto deviceSetting = "device";

QString lastingName(const Device &device)
{
    const QString host = remoteHostOf(device);
    return device.platform + u'/' + device.name + (host.isEmpty() ? host : u'@' + host);
}

bool runsAlike(Experiment one, const Experiment &other)
{
    std::tie(one.title, one.description, one.tuning, one.tuned) =
        std::tie(other.title, other.description, other.tuning, other.tuned);
    return one == other;
}

} // namespace

bool isOfExperiment(const RunRecord &record)
{
    return record.kind != RunKind::WorkloadJob && record.kind != RunKind::Trace && record.kind != RunKind::Recording;
}

Workbench::Workbench()
{
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    m_staleBuild.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Workbench::startBuild);
    connect(&m_staleBuild, &QTimer::timeout, this, [this] {
        if (m_building)
            m_building->request_stop();
    });
}

void Workbench::refreshDevices()
{
    if (std::exchange(m_looking, true))
        return;
    if (m_listingHosts)
        m_listingHosts->request_stop();
    emit devicesChanged();
    const QString remembered = QSettings().value(deviceSetting).toString();
    const auto look = [remembered](Session &session, const Control &control) {
        std::pair<DeviceList, std::optional<Device>> found{listDevices(session, control), {}};
        auto &[list, chosen] = found;
        const QList<Device> devices = list.devices();
        if (const auto known = std::ranges::find(devices, remembered, lastingName); known != devices.end())
            chosen = *known;
        else if (const Outcome choice = attempt([&] { found.second = session.chooseDevice(found.first, {}, control); });
                 !choice.ok())
            list.outcome = choice;
        return found;
    };
    start({this, Queue::Builder}, look, [this, remembered](const auto &found) {
        std::tie(m_devices, m_device) = found.value;
        m_listingHosts.reset();
        // A list that cannot be read counts too: looking at it gives the warning.
        bool anyHost = true;
        attempt([&] { anyHost = !savedHosts().isEmpty(); });
        const bool mayBeRemote =
            anyHost && (!m_device || (remembered.contains(u'@') && remembered != lastingName(*m_device)));
        if (anyHost)
            lookAtHosts(mayBeRemote);
        if (!mayBeRemote)
            finishLooking();
    });
}

void Workbench::lookAtHosts(bool beforeChoosing)
{
    const auto look = [](const Session &session, const Control &control) {
        return std::pair(listSavedHosts(session.spec(), control), control.stop);
    };
    m_listingHosts = start({this, Queue::Background}, look, [this, beforeChoosing](const auto &found) {
        const auto &[remote, stop] = found.value;
        if (stop.stop_requested())
            return;
        m_listingHosts.reset();
        m_devices = withRemoteDevices(m_devices, remote);
        if (!beforeChoosing) {
            emit devicesChanged();
            return;
        }
        const QList<Device> devices = remote.devices();
        const auto known = std::ranges::find(devices, QSettings().value(deviceSetting).toString(), lastingName);
        const QList<Device> best = candidatesFor(u'@' + remoteHostOf(devices.value(0)), devices);
        if (known != devices.end())
            m_device = *known;
        else if (!m_device && !best.isEmpty())
            m_device = best[0];
        finishLooking();
    });
}

void Workbench::finishLooking()
{
    m_looking = false;
    emit devicesChanged();
    startBuild();
    warmUpRunner();
    if (std::exchange(m_runWhenPossible, false))
        run();
}

void Workbench::warmUpRunner()
{
    const auto restart = [device = m_device](Session &session, const Control &control) {
        // The drivers may have changed since its worker began.
        session.release();
        return session.warmUp(*device, control);
    };
    // The doctor examines this machine only.
    const auto judge = [this, local = !m_device || remoteHostOf(*m_device).isEmpty()](const Outcome &outcome) {
        if (!outcome.ok() && outcome.status != Status::Cancelled && local)
            emit needsDoctor();
    };
    if (m_device)
        start({this, Queue::Results}, restart, [judge](const Result<Outcome> &trial) { judge(trial.value); });
    else
        judge(whyNoDevice());
}

void Workbench::chooseDevice(const QString &id)
{
    const QList<Device> devices = m_devices.devices();
    const auto chosen = std::ranges::find(devices, id, &Device::id);
    if (chosen == devices.end())
        return;
    m_device = *chosen;
    QSettings().setValue(deviceSetting, lastingName(*chosen));
    emit devicesChanged();
    scheduleBuild(false);
}

void Workbench::setExperiment(const Experiment &experiment)
{
    if (experiment == m_experiment)
        return;
    const bool another = experiment.path != m_experiment.path;
    m_experiment = experiment;
    m_inputs.set(experiment.files() + m_build.sources.keys());
    if (!experiment.workload.isEmpty())
        m_workloads[experiment.workload] = experiment;
    if (another) {
        m_build = {};
        m_closedTexts.clear();
        m_runAfterBuild = false;
        m_runWhenPossible = false;
    }
    emit experimentChanged();
    // Opening a file builds it but never runs it.
    scheduleBuild(false);
    if (another) {
        m_pause.start(0);
        emit lastRunChanged();
    }
}

void Workbench::scheduleBuild(bool byUser)
{
    ++m_revision;
    m_runAfterBuild = m_runsAsTyped && byUser;
    m_pause.start(typingPauseMs);
    compareWithRun();
}

Job Workbench::jobFor(const Experiment &experiment) const
{
    return {.experiment = experiment,
            .device = m_device.value_or(Device()),
            .unsaved = m_texts ? m_texts() : Entries(),
            .otherDevices = m_devices.devices()};
}

Outcome Workbench::whyNoDevice() const
{
    return {Status::NoDevice, m_devices.outcome.findings};
}

void Workbench::startBuild()
{
    m_pause.stop();
    if (m_looking)
        return;
    if (m_building) {
        m_buildAgain = true;
        if (!m_staleBuild.isActive())
            m_staleBuild.start(staleBuildMs);
        return;
    }
    if (m_experiment.path.isEmpty() || !m_device) {
        finishBuild({m_device ? Outcome() : whyNoDevice()});
        return;
    }

    emit buildStarted();
    Job job = jobFor(m_experiment);
    job.isUnasked = true;
    const auto build = [job](Session &session, const Control &control) { return session.build(job, control); };
    m_building = start({this, Queue::Builder}, build, [this, revision = m_revision](const Result<BuildResult> &result) {
        m_building.reset();
        m_staleBuild.stop();
        if (std::exchange(m_buildAgain, false))
            startBuild();
        else if (revision == m_revision)
            finishBuild(result.value);
    });
}

void Workbench::finishBuild(const BuildResult &result)
{
    m_build = result;
    m_inputs.set(m_experiment.files() + m_build.sources.keys());
    m_closedTexts.insert(result.sources);
    compareWithRun();
    emit built();
    if (!std::exchange(m_runAfterBuild, false) || !result.outcome.ok())
        return;
    if (isBusy())
        m_runWhenPossible = true;
    else
        run();
}

void Workbench::setRunsAsTyped(bool on)
{
    if (std::exchange(m_runsAsTyped, on) == on)
        return;
    m_runAfterBuild = m_runAfterBuild && on;
    m_runWhenPossible = m_runWhenPossible && on;
    emit runsAsTypedChanged(on);
}

void Workbench::run(const WayToRun &way)
{
    if (m_experiment.path.isEmpty() || isBusy())
        return;
    if (m_looking) {
        m_runWhenPossible = !way;
        return;
    }
    m_runAfterBuild = false;
    if (!way && m_runInstead && m_runInstead())
        return;
    if (m_heldBy == m_experiment.path) // This run takes the place of that one.
        m_heldBy.clear();
    m_runningPath = m_experiment.path;
    start({this},
          way          ? way
          : m_wayToRun ? m_wayToRun
                       : WayToRun(&Session::run),
          [this](const Result<RunRecord> &result) { showResult(result, RunKind::Experiment); });
}

Experiment Workbench::workloadExperiment(const QString &workload) const
{
    return m_workloads.contains(workload) ? m_workloads[workload] : Experiment::forWorkload(workload);
}

std::optional<std::stop_source>
Workbench::enqueue(const Task &task, const std::function<void(Session &, const Job &, const Control &)> &work,
                   const std::function<void(const Outcome &)> &done)
{
    if (task.queue != Queue::Device)
        return m_queues.post(
            task, [work](Session &session, const Control &control) { work(session, {}, control); }, done);
    if (isBusy())
        return std::nullopt;

    Job job;
    Outcome ready =
        attempt([&] { job = jobFor(task.workload.isEmpty() ? m_experiment : workloadExperiment(task.workload)); });
    ready = m_device ? ready : whyNoDevice();
    m_started = job.experiment;
    const QPointer receiver(task.receiver);
    const auto follow = [this, receiver, own = task.onProgress](const Progress &news) {
        emit progressed(news);
        if (receiver && own)
            own(news);
    };
    const LastRun *held = m_lastRuns.object(std::exchange(m_heldBy, {}));
    const auto workIfReady = [work, job, ready, buffers = held ? held->record.buffers : QList<ResultBuffer>()](
                                 Session &session, const Control &control) {
        session.keepBuffers(buffers, control);
        if (!ready.ok())
            throw Failure(ready);
        work(session, job, control);
    };
    std::stop_source stop =
        m_queues.post({this, Queue::Device, follow}, workIfReady, [this, receiver, done](const Outcome &outcome) {
            m_running.reset();
            m_runningPath.reset();
            emit busyChanged(false);
            if (receiver)
                done(outcome);
            if (!isBusy() && std::exchange(m_runWhenPossible, false))
                run();
        });
    m_running = stop;
    emit busyChanged(true);
    return stop;
}

void Workbench::setPeaks(const std::optional<DevicePeaks> &peaks)
{
    m_peaks = peaks;
    emit peaksChanged();
}

void Workbench::openWorkload(const QString &workload)
{
    emit openRequested(workloadPath(workload));
}

QString Workbench::workloadPath(const QString &workload) const
{
    return m_workloads.contains(workload) ? m_workloads[workload].path : Experiment::workloadPath(workload);
}

void Workbench::stop()
{
    m_runWhenPossible = false;
    m_runAfterBuild = false;
    // A run may be waiting behind a page that a hung worker never sends.
    if (m_running)
        m_queues.stopRunner();
}

RunRecord Workbench::lastRun() const
{
    const LastRun *last = m_lastRuns.object(m_experiment.path);
    return last ? last->record : RunRecord();
}

void Workbench::publish(const RunRecord &record, const std::optional<Experiment> &origin)
{
    if (isOfExperiment(record)) {
        m_lastRuns.insert(record.experiment, new LastRun{record, origin});
        m_heldBy = origin ? record.experiment : m_heldBy;
    }
    compareWithRun();
    emit ran(record);
    if (isOfExperiment(record) && record.experiment == m_experiment.path)
        emit lastRunChanged();
}

void Workbench::showRecord(const RunRecord &record)
{
    publish(record, std::nullopt);
}

RunRecord Workbench::showResult(const Result<RunRecord> &result, RunKind kindOfFailure)
{
    RunRecord record = result.ok() ? result.value
                                   : RunRecord{.outcome = result.outcome,
                                               .experiment = m_started.path,
                                               .title = m_started.displayName(),
                                               .startedMs = QDateTime::currentMSecsSinceEpoch(),
                                               .kind = kindOfFailure};
    if (record.outcome.status == Status::Crashed || record.outcome.status == Status::TimedOut)
        setRunsAsTyped(false);
    publish(record, m_started);
    return record;
}

void Workbench::compareWithRun()
{
    bool edited = false;
    if (const LastRun *last = m_lastRuns.object(m_experiment.path)) {
        Entries texts = m_closedTexts;
        texts.insert(m_texts ? m_texts() : Entries());
        edited = last->experiment && !runsAlike(*last->experiment, m_experiment);
        const Entries &sources = last->record.build.sources;
        for (auto source = sources.cbegin(); source != sources.cend(); ++source)
            edited = edited || texts.value(source.key(), *source) != *source;
    }
    if (std::exchange(m_editedSinceRun, edited) != edited)
        emit editedSinceRunChanged();
}

} // namespace clwb
