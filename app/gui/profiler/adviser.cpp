// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/adviser.h"

namespace clwb {

Adviser::Adviser(Workbench &workbench, Profiles &profiles) : m_workbench(workbench), m_profiles(profiles)
{
    connect(&profiles, &Profiles::changed, this, &Adviser::refresh);
    connect(&workbench, &Workbench::peaksChanged, this, &Adviser::refresh);
}

QString Adviser::offerOf(const Advice &advice)
{
    const QString name = advice.proof.value(0).name;
    return advice.needsPeaks   ? tr("Measure the peaks")
           : name.isEmpty()    ? QString()
           : name == "@memory" ? tr("Try every memory mode")
           : name == "@local"  ? tr("Try other group sizes")
           : name == "@repeat" ? tr("Try more repeats")
                               : tr("Sweep %1").arg(name);
}

void Adviser::take(const Advice &advice)
{
    if (advice.needsPeaks)
        emit m_workbench.peaksWanted();
    else
        emit sweepChosen(advice.proof);
}

void Adviser::setCounts(const WorkCounts &counts)
{
    m_counts = counts;
    refresh();
}

void Adviser::refresh()
{
    const std::shared_ptr<const ShownRun> run = m_profiles.latest();
    const Device chosen = m_workbench.device().value_or(Device());
    const bool here = run && run->record.queues.value(0).device.name == chosen.name;
    m_advice = run ? advise(*run, here ? chosen : Device(), here ? m_workbench.peaks() : std::nullopt, m_counts)
                   : QList<Advice>();
    emit changed();
}

} // namespace clwb
