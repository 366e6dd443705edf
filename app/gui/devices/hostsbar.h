// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace clwb {

/// Adds and removes the machines whose devices are reached through ssh.
class HostsBar : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::HostsBar)

public:
    explicit HostsBar(Workbench &workbench);

private:
    void change(const std::function<void()> &edit);
    void listHosts();
    void showHost();
    void updateButtons();

    Workbench &m_workbench;
    QComboBox *m_host = new QComboBox;
    QLineEdit *m_worker = new QLineEdit;
    QPushButton *m_add = new QPushButton(tr("Add"));
    QPushButton *m_remove = new QPushButton(tr("Remove"));
    QLabel *m_problem;
};

} // namespace clwb
