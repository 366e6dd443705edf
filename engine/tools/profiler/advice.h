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

/// Pure. `device` is the one that it ran on, or an empty one if that is not known.
QList<Advice> advise(const Profile &profile, const Device &device, const std::optional<DevicePeaks> &peaks);

} // namespace clwb
