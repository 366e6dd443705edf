// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/sharedsearch.h"

#include "engine/base/inputerror.h"
#include "engine/workloads/rc5/checkpointfile.h"
#include "engine/workloads/rc5/client.h"
#include "engine/workloads/rc5/ledger.h"

#include <QElapsedTimer>

#include <condition_variable>
#include <future>

namespace clwb::rc5 {
namespace {

constexpr std::chrono::milliseconds newsInterval(100);

/// What the devices' threads share.
class Team
{
public:
    Team(const Job &job, const SearchOrder &order, const Checkpoint &start)
        : m_job(job), m_order(order), m_ledger(start, order.devices.size())
    {
        for (const Device &device : order.devices)
            m_parts.append({device.id, device.name});
    }

    std::stop_source stop;
    RunRecord record; ///< the request with the most launches; read it once all have ended

    /// One device's whole part. `onNews` is called on the same thread.
    void work(qsizetype device, Session &session, const std::function<void(const Progress &)> &onNews)
    {
        // A search of no keys builds the kernels and chooses the core, which the rate then leaves out.
        std::optional<KeyRange> claim = KeyRange();
        while (claim) {
            Job job = m_job;
            job.device = m_order.devices[device];
            Search search = m_order.search;
            search.range = *claim;
            const auto follow = [&](const Progress &progress) {
                note(device, progress.news.as<Results>());
                onNews(progress);
            };
            claim = settle(device, runSearch(session, job, search, m_order.core, {stop.get_token(), follow}));
        }
    }

    TeamState state() const
    {
        const std::lock_guard lock(m_mutex);
        TeamState now{m_parts, m_ledger.checkpoint()};
        double keys = 0;
        for (qsizetype device = 0; device < m_parts.size(); ++device) {
            now.devices[device].results.searched = m_ledger.searchedBy(device);
            keys += m_ledger.searchedBy(device).toDouble();
        }
        now.keysPerSecond = keys * 1e9 / static_cast<double>(std::max<qint64>(m_searchingNs, 1));
        return now;
    }

private:
    void note(qsizetype device, const Results &news)
    {
        const std::lock_guard lock(m_mutex);
        m_ledger.advance(device, news.searched, news.key);
        Results &results = m_parts[device].results;
        if (news.cores.size() >= results.cores.size())
            results.cores = news.cores;
        if (!news.core.isEmpty())
            results.core = news.core;
        if (news.searched > 0 && m_clock.isValid()) {
            results.keysPerSecond = news.keysPerSecond;
            m_searchingNs = m_clock.nsecsElapsed();
        }
    }

    /// Books a request that has ended, and waits for the device's next keys. Nothing once its part is over.
    std::optional<KeyRange> settle(qsizetype device, const RunRecord &ended)
    {
        const Results results = ended.results.as<Results>();
        note(device, results);
        std::unique_lock lock(m_mutex);
        DevicePart &part = m_parts[device];
        part.outcome = ended.outcome;
        part.results.chanceHits += results.chanceHits;
        if (record.title.isEmpty() || ended.commands.size() > record.commands.size())
            record = ended;
        if (ended.outcome.ok())
            m_ledger.release(device);
        else
            m_ledger.retire(device, ended.verdict != Verdict::Wrong);
        if (m_ledger.checkpoint().isFinished())
            stop.request_stop();
        m_changed.notify_all();
        if (!ended.outcome.ok())
            return std::nullopt;

        // With no keys free it stays, as another device may yet fail and give its own back.
        m_changed.wait(lock, stop.get_token(), [this] { return m_ledger.hasFreeKeys(); });
        if (stop.stop_requested()) {
            part.outcome.status = m_ledger.checkpoint().isFinished() ? Status::Ok : Status::Cancelled;
            return std::nullopt;
        }
        if (!m_clock.isValid())
            m_clock.start();
        const auto used = std::ranges::find(results.cores, results.core, &CoreReport::name);
        const double timed = used == results.cores.end() ? 0 : used->keysPerSecond();
        return m_ledger.claim(device, results.keysPerSecond > 0 ? results.keysPerSecond : timed);
    }

    const Job &m_job;
    const SearchOrder &m_order;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Ledger m_ledger;
    QList<DevicePart> m_parts;
    QElapsedTimer m_clock;
    qint64 m_searchingNs = 0;
};

void publishState(const Control &control, const TeamState &state, Progress progress)
{
    progress.news = state;
    if (control.onProgress)
        control.onProgress(progress);
}

void conclude(RunRecord &record, const TeamState &state, bool succeeded)
{
    const auto hasCore = [](const DevicePart &part) { return !part.results.core.isEmpty(); };
    record.outcome = state.outcome(succeeded);
    record.results = state;
    record.verdict = record.outcome.status == Status::WrongResult  ? Verdict::Wrong
                     : std::ranges::any_of(state.devices, hasCore) ? Verdict::Correct
                                                                   : Verdict::Unchecked;
}

} // namespace

RunRecord runSharedSearch(Session &session, const Job &job, const SearchOrder &order, const Control &control)
{
    order.search.range.validate();
    CheckpointFile file(Checkpoint::fresh(order.search, order.shard), order.checkpoint, order.restart);
    Team team(job, order, file.start);
    const std::stop_callback stopTeam(control.stop, [&] { team.stop.request_stop(); });
    const auto report = [&](const Progress &fromWorker) {
        const TeamState state = team.state();
        const Checkpoint &now = state.checkpoint;
        file.saveIfDue(now);
        publishState(control, state, {now.searched().toDouble(), now.range().count.toDouble(), {}, fromWorker.load});
    };

    if (order.devices.size() == 1) {
        team.work(0, session, report);
    } else {
        std::vector<std::future<void>> threads;
        threads.reserve(order.devices.size());
        for (qsizetype device = 0; device < order.devices.size(); ++device) {
            threads.push_back(std::async(std::launch::async, [&, device] {
                Session own(session.spec());
                team.work(device, own, [](const Progress &) {});
            }));
        }
        for (std::future<void> &thread : threads) {
            while (thread.wait_for(newsInterval) != std::future_status::ready)
                report({});
            thread.get();
        }
    }

    const TeamState state = team.state();
    file.save(state.checkpoint);
    RunRecord record = team.record;
    // A range of no keys is finished from the start, but a failure there is still one.
    const bool worked = state.checkpoint.searched() > 0 || state.outcome(false).ok();
    conclude(record, state, state.checkpoint.isFinished() && worked);
    record.outcome.findings += file.findings;
    return record;
}

RunRecord runBenchmarks(Session &session, Job job, const QList<Device> &devices, double seconds, const QString &core,
                        const Control &control)
{
    TeamState state;
    RunRecord first;
    bool anyWorks = false;
    for (const Device &device : devices) {
        DevicePart &part = state.devices.emplace_back(DevicePart{device.id, device.name});
        const auto follow = [&](const Progress &progress) {
            part.results = progress.news.as<Results>();
            publishState(control, state, progress);
        };
        job.device = device;
        const RunRecord record = runBenchmark(session, job, seconds, core, {control.stop, follow});
        part.results = record.results.as<Results>();
        part.outcome = record.outcome;
        anyWorks = anyWorks || record.outcome.ok();
        if (state.devices.size() == 1)
            first = record;
    }
    conclude(first, state, anyWorks && state.devices.last().outcome.status != Status::Cancelled);
    return first;
}

QList<Device> withOtherDevices(const Device &first, const QList<Device> &all)
{
    QList<Device> devices = {first};
    std::ranges::copy_if(all, std::back_inserter(devices),
                         [&](const Device &device) { return device.id != first.id && !device.isSimulator(); });
    return devices;
}

} // namespace clwb::rc5
