// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/workloads/rc5/checkpoint.h"

namespace clwb::rc5 {

/// What the shards of one search come to.
struct MergedShards {
    Checkpoint whole; ///< of the unsharded search, which can go on from it
    int total = 0;
    QList<int> missing;
    QList<int> unfinished;
    /// Not ok while the key is not found and a shard is lost. It says how to run those again.
    Outcome outcome;
};

/// `paths` are checkpoints, or folders of a job array. Of two files of one shard the further counts. Throws InputError
/// if one cannot be read, or belongs to another search.
MergedShards mergeShards(const QStringList &paths);

} // namespace clwb::rc5
