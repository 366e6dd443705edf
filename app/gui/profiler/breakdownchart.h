// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "app/gui/profiler/profiles.h"

namespace clwb {

/// Where the time goes: a bar for each activity.
class BreakdownChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::BreakdownChart)

public:
    enum class Span { OneRepeat, WholeRun };

    BreakdownChart(const Profiles &profiles, Span span);

private:
    void showProfile(const Profile &profile);

    Span m_span;
};

} // namespace clwb
