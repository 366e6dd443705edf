// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/problems/problemsview.h"

class QLabel;
class QToolButton;

namespace clwb {

class BuildLogView;

/// The build log. It lists problems and advice while there are any, and otherwise shows the compiler's own output.
class LogPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::LogPanel)

public:
    explicit LogPanel(Workbench &workbench);

    ProblemsView &problems() { return *m_problems; }

private:
    void showState(int errors, int warnings);
    void chooseView();

    Workbench &m_workbench;
    QLabel *m_state;
    QToolButton *m_raw;
    ProblemsView *m_problems;
    BuildLogView *m_log;
};

} // namespace clwb
