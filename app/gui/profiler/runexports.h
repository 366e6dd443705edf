// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"

class QDockWidget;
class QMenu;

namespace clwb {

class AdviceView;
class Chart;

/// Saves the latest run as a report, or as a table of its events.
class RunExports : public QObject
{
    Q_OBJECT

public:
    /// The report holds those charts of the docks `charts` that have something to show.
    RunExports(Workbench &workbench, Profiles &profiles, AdviceView &advice, QList<QDockWidget *> charts,
               QWidget &window, QMenu &menu);

    void saveReport(const QString &path);
    void saveEventTable(const QString &path);

signals:
    void failed(const QString &message);

private:
    void inBackground(const std::function<void()> &save);

    Workbench &m_workbench;
    Profiles &m_profiles;
    AdviceView &m_advice;
    QList<QDockWidget *> m_charts;
    QWidget &m_window;
};

} // namespace clwb
