// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace clwb {

/// Every property of a device and its platform, alone or beside another's.
class DevicesPage : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::DevicesPage)

public:
    explicit DevicesPage(Workbench &workbench);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listDevices();
    void fillTable();
    void filterRows();

    Workbench &m_workbench;
    QComboBox *m_first;
    QComboBox *m_second;
    QLineEdit *m_search;
    QCheckBox *m_differences;
    QLabel *m_message;
    QTableWidget *m_table;
};

} // namespace clwb
