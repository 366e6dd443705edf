// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/tools/tuner/results.h"

namespace clwb {

struct MergedResults {
    TuningResult result; ///< its outcome is a failure while shards are missing
    int shards = 1;
    QList<int> missing; ///< those with no file, or with one of an unfinished search
};

/// Joins the T4 files of a search's shards, or any with the same parameters. Throws InputError if they do not belong
/// together, or if none can be read.
MergedResults mergeResults(const QStringList &paths);

struct TuneShardsMissing {
    qint64 count = 0;
    QList<int> missing;
    qint64 first = 0;
    QString shards, script;
    CLWB_FINDING("tune-shards-missing", Error, count, missing, first, shards, script)
    CLWB_WORDING(
        Findings::tr(
            "Of {count} shards, these are missing or unfinished: {missing}. The best candidate may be in one of them."),
        Findings::tr("Run each again, as with --shard {first}/{count}, and merge again."))
    CLWB_CASE(
        asSlurm, "slurm",
        Findings::tr(
            "Of {count} shards, these are missing or unfinished: {missing}. The best candidate may be in one of them."),
        Findings::tr("If squeue no longer lists them, run them again: sbatch --array={shards} {script}"))
};

} // namespace clwb
