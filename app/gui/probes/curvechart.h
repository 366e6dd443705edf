// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "engine/workloads/probes/conclusions.h"

namespace clwb {

/// The curves of one peak or probe, with their spreads.
class CurveChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::CurveChart)

public:
    CurveChart();

    void showCurves(const probes::Topic &topic, const probes::Measurement &measurement);

private:
    void addCurve(const probes::Curve &curve);
};

} // namespace clwb
