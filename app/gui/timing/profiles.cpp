// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/timing/profiles.h"

namespace clwb {

Profiles::Profiles(Workbench &workbench) : QObject(&workbench)
{
    m_thread.setMaxThreadCount(1);
    connect(&workbench, &Workbench::ran, this, &Profiles::analyse);
}

Profiles::~Profiles()
{
    m_thread.waitForDone();
}

void Profiles::analyse(const RunRecord &record)
{
    if (record.details.contains(QString("check"))) // It has no times, and leaves those of the last run on show.
        return;
    constexpr qsizetype quickCommands = 5000;
    const auto publish = [this, number = ++m_runs](const std::shared_ptr<const ShownRun> &run) {
        if (number != m_runs)
            return;
        std::shared_ptr<const ShownRun> old = std::exchange(m_latest, run);
        emit changed();
        // Even giving back its memory takes long.
        if (old && old->record.commands.size() > quickCommands)
            m_thread.start([held = std::move(old)] {});
    };
    if (record.commands.size() <= quickCommands)
        publish(std::make_shared<ShownRun>(record));
    else
        m_thread.start([this, record, publish] {
            QMetaObject::invokeMethod(this, std::bind_front(publish, std::make_shared<const ShownRun>(record)));
        });
}

} // namespace clwb
