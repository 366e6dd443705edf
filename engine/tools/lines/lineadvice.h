// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/lines/lineprofile.h"
#include "engine/tools/lines/work.h"

namespace clwb::lines {

/// Pure. It speaks only of what takes a good part of the time.
QList<LineAdvice> adviseOn(const QList<Work> &work, const InstrumentedRun &run, const Device &device);

} // namespace clwb::lines
