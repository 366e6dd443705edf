// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/doctor/checkup.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace clwb {

class CheckupView;

/// Examines this machine, shows the result, and saves it as a report.
class MachineView : public QWidget
{
    Q_OBJECT

public:
    explicit MachineView(Workbench &workbench);

    void examine();
    void save(const QString &path);

signals:
    void examined(const clwb::Checkup &checkup);

private:
    void showBusy(bool busy);

    Workbench &m_workbench;
    std::optional<std::stop_source> m_running;
    std::optional<Checkup> m_checkup;
    QPushButton *m_examine;
    QProgressBar *m_progress;
    QLabel *m_message;
    QLineEdit *m_label;
    QCheckBox *m_keepNames;
    QPushButton *m_save;
    CheckupView *m_view;
};

} // namespace clwb
