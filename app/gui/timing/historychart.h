// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "engine/analysis/timing.h"
#include "engine/store/history.h"

#include <QThreadPool>

namespace clwb {

/// The kernel time of an experiment's past runs. It also stores each run that has times.
class HistoryChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::HistoryChart)

public:
    HistoryChart();
    ~HistoryChart() override;

    void showExperiment(const QString &path);
    void addRun(const RunRecord &record, const Timing &timing);
    const QList<HistoryEntry> &entries() const { return m_entries; }

protected:
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    /// Applies `change` to the store and reads it again, off the window's thread.
    void reload(const std::function<void(History &)> &change);
    void plot();

    QString m_experiment;
    QList<HistoryEntry> m_entries;
    QThreadPool m_storeThread;
};

} // namespace clwb
