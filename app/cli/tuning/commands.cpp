// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/tuning/tuningreport.h"
#include "engine/cluster/jobarray.h"
#include "engine/model/tr.h"
#include "engine/tuning/merge.h"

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
        if (finding.id == "tune-shards-missing")
            adviseResubmitting(finding, merged.missing, files[0]);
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
