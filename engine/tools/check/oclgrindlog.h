// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/sources.h"
#include "engine/tools/check/sampling.h"

namespace clwb {

/// Oclgrind's reports on a run of `sample`, as one finding for each kind of fault on each line of `sources`, with the
/// lowest work-item and a "count".
QList<Finding> readOclgrindLog(const QString &log, const Sample &sample, const Sources &sources);

/// Whether Oclgrind stopped reporting before the run's end.
bool isLogCut(const QString &log);

/// Whether two findings tell of one fault.
bool isSameFault(const Finding &first, const Finding &second);

} // namespace clwb
