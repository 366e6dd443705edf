// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/accesses/playhead.h"

#include <QTabWidget>

class QLabel;
class QTableWidget;

namespace clwb::inside {

/// What each line costs, and who wrote and read the chosen element. Choosing a row goes to its step.
class AccessTables : public QTabWidget
{
    Q_OBJECT

public:
    explicit AccessTables(Playhead &playhead);

private:
    void addPage(const QString &title, QLabel *label, QTableWidget *table);
    void showCosts();
    void showVisits();
    void goToCost(int row);
    void goToVisit(int row);

    Playhead &m_playhead;
    QLabel *m_totals;
    QTableWidget *m_costs;
    QLabel *m_element;
    QTableWidget *m_visits;
    QList<LineCost> m_lines;
    QList<Visit> m_visitList;
    bool m_moving = false;
};

} // namespace clwb::inside
