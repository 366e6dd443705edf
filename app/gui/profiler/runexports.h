// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/timing/profiles.h"

class QMenu;

namespace clwb {

class AdviceView;
class Chart;

/// Saves the latest run as a report, or as a table of its events.
class RunExports : public QObject
{
    Q_OBJECT

public:
    /// The report holds those of the window's charts that have something to show.
    RunExports(Workbench &workbench, Profiles &profiles, AdviceView &advice, QWidget &window, QMenu &menu);
    ~RunExports() override;

    void saveReport(const QString &path);
    void saveEventTable(const QString &path);

signals:
    void failed(const QString &message);

private:
    void inBackground(const std::function<void()> &save);

    Workbench &m_workbench;
    Profiles &m_profiles;
    AdviceView &m_advice;
    QWidget &m_window;
    QThreadPool m_thread;
};

} // namespace clwb
