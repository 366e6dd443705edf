// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/check/roofline.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QPushButton;

namespace clwb {

class Chart;

/// The last run under the roof of its device: operations a second against operations for each byte.
class RooflinePanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(RooflinePanel)

public:
    explicit RooflinePanel(Workbench &workbench);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Once for each run that is looked at. After a stop or a failure, the buttons try again.
    void getWhatIsMissing();
    void takeRun(const RunRecord &record);
    void count();
    void refresh();
    void draw(const DevicePeaks &peaks, const std::optional<RooflinePoint> &point);
    QString explain(const std::optional<RooflinePoint> &point) const;

    Workbench &m_workbench;
    Chart *m_chart;
    QLabel *m_text;
    QPushButton *m_measure;
    QPushButton *m_count;
    std::optional<RunRecord> m_record;
    Experiment m_experiment;        ///< as it was when the record came
    std::optional<Counts> m_counts; ///< of that experiment and the record's sources
    QString m_trouble;
    bool m_hasAsked = false;
};

} // namespace clwb
