// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/peaks.h"
#include "engine/tools/check/counting.h"

namespace clwb {

/// A run's place on the roofline.
struct RooflinePoint {
    double intensity = 0; ///< operations for each byte
    double operationsPerSecond = 0;
    QString origin; ///< where the bytes and the operations come from, in words

    /// The most that the device could do at this intensity.
    double roof(const DevicePeaks &peaks) const;
    bool isUnderSlope(const DevicePeaks &peaks) const;
};

/// The experiment's own figures go before counted ones. Nothing if a figure or the time is missing.
std::optional<RooflinePoint> rooflinePoint(const RunRecord &record, const std::optional<Counts> &counts);

} // namespace clwb
