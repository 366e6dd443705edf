// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/launch/experimentform.h"

class QComboBox;
class QLabel;
class QToolButton;

#include <QCoreApplication>

namespace clwb {

/// The current experiment as a form, made from its kernels' signatures. An empty field shows its default in grey.
class LaunchPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::LaunchPanel)

public:
    explicit LaunchPanel(Workbench &workbench);

    void setUnsaved(bool unsaved);

private:
    void refresh();
    void addStep();
    void removeStep();

    Workbench &m_workbench;
    FormSubject m_subject;
    QComboBox *m_steps;
    QToolButton *m_add;
    QToolButton *m_remove;
    QLabel *m_title;
    ExperimentForm *m_kernel;
    ExperimentForm *m_step;
    ExperimentForm *m_reference;
    ExperimentForm *m_settings;
};

} // namespace clwb
