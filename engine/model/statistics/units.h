// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/quantities.h"
#include "engine/model/statistics/timing.h"

// Figures as people read them, in their locale. The window and the command line share these.
namespace clwb {

/// "1.84 ms ± 0.03"; a lone sample has no spread.
QString formatSamples(const Samples &samples);
/// "3 min 20 s", up to years
QString formatWait(double seconds);
/// "512 KiB"
QString formatBytes(qint64 bytes);
/// "512 KiB (524288)", "2445 MHz", "yes"
QString formatProperty(const Property &property);

} // namespace clwb
