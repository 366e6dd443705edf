// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QTreeWidget>

namespace clwb {

/// The diagnostics of the latest build and the findings of the latest run, each with what to do about it.
class ProblemsView : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ProblemsView(Workbench &workbench);

signals:
    void placeChosen(const QString &path, int line, int column);
    void sizeSearchChosen();
    void countChanged(int problems);

private:
    void refill();
    void addProblem(const Diagnostic &problem, const QString &fix);
    void jumpTo(const QTreeWidgetItem *item);

    Workbench &m_workbench;
    RunRecord m_lastRun;
    QList<Diagnostic> m_shown;
};

} // namespace clwb
