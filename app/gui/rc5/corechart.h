// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "engine/workloads/rc5/messages.h"

namespace clwb {

/// A bar for each RC5 core, with its self-test's verdict and its rate.
class CoreChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::CoreChart)

public:
    CoreChart();

    void setCores(const QList<rc5::CoreReport> &cores);

private:
    QCPBars *m_bars;
};

} // namespace clwb
