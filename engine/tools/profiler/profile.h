// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/statistics/breakdown.h"
#include "engine/model/statistics/timing.h"

namespace clwb {

/// A run record, with what every view of it needs. For a million commands it takes most of a second to make.
struct Profile {
    explicit Profile(RunRecord run);

    RunRecord record;
    Timing timing;
    Occupancy occupancy;
    Breakdown whole;
    Breakdown repeat;

    /// The verdict, the kernel's time and rates, and the comparison with a baseline if there is one.
    QString summary() const;
};

} // namespace clwb
