// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "app/gui/lpcnet/transcoding.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace clwb {

class Chart;

namespace lpcnet {
struct Ladder;
}

/// Times each step of the offload ladder, and charts where a sample's time goes in each.
class LadderView : public QWidget
{
    Q_OBJECT
public:
    LadderView(Workbench &workbench, std::function<Transcoding::Files()> files);

private:
    void climb();
    void showLadder(const lpcnet::Ladder &ladder, const Outcome &outcome);
    void chartSteps(const lpcnet::Ladder &ladder);
    void updateControls();

    Workbench &m_workbench;
    std::function<Transcoding::Files()> m_files;
    bool m_climbing = false;
    QPushButton *m_climb;
    QProgressBar *m_progress;
    QLabel *m_lessons;
    Chart *m_chart;
};

} // namespace clwb
