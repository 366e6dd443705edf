// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/client/session.h"

namespace clwb {

/// One run of a search over sizes.
struct SizeTrial {
    double share = 1; ///< of the experiment's work-items
    Status status = Status::Ok;
    double ms = 0; ///< the longest launch by its event or, if it failed, the time to that by the host's clock
    CLWB_FIELDS(share, status, ms)
};

/// A watchdog strikes after a steady time, whatever the size. A bad access comes when the index gets there. Pure.
Finding judgeSizes(const QList<SizeTrial> &trials);

/// Runs the experiment with ever more of its work-items, on the same buffers and arguments, until it has failed a few
/// times. The record is that of the last run, with the judgement as its first finding and the trials in its details.
RunRecord searchSizes(Session &session, Job job, const Control &control = {});

} // namespace clwb
