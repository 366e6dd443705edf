// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "app/gui/profiler/profiles.h"

namespace clwb {

/// Every command of a run against time: a lane for each queue, with a row for each kind of command, and one for the
/// host's enqueue calls. Dragging with Shift selects a range, and shows its totals.
class TimelineChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::TimelineChart)

public:
    explicit TimelineChart(Profiles &profiles);

    /// The four timestamps of the command at that point; empty if there is none.
    QString describeAt(const QPoint &point) const;
    /// Empty without a selection.
    QString totals() const { return m_totals; }

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class Bars;

    void showRun();
    void labelLanes();
    void select(qint64 from, qint64 to);
    double pixelOf(qint64 ns) const;
    qint64 timeAt(double pixel) const;

    Profiles &m_profiles;
    double m_unitNs = 1;
    std::optional<qint64> m_dragFrom;
    std::pair<qint64, qint64> m_selection;
    QString m_totals;
};

} // namespace clwb
