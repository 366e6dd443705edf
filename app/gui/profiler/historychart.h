// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "app/gui/profiler/runhistory.h"

namespace clwb {

/// The kernel time of an experiment's past runs.
class HistoryChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::HistoryChart)

public:
    explicit HistoryChart(RunHistory &history);

    const QList<HistoryEntry> &entries() const { return m_entries; }

protected:
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void plot();

    const RunHistory &m_history;
    const QList<HistoryEntry> &m_entries;
};

} // namespace clwb
