// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/load/loadmonitor.h"

namespace clwb {

LoadMonitor::LoadMonitor(GpuAddress address, QString root)
    : m_address(std::move(address)), m_root(std::move(root)),
      m_thread([this](const std::stop_token &stop) { sampleRuns(stop); })
{}

void LoadMonitor::begin(std::function<void(const LoadSample &)> onSample)
{
    const std::lock_guard lock(m_mutex);
    m_onSample = std::move(onSample);
    m_interval = std::chrono::milliseconds(intervalMs);
    m_clock.start();
    ++m_run;
    m_changed.notify_one();
}

void LoadMonitor::end(RunRecord &record)
{
    const std::lock_guard lock(m_mutex);
    m_onSample = {};
    ++m_run;
    record.load = std::exchange(m_samples, {});
    record.loadSources = m_names;
}

void LoadMonitor::openSources()
{
    m_sources = openLoadSources(m_address, m_root);
    std::erase(m_sources, nullptr);
    QStringList names;
    for (const auto &source : m_sources)
        names.append(source->name());
    const std::lock_guard lock(m_mutex);
    m_names = names;
}

void LoadMonitor::sampleRuns(const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    for (qint64 primedRun = 0; !stop.stop_requested();) {
        m_changed.wait(lock, stop, [this] { return m_onSample != nullptr; });
        const qint64 run = m_run;
        if (m_changed.wait_for(lock, stop, m_interval, [&] { return m_run != run; }) || stop.stop_requested())
            continue;

        // The sources may take long, so the lock is open meanwhile.
        const QElapsedTimer clock = m_clock;
        const bool opened = m_names.has_value();
        lock.unlock();
        if (!opened)
            openSources();
        const bool first = std::exchange(primedRun, run) != run;
        LoadSample sample{clock.nsecsElapsed()};
        for (const auto &source : m_sources) {
            if (first)
                source->restart();
            source->read(sample);
        }
        lock.lock();
        if (m_run != run || m_sources.empty())
            continue;

        m_onSample(sample);
        m_samples.append(sample);
        if (m_samples.size() == mostSamples) {
            for (qsizetype index = 0; index < mostSamples / 2; ++index)
                m_samples[index] = m_samples[2 * index + 1];
            m_samples.resize(mostSamples / 2);
            m_interval *= 2;
        }
    }
}

} // namespace clwb
