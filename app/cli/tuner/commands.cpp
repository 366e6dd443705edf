// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/tuner/tuningreport.h"
#include "engine/base/tr.h"
#include "engine/tools/cluster/jobarray.h"
#include "engine/tools/tuner/merge.h"

namespace clwb::cli {
namespace {

struct MergeOptions : TuningOutputs {
    QStringList files;
};

void mergeShards(Invocation &invocation, const MergeOptions &options)
{
    const QStringList files = shardFiles(options.files);
    invocation.willRead(files);
    options.name(invocation);
    MergedResults merged = mergeResults(files);
    for (Finding &finding : merged.result.outcome.findings) {
        auto lost = finding.as<TuneShardsMissing>();
        lost.shards = arrayIndices(lost.missing);
        lost.script = scriptBeside(files[0]);
        if (finding.is<TuneShardsMissing>() && !lost.script.isEmpty())
            finding.reword(lost.asSlurm());
    }
    invocation.report.json["shards"] = merged.shards;
    invocation.report.json["missing"] = toCbor(merged.missing).toJsonValue();
    options.deliver(invocation.report, merged.result);
}

Command tuneMergeCommand()
{
    auto options = std::make_shared<MergeOptions>();
    QJsonObject keys = tuningKeys();
    keys["shards"] = QJsonValue();
    keys["missing"] = QJsonArray();
    return {
        "tune-merge", Tr::tr("Join the results of a search's shards, and name those that are missing"),
        options->options() << Command::Option{"FILES",
                                              {},
                                              Tr::tr("What each shard saved with --out, or the folder of a job array"),
                                              &options->files},
        keys, [options](Invocation &invocation) { mergeShards(invocation, *options); }};
}

} // namespace

QList<Command> tuningCommands()
{
    return {tuneCommand(), tuneMergeCommand()};
}

} // namespace clwb::cli
