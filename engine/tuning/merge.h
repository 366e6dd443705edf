// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tuning/results.h"

namespace clwb {

struct MergedResults {
    TuningResult result; ///< its outcome is a failure while shards are missing
    int shards = 1;
    QList<int> missing; ///< those with no file, or with one of an unfinished search
};

/// Joins the T4 files of a search's shards, or any with the same parameters. Throws InputError if they do not belong
/// together, or if none can be read.
MergedResults mergeResults(const QStringList &paths);

} // namespace clwb
