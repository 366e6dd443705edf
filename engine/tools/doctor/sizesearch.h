// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

/// A watchdog strikes after a steady time, whatever the size. A bad access comes when the index gets there. Pure.
Finding judgeSizes(const QList<SizeTrial> &trials);

/// Runs the experiment with ever more of its work-items, on the same buffers and arguments, until it has failed a few
/// times. The record is that of the last run, with the judgement as its first finding .
RunRecord searchSizes(Session &session, Job job, const Control &control = {});

} // namespace clwb
