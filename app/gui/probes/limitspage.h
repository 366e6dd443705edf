// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/probes/curvechart.h"
#include "app/gui/probes/peakskeeper.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace clwb {

/// The peaks and probes of the chosen device: a list of them, and the curves and conclusion of one.
class LimitsPage : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::LimitsPage)

public:
    LimitsPage(Workbench &workbench, PeaksKeeper &keeper);

private:
    void showState();
    void showTopic();
    QString summary() const;

    Workbench &m_workbench;
    PeaksKeeper &m_keeper;
    const QList<probes::Topic> m_topics = probes::topics();
    QPushButton *m_peaks;
    QPushButton *m_probes;
    QPushButton *m_stop;
    QLabel *m_summary;
    QListWidget *m_list;
    QLabel *m_conclusion;
    CurveChart *m_chart;
    QLabel *m_clock;
};

} // namespace clwb
