// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/shardmerge.h"

#include "engine/base/inputerror.h"
#include "engine/tools/cluster/jobarray.h"

namespace clwb::rc5 {
namespace {

struct ShardsLost {
    qint64 total = 0;
    QString shards, script;
    CLWB_FINDING("rc5-shards-lost", Error, total, shards, script)
    CLWB_WORDING(
        Findings::tr("The search is not complete. These of its {total} shards are missing or unfinished: {shards}."),
        Findings::tr("Run them again with the same --shard and --checkpoint. Each resumes where it stopped."))
    CLWB_CASE(
        asSlurm, "slurm",
        Findings::tr("The search is not complete. These of its {total} shards are missing or unfinished: {shards}."),
        Findings::tr("If squeue no longer lists them, run them again: sbatch --array={shards} {script}"))
};

Finding lostShards(const MergedShards &merged, const QString &aFile)
{
    QList<int> lost = merged.missing + merged.unfinished;
    std::ranges::sort(lost);
    const ShardsLost finding{merged.total, arrayIndices(lost), scriptBeside(aFile)};
    return finding.script.isEmpty() ? finding : finding.asSlurm();
}

} // namespace

MergedShards mergeShards(const QStringList &paths)
{
    const QStringList files = shardFiles(paths);
    const Checkpoint first = Checkpoint::load(files.value(0));
    MergedShards merged{{first.search}, first.shard.count};
    QMap<int, Checkpoint> shards;
    for (const QString &file : files) {
        const Checkpoint shard = Checkpoint::load(file);
        if (shard.search != first.search || shard.shard.count != merged.total)
            throw InputError(Tr::tr("%1 and %2 are not shards of one search.").arg(files[0], file));
        if (!shards.contains(shard.shard.index) || shard.searched() > shards[shard.shard.index].searched())
            shards[shard.shard.index] = shard;
        if (shard.key)
            merged.whole.key = shard.key;
    }
    for (int index = 1; index <= merged.total; ++index) {
        const Checkpoint shard = shards.value(index, Checkpoint::fresh(first.search, {index, merged.total}));
        merged.whole.left += shard.left;
        if (!shard.isFinished())
            (shards.contains(index) ? merged.unfinished : merged.missing).append(index);
    }
    merged.whole.left = tidied(merged.whole.left);
    if (!merged.whole.isFinished())
        merged.outcome = {Status::RunFailed, {lostShards(merged, files[0])}};
    return merged;
}

} // namespace clwb::rc5
