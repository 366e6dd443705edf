// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/base/article.h"
#include "engine/tools/doctor/checkup.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace clwb {

class CheckupView;

/// Other machines' reports, a row each. One chosen row shows that report, and two show what differs.
class ReportsView : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ReportsView)

public:
    explicit ReportsView(Workbench &workbench);

    void setThisMachine(const Checkup &checkup);
    /// Files or folders, in place of those opened before.
    void open(const QStringList &paths);

private:
    void fillTable();
    QList<Checkup> chosen() const;
    void showChosen();
    void save();

    Workbench &m_workbench;
    std::optional<std::stop_source> m_loading;
    QList<Checkup> m_own; ///< none before the first examination
    CheckupFolder m_opened;
    QPushButton *m_stop;
    QLabel *m_message;
    QTableWidget *m_table;
    CheckupView *m_view;
};

} // namespace clwb
