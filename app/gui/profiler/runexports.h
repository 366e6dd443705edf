// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/adviser.h"

class QAction;
class QMenu;
class QWidget;

namespace clwb {

/// Saves the run that is shown as a report, or as a table of its events.
class RunExports : public QObject
{
    Q_OBJECT

public:
    RunExports(Workbench &workbench, QWidget &window, QMenu &menu);

    /// `adviser` is null for a run that is no experiment's.
    void setSubject(Profiles &profiles, const Adviser *adviser);
    void saveReport(const QString &path);
    void saveEventTable(const QString &path);

signals:
    void failed(const QString &message);

private:
    void inBackground(const std::function<void()> &save);

    Workbench &m_workbench;
    QWidget &m_window;
    QList<QAction *> m_actions;
    Profiles *m_profiles = nullptr;
    const Adviser *m_adviser = nullptr;
};

} // namespace clwb
