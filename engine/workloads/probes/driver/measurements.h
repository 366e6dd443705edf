// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/probes/driver/meter.h"

// Each of these throws a Failure if a kernel's result is wrong.
namespace clwb::probes {

// The peaks.
Measurement measureArithmetic(Meter &meter);
Measurement measureBandwidth(Meter &meter);
Measurement measureTransfers(Meter &meter);
Measurement measureLaunches(Meter &meter);

// The probes.
Measurement probeWarp(Meter &meter);
Measurement probeDivergence(Meter &meter);
Measurement probeCaches(Meter &meter);
Measurement probeStrides(Meter &meter);
Measurement probeBroadcast(Meter &meter);
Measurement probeBanks(Meter &meter);
Measurement probeLookup(Meter &meter);

} // namespace clwb::probes
