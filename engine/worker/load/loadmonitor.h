// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/load/loadsource.h"

#include <QElapsedTimer>

#include <condition_variable>
#include <functional>
#include <thread>

namespace clwb {

/// Samples a GPU's load during runs, on a thread of its own. A run never waits for it, and a run shorter than one
/// interval causes no call to any source, not even the one that opens it.
class LoadMonitor
{
public:
    static constexpr int intervalMs = 100;
    /// Past this, every other sample goes, and the interval doubles.
    static constexpr qsizetype mostSamples = 2048;

    /// `root` is as for openSysfs().
    explicit LoadMonitor(GpuAddress address, QString root = {});

    /// `onSample` is called on the monitor's thread, and never after end().
    void begin(std::function<void(const LoadSample &)> onSample);
    /// Gives the record its samples, and the names of their sources.
    void end(RunRecord &record);

private:
    void sampleRuns(const std::stop_token &stop);
    void openSources();

    const GpuAddress m_address;
    const QString m_root;
    std::vector<std::unique_ptr<LoadSource>> m_sources; ///< the thread's alone

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::optional<QStringList> m_names;
    std::function<void(const LoadSample &)> m_onSample; ///< set during a run
    qint64 m_run = 0;
    std::chrono::milliseconds m_interval{intervalMs};
    QElapsedTimer m_clock;
    QList<LoadSample> m_samples;
    std::jthread m_thread;
};

} // namespace clwb
