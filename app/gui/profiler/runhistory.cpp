// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/runhistory.h"

#include "app/gui/core/widgets.h"
#include "engine/base/paths.h"
#include "engine/model/statistics/summary.h"
#include "engine/tools/profiler/baseline.h"

#include <QApplication>

namespace clwb {
namespace {

constexpr int shownRuns = 200;

QString storePath()
{
    return userDataFolder() + "/history.sqlite";
}

} // namespace

QString describe(Verdict verdict)
{
    return describeVerdict({{verdict == Verdict::Wrong ? Status::WrongResult : Status::Ok}, verdict});
}

RunHistory::RunHistory(Workbench &workbench, Profiles &profiles) : m_workbench(workbench)
{

    connect(&workbench, &Workbench::experimentChanged, this, [this] {
        if (std::exchange(m_experiment, m_workbench.experiment().path) == m_workbench.experiment().path)
            return;
        m_baseline.reset();
        useBaseline();
        reload();
    });
    connect(&workbench, &Workbench::devicesChanged, this, &RunHistory::useBaseline);
    connect(&profiles, &Profiles::analysed, this, [this](const std::shared_ptr<const ShownRun> &run) {
        const bool finished = run->record.outcome.ok() || run->record.outcome.status == Status::WrongResult;
        if (finished && !run->timing.kernel.isEmpty() && run->record.kind == RunKind::Experiment)
            store([run](History &history) { history.add(run->record, run->timing.kernel.values); });
    });
}

void RunHistory::pin(qint64 id)
{
    store([id, experiment = m_experiment](History &history) { history.pin(experiment, id); });
}

void RunHistory::load(qint64 id, QObject *receiver, const std::function<void(const RunRecord &)> &done)
{
    m_workbench.start(
        {receiver, Queue::Store}, [id](const Control &) { return History(storePath()).load(id); },
        [done](const Result<RunRecord> &record) { done(record.ok() ? record.value : RunRecord{record.outcome}); });
}

void RunHistory::store(const std::function<void(History &)> &change)
{
    const auto work = [change](const Control &) {
        History history(storePath());
        change(history);
    };
    m_workbench.start({this, Queue::Store}, work, [this](const Result<> &result) {
        // Once until it works again, as a run may follow each pause in typing.
        if (!std::exchange(m_failing, !result.ok()) && m_failing) {
            showWarning(QApplication::activeWindow(),
                        tr("Runs and baselines are not being saved. %1").arg(outcomeText(result.outcome)));
        }
    });
    reload();
}

void RunHistory::reload()
{
    const auto work = [experiment = m_experiment](const Control &) {
        const History history(storePath());
        const qint64 pinned = history.pinned(experiment);
        // A damaged baseline does not hide the other runs.
        Result<std::optional<RunRecord>> baseline;
        if (pinned != 0)
            baseline.outcome = attempt([&] { baseline.value = history.load(pinned); });
        return std::tuple(history.latest(experiment, shownRuns), pinned, baseline);
    };
    m_workbench.start({this, Queue::Store}, work, [this, experiment = m_experiment](const auto &read) {
        if (experiment != m_experiment)
            return;
        const auto &[entries, pinned, baseline] = read.value;
        std::tie(m_entries, m_baselineId, m_baseline) = std::tuple(entries, pinned, baseline.value);
        m_error = !read.ok() ? outcomeText(read.outcome) : baseline.ok() ? QString() : outcomeText(baseline.outcome);
        useBaseline();
        emit changed();
    });
}

void RunHistory::useBaseline()
{
    Workbench::WayToRun work;
    if (m_baseline) {
        work = [baseline = *m_baseline, devices = m_workbench.deviceList().devices()](Session &session, const Job &job,
                                                                                      const Control &control) {
            Job before;
            if (!attempt([&] { before = jobOf(baseline, devices, job.device); }).ok())
                return session.run(job, control);
            RunRecord record = runAgainst(session, job, before, control);
            if (record.comparison)
                record.comparison->baselineStartedMs = baseline.startedMs;
            return record;
        };
    }
    m_workbench.setWayToRun(work);
}

} // namespace clwb
