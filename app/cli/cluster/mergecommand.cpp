// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/cluster/commands.h"
#include "engine/base/inputerror.h"
#include "engine/workloads/rc5/client.h"
#include "engine/workloads/rc5/shardmerge.h"

#include <QFileInfo>

namespace clwb::cli {
namespace {

struct Rc5MergeOptions {
    QStringList paths;
    QString out;
};

/// Only an earlier merge of this search that is no further on may be replaced.
void saveMerged(const rc5::Checkpoint &whole, const QString &path)
{
    if (QFileInfo::exists(path)) {
        const rc5::Checkpoint old = rc5::Checkpoint::load(path);
        if (old.search != whole.search || old.shard != whole.shard || old.searched() > whole.searched() ||
            (old.key && !whole.key))
            throw InputError(
                Tr::tr("%1 contains other results, and is not overwritten. Choose another name.").arg(path));
    }
    whole.save(path);
}

void mergeRc5(Invocation &invocation, const Rc5MergeOptions &options)
{
    const rc5::MergedShards merged = rc5::mergeShards(options.paths);
    if (!options.out.isEmpty())
        saveMerged(merged.whole, options.out);
    Report &report = invocation.report;
    const qsizetype finished = merged.total - merged.missing.size() - merged.unfinished.size();
    report.add(merged.outcome);
    report.json["shards"] = QJsonObject{{"total", merged.total},
                                        {"finished", finished},
                                        {"missing", toCbor(merged.missing).toJsonValue()},
                                        {"unfinished", toCbor(merged.unfinished).toJsonValue()}};
    report.say(Tr::tr("Shards finished: %1 of %2").arg(finished).arg(merged.total));
    reportKey(report, merged.whole);
}

} // namespace

void reportKey(Report &report, const rc5::Checkpoint &checkpoint)
{
    const double keys = checkpoint.searched().toDouble();
    const double units = keys / static_cast<double>(rc5::keysPerUnit);
    report.json["keys_searched"] = keys;
    report.json["units"] = units;
    report.say(Tr::tr("Keys searched: %1 (stats units: %2)")
                   .arg(rc5::formatCount(checkpoint.searched()), QLocale().toString(units, 'f', 2)));
    if (const std::optional<rc5::Key> &key = checkpoint.key) {
        report.json["key"] = rc5::formatKey(*key);
        report.say(Tr::tr("Key %1 (%2), confirmed by the host. The block decrypts to “%3”.")
                       .arg(rc5::formatKey(*key), rc5::formatGroupedKey(*key),
                            rc5::printableText(checkpoint.search.decrypted(*key))));
    } else if (checkpoint.isFinished()) {
        report.say(Tr::tr("The key is not in this range."));
    }
}

Command rc5MergeCommand()
{
    auto options = std::make_shared<Rc5MergeOptions>();
    return {"rc5 merge",
            Tr::tr("Merge the shards of a search"),
            {{"FILE", {}, Tr::tr("The shards' checkpoints, or the folder of a job array"), &options->paths, true},
             {"--out", "PATH", Tr::tr("Save them as one checkpoint, from which the whole search can continue"),
              &options->out}},
            {{"key", QJsonValue()}, {"keys_searched", QJsonValue()}, {"units", QJsonValue()}, {"shards", QJsonValue()}},
            [options](Invocation &invocation) { mergeRc5(invocation, *options); }};
}

} // namespace clwb::cli
