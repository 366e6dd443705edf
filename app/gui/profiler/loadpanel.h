// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "app/gui/core/workbench.h"
#include "app/gui/profiler/profiles.h"

#include <QLabel>

namespace clwb {

/// The GPU's load, clock and memory during the run under way, or the last one.
class LoadPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::LoadPanel)

public:
    LoadPanel(Workbench &workbench, const Profiles &profiles);

private:
    void follow(const Progress &progress);
    void showRun(const RunRecord &record);
    void showSamples(const QString &sources);
    QString whyEmpty(const RunRecord &record) const;

    Workbench &m_workbench;
    Chart *m_chart;
    QLabel *m_figures;
    QList<LoadSample> m_samples;
};

} // namespace clwb
