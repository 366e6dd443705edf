// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/profiles.h"

namespace clwb {

Profiles::Profiles(Workbench &workbench) : m_workbench(workbench)
{

    connect(&workbench, &Workbench::ran, this, &Profiles::analyse);
}

void Profiles::analyse(const RunRecord &record)
{
    if (record.kind == RunKind::Check) // It has no times, and leaves those of the last run on show.
        return;
    constexpr qsizetype quickCommands = 5000;
    const auto publish = [this, number = ++m_runs](const std::shared_ptr<const ShownRun> &run) {
        if (number != m_runs)
            return;
        std::shared_ptr<const ShownRun> old = std::exchange(m_latest, run);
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
