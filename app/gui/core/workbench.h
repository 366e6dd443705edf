// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/sessionthread.h"
#include "engine/model/peaks.h"

#include <QTimer>

namespace clwb {

/// What the panels share: the devices, the current experiment, its latest build and the run under way. Panels know
/// this and not each other.
class Workbench : public QObject
{
    Q_OBJECT

public:
    /// How long after the last edit a build begins.
    static constexpr int typingPauseMs = 150;

    using Work = std::function<RunRecord(Session &, Job, const Control &)>;

    Workbench();

    /// Lists the devices and chooses the one last used, or else the best. Those of remote hosts join the list later.
    void refreshDevices();
    const DeviceList &deviceList() const { return m_devices; }
    bool isLookingForDevices() const { return m_looking; }
    bool isLookingAtHosts() const { return m_scouting.has_value(); }
    const std::optional<Device> &device() const { return m_device; }
    void chooseDevice(const QString &id);

    /// Its path is empty when nothing is open.
    const Experiment &experiment() const { return m_experiment; }
    void setExperiment(const Experiment &experiment);
    /// `texts` gives the editor's unsaved text by path.
    void setTextSource(std::function<Entries()> texts) { m_texts = std::move(texts); }
    /// Builds after a pause; with run-as-I-type on, an edit by the user also runs.
    void scheduleBuild(bool byUser);
    const BuildResult &build() const { return m_build; }

    /// Whether the current experiment, or a file of it, is no longer what the latest run had. It does not wait for a
    /// build.
    bool isEditedSinceRun() const { return m_editedSinceRun; }

    void setRunsAsTyped(bool on);

    /// One thing runs at a time, so that none spoils another's times.
    bool isBusy() const { return m_running.has_value(); }
    void run();
    /// What run() does from now on; empty for Session::run().
    void setWayToRun(const Work &work) { m_wayToRun = work; }
    /// Gives the current experiment to `work` in place of Session::run().
    void runWith(const Work &work);
    /// Runs a bundled workload with the kernels as they are in the editor. `work` gets the job, without settings, on
    /// the runner's thread; it may throw an InputError or a Failure, and returns the record that charts then show.
    void runWorkload(const QString &workload, const Work &work, QObject *receiver,
                     const std::function<void(const RunRecord &)> &done,
                     const std::function<void(const Progress &)> &onProgress = {});
    /// Asks the window to show a workload's kernels in the editor.
    void openWorkload(const QString &workload);
    void stop();

    /// Other long work on the device, such as a sweep or the probes. Like a run, it makes the workbench busy and Stop
    /// ends it, but no chart of runs shows it. `work` gets the current experiment on the runner's thread and may throw;
    /// `done` gets how it ended. False if it is busy or has no device.
    bool runTask(const std::function<void(Session &, Job, const Control &)> &work, QObject *receiver,
                 const std::function<void(const Outcome &)> &done,
                 const std::function<void(const Progress &)> &onProgress = {});
    /// Has the panels show a record that was not just run, such as an imported one.
    void showRecord(const RunRecord &record);

    /// Of the chosen device, once they have been measured.
    const std::optional<DevicePeaks> &peaks() const { return m_peaks; }
    void setPeaks(const std::optional<DevicePeaks> &peaks);

    /// For pages of the last run's buffers.
    SessionThread &runner() { return m_runner; }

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
    void ran(const clwb::RunRecord &record);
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
    void finishRun(const RunRecord &record, const Experiment &experiment);
    void publish(const RunRecord &record, const std::optional<Experiment> &experiment);
    void compareWithRun();
    void lookAtHosts(bool beforeChoosing);
    void finishLooking();
    void warmUpRunner();

    DeviceList m_devices;
    bool m_looking = false;
    std::optional<std::stop_source> m_scouting;
    std::optional<Device> m_device;
    std::optional<DevicePeaks> m_peaks;
    Experiment m_experiment;
    QMap<QString, Experiment> m_workloads; ///< the copy of each that was current last
    std::function<Entries()> m_texts;
    Work m_wayToRun;
    BuildResult m_build;

    /// What the latest record came from.
    struct Origin {
        QString path;
        std::optional<Experiment> experiment; ///< unknown for a record that was not just run
        Entries sources;
    };
    Origin m_origin;
    ProtectedFiles m_inputs; ///< no result is saved over a file of the current experiment
    Entries m_closedTexts;   ///< of the files that are not open, as the latest build read them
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

    // Two workers, so that a long run never holds up live errors. They come last, to be stopped first.
    SessionThread m_builder;
    SessionThread m_runner;
    SessionThread m_scout; ///< waits for remote hosts, so that one that is down holds up nothing
};

} // namespace clwb
