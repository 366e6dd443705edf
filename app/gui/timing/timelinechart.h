// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "engine/model/runrecord.h"

namespace clwb {

/// Every command of a run against time: a lane for each kind, and one for the host's enqueue calls.
class TimelineChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::TimelineChart)

public:
    TimelineChart();
    void showRun(const RunRecord &record);

    /// The four timestamps of the command at that point; empty if there is none.
    QString describeAt(const QPoint &point) const;

protected:
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    class Bars;

    double pixelOf(qint64 ns) const { return xAxis->coordToPixel(static_cast<double>(ns) / m_unitNs); }

    QList<Command> m_commands;
    double m_unitNs = 1;
};

} // namespace clwb
