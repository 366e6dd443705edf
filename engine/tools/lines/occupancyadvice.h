// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/lines/lineprofile.h"
#include "engine/tools/lines/work.h"

namespace clwb::lines {

/// For kernels that wait for memory while few warps fit a unit. It needs a GPU that isa::targetOf() knows. Throws a
/// Failure if it is stopped.
QList<LineAdvice> adviseOnOccupancy(Session &session, const Job &job, const QList<Work> &work,
                                    const InstrumentedRun &run, const Control &control);

} // namespace clwb::lines
