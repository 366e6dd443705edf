// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"
#include "engine/tools/profiler/advice.h"

namespace clwb {

/// What limits the current experiment's latest run, each with the experiment that would prove it.
class Adviser : public QObject
{
    Q_OBJECT

public:
    Adviser(Workbench &workbench, Profiles &profiles);

    const QList<Advice> &advice() const { return m_advice; }
    void setCounts(const WorkCounts &counts);
    /// What take() would do; empty for nothing.
    static QString offerOf(const Advice &advice);
    void take(const Advice &advice);

signals:
    void changed();
    void sweepChosen(const QList<clwb::Axis> &axes);

private:
    void refresh();

    Workbench &m_workbench;
    Profiles &m_profiles;
    QList<Advice> m_advice;
    WorkCounts m_counts;
};

} // namespace clwb
