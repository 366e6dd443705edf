// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/axis.h"
#include "engine/model/peaks.h"
#include "engine/tools/profiler/profile.h"

namespace clwb {

/// What limits a run, and the experiment that would prove it.
struct Advice {
    Finding finding;
    QList<Axis> proof; ///< empty where a sweep cannot show it, or the run is another program's
    bool needsPeaks = false;
};

/// Of one run, as they were counted. They stand in for those that an experiment does not give.
struct WorkCounts {
    double bytes = 0;
    double operations = 0;
    bool hasLineAdvice = false; ///< which says more than that neither peak is reached

    bool areKnown() const { return bytes > 0 || operations > 0; }
};

/// Pure. `device` is the one that it ran on, or an empty one if that is not known.
QList<Advice> advise(const Profile &profile, const Device &device, const std::optional<DevicePeaks> &peaks,
                     const WorkCounts &counts = {});

} // namespace clwb
