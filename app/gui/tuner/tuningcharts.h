// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "engine/tools/tuner/results.h"

#include <QCoreApplication>

namespace clwb {

/// Every correct try, and the best so far, over the time of the search.
class ProgressChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ProgressChart)

public:
    ProgressChart();
    void showResult(const TuningResult &result);
};

/// The best time at each pair of values of two parameters.
class HeatMap : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::HeatMap)

public:
    HeatMap();
    void showResult(const TuningResult &result, const Axis &across, const Axis &up);

private:
    QCPColorScale *m_scale;
};

class ImportanceChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ImportanceChart)

public:
    ImportanceChart();
    void showShares(const QList<std::pair<QString, double>> &shares);
};

} // namespace clwb
