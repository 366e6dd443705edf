// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/workloads/probes/shared/messages.h"

namespace clwb {

/// Measures the chosen device's peaks and probes, and keeps Workbench::peaks() up to date, with or without the page.
class PeaksKeeper : public QObject
{
    Q_OBJECT

public:
    explicit PeaksKeeper(Workbench &workbench);

    /// Does nothing while the workbench is busy. False if it has not begun.
    bool measure(bool peaks, bool probes);
    bool isMeasuring() const { return m_measuring; }
    const probes::Results &results() const { return m_results; }
    /// Why the last measurement ended early or the remembered ones cannot be read; usually empty.
    const QString &problem() const { return m_problem; }

signals:
    void failed(const QString &message);
    void changed();

private:
    void recall();
    void measureIfWanted();
    void take(const Payload &measured);
    void finish(const Outcome &outcome, const RunRecord &record);

    Workbench &m_workbench;
    probes::Results m_results;
    QString m_problem;
    QString m_device; ///< the one that m_results are of
    bool m_measuring = false;
    bool m_wanted = false;
};

} // namespace clwb
