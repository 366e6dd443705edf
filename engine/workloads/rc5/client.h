// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/workloads/rc5/shared/messages.h"

// RC5 as the window and the command line call it. `job` holds the workload's experiment, and an empty `core` means all.
namespace clwb::rc5 {

constexpr double defaultBenchmarkSeconds = 2;

/// One request to one device; sharedsearch.h has the whole search. Both calls remember the cores' rates.
/// Searches with the fastest core. However it ends, even with a dead worker, the record's details say how far it came:
/// the rest is `search.range.after(searched)`. Throws InputError if the range runs past the last key.
RunRecord runSearch(Session &session, Job job, const Search &search, const QString &core, const Control &control);

/// Self-tests the cores, and times those that pass for about `seconds` in all.
RunRecord runBenchmark(Session &session, Job job, double seconds, const QString &core, const Control &control);

/// "83.1 Mkeys/s"
QString formatRate(double keysPerSecond);
/// "83.1 Mkeys/s ± 1.2 %"
QString formatRates(const CoreReport &core);
/// A block as ASCII, with a dot for each other byte.
QString printableText(Block block);

} // namespace clwb::rc5
