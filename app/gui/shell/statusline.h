// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace clwb {

/// The last run's verdict and time, the progress of the one under way, and the state of the build.
class StatusLine : public QStatusBar
{
    Q_DECLARE_TR_FUNCTIONS(clwb::StatusLine)

public:
    StatusLine(Workbench &workbench, Profiles &profiles);

protected:
    void changeEvent(QEvent *event) override;

private:
    void showResult();

    Workbench &m_workbench;
    RunRecord m_last; ///< without its commands
    QString m_summary;
    QLabel *m_result;
    QProgressBar *m_progress;
    QLabel *m_build;
};

} // namespace clwb
