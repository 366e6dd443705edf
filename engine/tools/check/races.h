// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/instrumentedrun.h"

namespace clwb {

struct RacePair {
    wire::Report later;                  ///< the access that noticed
    std::optional<wire::Report> earlier; ///< its site, item and detail, if another run found it
};

/// A shadow has no room for lines or values, so this runs the experiment again, up to twice, if `reports` has races. It
/// finds the other half of each, and drops the writes that all gave one value. Throws a Failure.
QList<RacePair> settleRaces(InstrumentedRun &run, const QList<wire::Report> &reports, const Control &control);

} // namespace clwb
