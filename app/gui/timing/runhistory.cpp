// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/timing/runhistory.h"

#include "app/gui/core/widgets.h"
#include "engine/analysis/summary.h"
#include "engine/model/paths.h"
#include "engine/profiler/baseline.h"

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
    m_storeThread.setMaxThreadCount(1);
    connect(&workbench, &Workbench::experimentChanged, this, [this] {
        if (std::exchange(m_experiment, m_workbench.experiment().path) == m_workbench.experiment().path)
            return;
        m_baseline.reset();
        useBaseline();
        reload();
    });
    connect(&workbench, &Workbench::devicesChanged, this, &RunHistory::useBaseline);
    connect(&profiles, &Profiles::changed, this, [this, &profiles] {
        const std::shared_ptr<const ShownRun> run = profiles.latest();
        // A workload's own jobs, such as a search, differ from run to run. Only like is compared with like.
        const bool finished = run->record.outcome.ok() || run->record.outcome.status == Status::WrongResult;
        if (finished && !run->timing.kernel.isEmpty() && !run->record.customJob)
            store([run](History &history) { history.add(run->record, run->timing.kernel.values); });
    });
}

RunHistory::~RunHistory()
{
    m_storeThread.waitForDone();
}

void RunHistory::pin(qint64 id)
{
    store([id, experiment = m_experiment](History &history) { history.pin(experiment, id); });
}

void RunHistory::load(qint64 id, QObject *receiver, const std::function<void(const RunRecord &)> &done)
{
    m_storeThread.start([this, id, done, guard = QPointer(receiver)] {
        RunRecord record;
        if (const Outcome outcome = attempt([&] { record = History(storePath()).load(id); }); !outcome.ok())
            record.outcome = outcome;
        QMetaObject::invokeMethod(this, [=] {
            if (guard)
                done(record);
        });
    });
}

void RunHistory::store(const std::function<void(History &)> &change)
{
    m_storeThread.start([this, change] {
        const Outcome outcome = attempt([&] {
            History history(storePath());
            change(history);
        });
        QMetaObject::invokeMethod(this, [outcome, this] {
            // Once until it works again, as a run may follow each pause in typing.
            if (!std::exchange(m_failing, !outcome.ok()) && m_failing) {
                showWarning(QApplication::activeWindow(),
                            tr("Runs and baselines are not being kept. %1").arg(outcomeText(outcome)));
            }
        });
    });
    reload();
}

void RunHistory::reload()
{
    m_storeThread.start([this, experiment = m_experiment] {
        QList<HistoryEntry> entries;
        qint64 pinned = 0;
        std::optional<RunRecord> baseline;
        const Outcome outcome = attempt([&] {
            const History history(storePath());
            entries = history.latest(experiment, shownRuns);
            pinned = history.pinned(experiment);
            if (pinned != 0)
                baseline = history.load(pinned);
        });
        QMetaObject::invokeMethod(this, [=, this] {
            if (experiment != m_experiment)
                return;
            std::tie(m_entries, m_baselineId, m_baseline) = std::tuple(entries, pinned, baseline);
            m_error = outcome.ok() ? QString() : outcomeText(outcome);
            useBaseline();
            emit changed();
        });
    });
}

void RunHistory::useBaseline()
{
    Workbench::Work work;
    if (m_baseline) {
        work = [baseline = *m_baseline, devices = m_workbench.deviceList().devices()](Session &session, const Job &job,
                                                                                      const Control &control) {
            Job before;
            if (!attempt([&] { before = jobOf(baseline, devices, job.device); }).ok())
                return session.run(job, control);
            RunRecord record = runAgainst(session, job, before, control);
            record.details.insert(QString("baseline"), baseline.startedMs);
            return record;
        };
    }
    m_workbench.setWayToRun(work);
}

} // namespace clwb
