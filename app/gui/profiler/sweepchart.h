// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/chart.h"
#include "engine/tools/profiler/sweep.h"

namespace clwb {

/// A sweep against its first axis: the kernel's time solid, that with transfers dashed, and the break-even marked.
class SweepChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(clwb::SweepChart)

public:
    enum class Measure { Time, Bytes, Operations, Size };
    struct Style {
        Measure measure = Measure::Time;
        bool logX = true;
        bool logY = true;
    };

    SweepChart();

    void showSweep(const Sweep &sweep, const Style &style);

private:
    void addSeries(const Sweep &sweep, const SweepSeries &series, int number,
                   const std::function<double(const SweepPoint &, double)> &valueOf);
    void addWrongPoints(const Sweep &sweep, const std::function<double(const SweepPoint &, double)> &valueOf);
    void addBreakEvens(const Sweep &sweep);
};

} // namespace clwb
