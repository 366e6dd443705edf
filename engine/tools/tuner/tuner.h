// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/tools/tuner/search.h"

namespace clwb {

/// Searches the job's `experiment.tuning` for the fastest correct candidate. Further workers are started from the
/// session's spec. It always returns: a search that failed or was stopped says so in its outcome, and keeps the trials
/// that it has. See Search for the progress.
TuningResult tune(Session &session, const Job &job, const TuningPlan &plan = {}, const Control &control = {});

/// The build of some candidate, for the kernels' signatures; that of the first if none of a few builds. Throws
/// InputError.
BuildResult buildAnyCandidate(Session &session, const Job &job, const Control &control = {});

/// Where results are kept unless the user names another file. Shards run at once, so each has its own.
QString usualTrialStore(const Shard &shard = {});

} // namespace clwb
