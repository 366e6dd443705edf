// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"

#include <QStringList>

namespace clwb {

/// A Slurm job array whose task I runs shard I of a tuning or of an RC5 search.
struct JobArray {
    static constexpr char scriptName[] = "job.sbatch";

    QString program;       ///< clwb, as the nodes find it
    QStringList arguments; ///< "tune ..." or "rc5 search ..."
    int shards = 1;
    QString folder;         ///< for the script, and each shard's result and log
    QStringList directives; ///< for sbatch, such as "gres=gpu:1"; the dashes may be left out

    // These throw InputError.
    /// The arguments of one task.
    QStringList argumentsOf(int shard) const;
    QString script() const;
    /// Returns the script's path. A folder that holds the shards of another job is refused.
    QString write() const;
    /// For a shell.
    QString mergeCommand() const;
};

/// `paths`, with the results that a job array has left in a folder in place of that folder. Throws InputError if that
/// leaves none.
QStringList shardFiles(const QStringList &paths);

/// For a shell: the script of the job array that the file `aShard` is of. Empty if it is of none.
QString scriptBeside(const QString &aShard);
/// As --array takes them: "2,5-9". The numbers are in order.
QString arrayIndices(const QList<int> &numbers);

} // namespace clwb
