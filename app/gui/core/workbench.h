// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/taskqueues.h"
#include "engine/model/peaks.h"

#include <QCache>
#include <QTimer>

namespace clwb {

/// Whether a record is about an experiment, and not a trace, a recorded program or a workload's own job.
bool isOfExperiment(const RunRecord &record);

/// What the panels share: the devices, the current experiment, its latest build and the run under way. Panels know
/// this and not each other.
class Workbench : public QObject
{
    Q_OBJECT

public:
    /// How long after the last edit a build begins.
    static constexpr int typingPauseMs = 150;

    /// So many experiments keep their last run.
    static constexpr int keptRuns = 32;

    using WayToRun = std::function<RunRecord(Session &, Job, const Control &)>;

    Workbench();

    /// Lists the devices and chooses the one last used, or else the best. Those of remote hosts join the list later.
    void refreshDevices();
    const DeviceList &deviceList() const { return m_devices; }
    bool isLookingForDevices() const { return m_looking; }
    bool isLookingAtHosts() const { return m_listingHosts.has_value(); }
    const std::optional<Device> &device() const { return m_device; }
    void chooseDevice(const QString &id);

    /// Its path is empty when nothing is open.
    const Experiment &experiment() const { return m_experiment; }
    void setExperiment(const Experiment &experiment);
    /// `texts` gives the editor's unsaved text by path.
    void setTextSource(std::function<Entries()> texts) { m_texts = std::move(texts); }
    /// Builds after a pause; with run-as-I-type on, an edit by the user also runs.
    void scheduleBuild(bool byUser);
    /// The current experiment on the chosen device, with the editor's text.
    Job job() const { return jobFor(m_experiment); }
    const BuildResult &build() const { return m_build; }

    /// Of the current experiment; each keeps its own. Its `experiment` is empty until there is one.
    RunRecord lastRun() const;
    /// Whether the current experiment, or a file of it, is no longer what that run had. It does not wait for a
    /// build.
    bool isEditedSinceRun() const { return m_editedSinceRun; }

    void setRunsAsTyped(bool on);

    /// Does `work` off the window's thread, and then gives `done` a Result with what it returned or threw. `work` takes
    /// (session, job, control), (session, control) or (control). Only Queue::Device has a job: the current experiment
    /// on the chosen device. Returns what stops it, or nothing if the device is busy.
    template <typename Work, typename Done>
    std::optional<std::stop_source> start(const Task &task, const Work &work, const Done &done)
    {
        const auto call = [work](Session &session, const Job &job, const Control &control) {
            if constexpr (std::is_invocable_v<Work, const Control &>)
                return work(control);
            else if constexpr (std::is_invocable_v<Work, Session &, const Control &>)
                return work(session, control);
            else
                return work(session, job, control);
        };
        using Value = std::invoke_result_t<decltype(call), Session &, const Job &, const Control &>;
        const auto result = std::make_shared<std::conditional_t<std::is_void_v<Value>, Result<>, Result<Value>>>();
        const auto keep = [call, result](Session &session, const Job &job, const Control &control) {
            if constexpr (std::is_void_v<Value>)
                call(session, job, control);
            else
                result->value = call(session, job, control);
        };
        return enqueue(task, keep, [done, result](const Outcome &outcome) {
            result->outcome = outcome;
            done(std::move(*result));
        });
    }
    bool isBusy() const { return m_running.has_value(); }
    /// Busy by run(), for the experiment that is current.
    bool isRunningExperiment() const { return isBusy() && m_runningPath == m_experiment.path; }
    void stop();

    /// Starts the current experiment, and shows its record. `way` takes the place of the usual one, as Check does.
    void run(const WayToRun &way = {});
    /// The usual way from now on; empty for Session::run().
    void setWayToRun(const WayToRun &way) { m_wayToRun = way; }
    /// Is asked first for each usual run, and returns whether it has started something else in its place.
    void setRunInstead(const std::function<bool()> &instead) { m_runInstead = instead; }
    /// Has the panels show a record.
    void showRecord(const RunRecord &record);
    /// Likewise for one that has just been run, of the experiment as it is now.
    void showRun(const RunRecord &record) { publish(record, m_experiment); }
    /// Likewise for work on the device that has just ended. Returns what is shown, which is the failure if it threw
    /// one.
    RunRecord showResult(const Result<RunRecord> &result, RunKind kindOfFailure = RunKind::WorkloadJob);
    /// Asks the window to show a workload's kernels in the editor.
    void openWorkload(const QString &workload);
    /// Of its experiment, which may be the user's copy.
    QString workloadPath(const QString &workload) const;

    /// Of the chosen device, once they have been measured.
    const std::optional<DevicePeaks> &peaks() const { return m_peaks; }
    void setPeaks(const std::optional<DevicePeaks> &peaks);

signals:
    void devicesChanged();
    /// There is no device, or the chosen one fails its trial.
    void needsDoctor();
    void experimentChanged();
    void buildStarted();
    void built();
    void editedSinceRunChanged();
    void runsAsTypedChanged(bool on);
    void busyChanged(bool busy);
    void progressed(const clwb::Progress &progress);
    /// Of whatever subject.
    void ran(const clwb::RunRecord &record);
    /// By a run, or because another experiment has become current.
    void lastRunChanged();
    void openRequested(const QString &path);
    void peaksChanged();
    /// Any panel may emit this, to have the peaks measured.
    void peaksWanted();

private:
    Job jobFor(const Experiment &experiment) const;
    Experiment workloadExperiment(const QString &workload) const;
    Outcome whyNoDevice() const;
    void startBuild();
    void finishBuild(const BuildResult &result);
    std::optional<std::stop_source> enqueue(const Task &task,
                                            const std::function<void(Session &, const Job &, const Control &)> &work,
                                            const std::function<void(const Outcome &)> &done);
    void publish(const RunRecord &record, const std::optional<Experiment> &origin);
    void compareWithRun();
    void lookAtHosts(bool beforeChoosing);
    void finishLooking();
    void warmUpRunner();

    DeviceList m_devices;
    bool m_looking = false;
    std::optional<std::stop_source> m_listingHosts;
    std::optional<Device> m_device;
    std::optional<DevicePeaks> m_peaks;
    Experiment m_experiment;
    QMap<QString, Experiment> m_workloads; ///< the copy of each that was current last
    std::function<Entries()> m_texts;
    WayToRun m_wayToRun;
    std::function<bool()> m_runInstead;
    BuildResult m_build;

    struct LastRun {
        RunRecord record;
        std::optional<Experiment> experiment; ///< unknown for a record that was not just run
    };
    QCache<QString, LastRun> m_lastRuns{keptRuns}; ///< by the path of the experiment
    QString m_heldBy;                              ///< the experiment whose buffers the worker has
    Experiment m_started;                          ///< that of the latest work on the device
    ProtectedFiles m_inputs;                       ///< no result is saved over a file of the current experiment
    Entries m_closedTexts;                         ///< of the files that are not open, as the latest build read them
    bool m_editedSinceRun = false;

    QTimer m_pause;
    QTimer m_staleBuild;
    qint64 m_revision = 0;
    std::optional<std::stop_source> m_building;
    bool m_buildAgain = false;
    bool m_runsAsTyped = false;
    bool m_runAfterBuild = false;
    bool m_runWhenPossible = false;
    std::optional<std::stop_source> m_running;
    std::optional<QString> m_runningPath;

    TaskQueues m_queues; ///< last, to be stopped first
};

} // namespace clwb
