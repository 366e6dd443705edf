// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "app/gui/profiler/profiles.h"
#include "engine/model/statistics/timing.h"

namespace clwb {

/// A bar for each kernel and transfer of a run: its median, with the spread of its repeats. The host's enqueue time
/// stands apart, in grey.
class TimingChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::TimingChart)

public:
    explicit TimingChart(const Profiles &profiles);

    /// The caption then says so, in place of a verdict that may no longer hold.
    void setOutdated(bool outdated);

private:
    struct Row {
        QString label;
        Samples ns;
        QColor color;
    };

    void showRun(const RunRecord &record, const Timing &timing);
    QList<Row> rowsOf(const Timing &timing) const;

    const Profiles &m_profiles;
    bool m_outdated = false;
};

} // namespace clwb
