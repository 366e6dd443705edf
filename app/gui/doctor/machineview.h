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
    void restartWanted(const clwb::Entries &variables);
    void examined(const clwb::Checkup &checkup);

private:
    void showBusy(bool busy);
    void offerCure(const Evidence &evidence);

    Workbench &m_workbench;
    std::optional<std::stop_source> m_running;
    std::optional<Checkup> m_checkup;
    QPushButton *m_examine;
    QProgressBar *m_progress;
    QLabel *m_message;
    QLineEdit *m_label;
    QCheckBox *m_keepNames;
    QPushButton *m_save;
    QPushButton *m_restart;
    Entries m_cure; ///< the variables to change, as far as that was tried and helped
    CheckupView *m_view;
};

} // namespace clwb
