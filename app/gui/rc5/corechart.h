// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "engine/workloads/rc5/teamstate.h"

namespace clwb {

/// A bar for each RC5 core on each device, with its self-test's verdict and its rate.
class CoreChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::CoreChart)

public:
    CoreChart();
    void setDevices(QList<rc5::DevicePart> devices);

private:
    /// Returns the rate that counts as 1.
    double scaleTo(const QList<rc5::DevicePart> &devices);
};

} // namespace clwb
