// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/workbench.h"

#include "engine/client/devicechoice.h"
#include "engine/client/remote.h"
#include "engine/client/remotelisting.h"

#include <QDateTime>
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
    if (m_scouting)
        m_scouting->request_stop();
    emit devicesChanged();
    const QString remembered = QSettings().value(deviceSetting).toString();
    const auto look = [remembered](Session &session, const Control &control) {
        // A loader looks for drivers only once in the life of a process.
        session.worker().stop();
        std::pair<DeviceList, std::optional<Device>> found{session.devices(control), {}};
        auto &[list, chosen] = found;
        const QList<Device> devices = list.devices();
        if (const auto known = std::ranges::find(devices, remembered, lastingName); known != devices.end())
            chosen = *known;
        else if (const Outcome choice = attempt([&] { found.second = session.chooseDevice(found.first, {}, control); });
                 !choice.ok())
            list.outcome = choice;
        return found;
    };
    m_builder.post(this, look, [this, remembered](const auto &found) {
        std::tie(m_devices, m_device) = found;
        m_scouting.reset();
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
    m_scouting = m_scout.post(this, look, [this, beforeChoosing](const auto &found) {
        const auto &[remote, stop] = found;
        if (stop.stop_requested())
            return;
        m_scouting.reset();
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
        session.worker().stop();
        return session.warmUp(*device, control);
    };
    // The doctor examines this machine only.
    const auto judge = [this, local = !m_device || remoteHostOf(*m_device).isEmpty()](const Outcome &outcome) {
        if (!outcome.ok() && outcome.status != Status::Cancelled && local)
            emit needsDoctor();
    };
    if (m_device)
        m_runner.post(this, restart, judge);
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
    if (another)
        m_pause.start(0);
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
    return {experiment, m_device.value_or(Device()), m_texts ? m_texts() : Entries()};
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
    const auto build = [job = jobFor(m_experiment)](Session &session, const Control &control) {
        return session.build(job, control);
    };
    m_building = m_builder.post(this, build, [this, revision = m_revision](const BuildResult &result) {
        m_building.reset();
        m_staleBuild.stop();
        if (std::exchange(m_buildAgain, false))
            startBuild();
        else if (revision == m_revision)
            finishBuild(result);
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

void Workbench::run()
{
    if (m_experiment.path.isEmpty() || isBusy())
        return;
    if (m_looking) {
        m_runWhenPossible = true;
        return;
    }
    if (!m_device) {
        showRecord({whyNoDevice()});
        return;
    }
    runWith(m_wayToRun ? m_wayToRun : Work(&Session::run));
}

void Workbench::runWith(const Work &work)
{
    if (m_experiment.path.isEmpty() || isBusy() || !m_device)
        return;
    m_runAfterBuild = false;
    m_running = m_runner.post(
        this,
        [work, job = jobFor(m_experiment)](Session &session, const Control &control) {
            return work(session, job, control);
        },
        [this, experiment = m_experiment](const RunRecord &record) { finishRun(record, experiment); },
        [this](const Progress &news) { emit progressed(news); });
    emit busyChanged(true);
}

Experiment Workbench::workloadExperiment(const QString &workload) const
{
    return m_workloads.contains(workload) ? m_workloads[workload] : Experiment::forWorkload(workload);
}

void Workbench::runWorkload(const QString &workload, const Work &work, QObject *receiver,
                            const std::function<void(const RunRecord &)> &done,
                            const std::function<void(const Progress &)> &onProgress)
{
    if (isBusy())
        return;
    Job job;
    const Outcome ready = m_device ? attempt([&] { job = jobFor(workloadExperiment(workload)); }) : whyNoDevice();
    if (!ready.ok()) {
        done({ready});
        return;
    }

    const auto guarded = [work, job](Session &session, const Control &control) {
        RunRecord record{.experiment = job.experiment.path,
                         .title = job.experiment.displayName(),
                         .startedMs = QDateTime::currentMSecsSinceEpoch(),
                         .customJob = true};
        if (const Outcome outcome = attempt([&] { record = work(session, job, control); }); !outcome.ok())
            record.outcome = outcome;
        return record;
    };
    const QPointer<QObject> guard(receiver);
    m_running = m_runner.post(
        this, guarded,
        [this, guard, done, experiment = job.experiment](const RunRecord &record) {
            finishRun(record, experiment);
            if (guard)
                done(record);
        },
        [this, guard, onProgress](const Progress &news) {
            emit progressed(news);
            if (guard && onProgress)
                onProgress(news);
        });
    emit busyChanged(true);
}

bool Workbench::runTask(const std::function<void(Session &, Job, const Control &)> &work, QObject *receiver,
                        const std::function<void(const Outcome &)> &done,
                        const std::function<void(const Progress &)> &onProgress)
{
    if (isBusy() || !m_device)
        return false;
    const QPointer<QObject> guard(receiver);
    m_running = m_runner.post(
        this,
        [work, job = jobFor(m_experiment)](Session &session, const Control &control) {
            return attempt([&] { work(session, job, control); });
        },
        [this, guard, done](const Outcome &outcome) {
            m_running.reset();
            emit busyChanged(false);
            if (guard)
                done(outcome);
        },
        [this, guard, onProgress](const Progress &news) {
            emit progressed(news);
            if (guard && onProgress)
                onProgress(news);
        });
    emit busyChanged(true);
    return true;
}

void Workbench::setPeaks(const std::optional<DevicePeaks> &peaks)
{
    m_peaks = peaks;
    emit peaksChanged();
}

void Workbench::openWorkload(const QString &workload)
{
    emit openRequested(m_workloads.contains(workload) ? m_workloads[workload].path
                                                      : Experiment::workloadPath(workload));
}

void Workbench::stop()
{
    m_runWhenPossible = false;
    m_runAfterBuild = false;
    // A run may be waiting behind a page that a hung worker never sends.
    if (m_running)
        m_runner.stopAll();
}

void Workbench::finishRun(const RunRecord &record, const Experiment &experiment)
{
    m_running.reset();
    if (record.outcome.status == Status::Crashed || record.outcome.status == Status::TimedOut)
        setRunsAsTyped(false);
    emit busyChanged(false);
    publish(record, experiment);
    if (std::exchange(m_runWhenPossible, false))
        run();
}

void Workbench::showRecord(const RunRecord &record)
{
    publish(record, std::nullopt);
}

void Workbench::publish(const RunRecord &record, const std::optional<Experiment> &experiment)
{
    m_origin = {record.experiment, experiment, record.build.sources};
    compareWithRun();
    emit ran(record);
}

void Workbench::compareWithRun()
{
    bool edited = false;
    if (!m_origin.path.isEmpty() && m_origin.path == m_experiment.path) {
        Entries texts = m_closedTexts;
        texts.insert(m_texts ? m_texts() : Entries());
        edited = m_origin.experiment && !runsAlike(*m_origin.experiment, m_experiment);
        for (auto source = m_origin.sources.cbegin(); source != m_origin.sources.cend(); ++source)
            edited = edited || texts.value(source.key(), *source) != *source;
    }
    if (std::exchange(m_editedSinceRun, edited) != edited)
        emit editedSinceRunChanged();
}

} // namespace clwb
