// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "engine/model/statistics/timing.h"

namespace clwb {

/// A bar for each kernel and transfer of a run: its median, with the range of its repeats. The host's enqueue time
/// stands apart, in grey.
class TimingChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::TimingChart)

public:
    TimingChart();
    void showRun(const RunRecord &record, const Timing &timing);

private:
    struct Row {
        QString label;
        Samples ns;
        QColor color;
    };

    QList<Row> rowsOf(const Timing &timing) const;
};

} // namespace clwb
