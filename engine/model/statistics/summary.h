// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/statistics/timing.h"

namespace clwb {

/// "correct", "wrong result", "not checked", or why the run failed.
QString describeVerdict(const RunRecord &record);

/// "correct · kernel 1.84 ms ± 0.03 by events, 10 runs · 41.0 GB/s": never a time without its verdict and clock.
QString summarise(const RunRecord &record, const Timing &timing);

/// Its bytes and its operations a second, as far as the experiment gives them.
QStringList ratesOf(const RunRecord &record, const Timing &timing);

/// "write", "kernel" or "read"
QString describe(CommandKind kind);

/// The sizes of the launches, what was guessed, and how each file was read: a line each.
QStringList describeSetup(const RunRecord &record);

} // namespace clwb
