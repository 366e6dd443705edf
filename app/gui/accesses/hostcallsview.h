// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"
#include "engine/tools/exchange/hostcalls.h"

#include <QWidget>

class QComboBox;
class QCPItemRect;
class QLabel;

namespace clwb {
class Chart;
} // namespace clwb

namespace clwb::inside {

class CodeView;

/// The current experiment's host calls, over the timeline of its last repeat. Choosing a call marks its commands, and
/// choosing a command marks its call.
class HostCallsView : public QWidget
{
    Q_OBJECT

public:
    HostCallsView(Workbench &workbench, const Profiles &profiles);

    /// The commands of the timeline that the marked call made.
    QList<Command> markedCommands() const;
    /// Where a command's bar is on the chart.
    QPoint placeOf(qsizetype command) const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void describeHost();
    void showListing();
    void showRun(const RunRecord &record);
    void draw();
    void markCall(int line);
    void chooseAt(const QPoint &point);

    Workbench &m_workbench;
    QComboBox *m_language;
    CodeView *m_code;
    QLabel *m_reading;
    Chart *m_chart;
    bool m_stale = true;
    std::optional<std::stop_source> m_describing;
    std::optional<HostProgram> m_program;
    HostListing m_listing;
    RunRecord m_run;
    QList<Command> m_commands; ///< of one repeat, counted from its first enqueue call
    QList<int> m_lines;        ///< for each of them
    QList<std::pair<qsizetype, QCPItemRect *>> m_bars;
};

} // namespace clwb::inside
