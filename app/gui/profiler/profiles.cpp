// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/profiles.h"

namespace clwb {

Profiles::Profiles(Workbench &workbench) : m_workbench(workbench)
{

    connect(&workbench, &Workbench::ran, this, [this](const RunRecord &record) {
        // These have no times, and leave those of the last run on show.
        if (isOfExperiment(record) && record.kind != RunKind::Check && record.kind != RunKind::Lesson &&
            record.kind != RunKind::InputSearch)
            analyse(record, record.experiment);
    });
    connect(&workbench, &Workbench::experimentChanged, this, [this] {
        if (const QString path = m_workbench.experiment().path; std::exchange(m_subject, path) != path)
            emit changed();
    });
}

Profiles::Profiles(Workbench &workbench, const Filter &isOwn) : m_workbench(workbench)
{
    connect(&workbench, &Workbench::ran, this, [this, isOwn](const RunRecord &record) {
        if (isOwn(record))
            analyse(record, {});
    });
}

void Profiles::follow(QObject *receiver, const std::function<void(const ShownRun *)> &show) const
{
    connect(this, &Profiles::changed, receiver, [this, show] { show(latest().get()); });
    show(latest().get());
}

void Profiles::analyse(const RunRecord &record, const QString &subject)
{
    constexpr qsizetype quickCommands = 5000;
    const auto publish = [this, subject, number = ++m_runsBegun[subject]](const std::shared_ptr<const ShownRun> &run) {
        if (number != m_runsBegun[subject])
            return;
        std::shared_ptr<const ShownRun> old = m_runs.contains(subject) ? *m_runs[subject] : nullptr;
        m_runs.insert(subject, new std::shared_ptr(run));
        emit analysed(run);
        if (subject == m_subject)
            emit changed();
        // Even giving back its memory takes long.
        if (old && old->record.commands.size() > quickCommands)
            QThreadPool::globalInstance()->start([held = std::move(old)] {});
    };
    if (record.commands.size() <= quickCommands)
        publish(std::make_shared<ShownRun>(record));
    else
        m_workbench.start(
            {this, Queue::Background}, [record](const Control &) { return std::make_shared<const ShownRun>(record); },
            [publish](const auto &run) {
                if (run.ok())
                    publish(run.value);
            });
}

} // namespace clwb
