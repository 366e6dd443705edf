// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "app/gui/profiler/profiles.h"

namespace clwb {

/// Where the time of one repeat goes, and that of the whole run.
class BreakdownChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::BreakdownChart)

public:
    explicit BreakdownChart(Profiles &profiles);

private:
    void showProfile(const Profile &profile);
};

} // namespace clwb
