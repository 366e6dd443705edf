// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/cluster/shardmerge.h"

#include "engine/client/ssh.h"
#include "engine/cluster/jobarray.h"
#include "engine/model/inputerror.h"

#include <QDir>

namespace clwb::rc5 {
namespace {

QStringList checkpointFiles(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths)
        files += QFileInfo(path).isDir() ? shardFilesIn(path) : QStringList{path};
    if (files.isEmpty()) {
        throw InputError(
            Tr::tr("There is no shard-*.json in %1. If the job has run, its logs say why.").arg(paths.join(", ")));
    }
    return files;
}

Finding lostShards(const MergedShards &merged, const QString &aFile)
{
    QList<int> lost = merged.missing + merged.unfinished;
    std::ranges::sort(lost);
    QCborMap arguments = {{"total", merged.total}, {"shards", arrayIndices(lost)}};
    if (const QString script = QFileInfo(aFile).dir().filePath(JobArray::scriptName); QFile::exists(script)) {
        arguments.insert(QString("case"), "slurm");
        arguments.insert(QString("script"), shellWords({script}));
    }
    return {"rc5-shards-lost", arguments};
}

} // namespace

MergedShards mergeShards(const QStringList &paths)
{
    const QStringList files = checkpointFiles(paths);
    const Checkpoint first = Checkpoint::load(files[0]);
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
