// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/merge.h"

#include "engine/base/inputerror.h"
#include "engine/tools/tuner/t4.h"
#include "engine/tools/tuner/values.h"

#include <QSet>

namespace clwb {
namespace {

struct TuneShardUnreadable {
    QString text;
    CLWB_FINDING("tune-shard-unreadable", Warning, text)
    CLWB_WORDING(Findings::tr("A file was left out. {text}"))
};

struct Part {
    QString path;
    TuningResult result;
};

/// A file that a dying node left behind is a lost shard, and no reason to withhold the others.
QList<Part> readParts(const QStringList &paths, QList<Finding> &findings)
{
    QList<Part> parts;
    QString problem = Tr::tr("Name the files of the shards.");
    for (const QString &path : paths) {
        try {
            parts.append({path, readResults(path)});
        } catch (const InputError &error) {
            problem = error.message();
            findings.append(TuneShardUnreadable{problem});
        }
    }
    if (parts.isEmpty() || (!findings.isEmpty() && parts[0].result.shard.count == 1))
        throw InputError(problem);
    return parts;
}

void checkBelonging(const Part &part, const Part &first)
{
    const TuningResult &a = first.result;
    const TuningResult &b = part.result;
    if (a.problem != b.problem ||
        (!a.trials.isEmpty() && !b.trials.isEmpty() && a.trials[0].values.keys() != b.trials[0].values.keys())) {
        throw InputError(Tr::tr("%1 and %2 come from different searches: their sources, inputs or parameters differ.")
                             .arg(first.path, part.path));
    }
    if (a.shard.count != b.shard.count)
        throw InputError(
            Tr::tr("%1 is one of %2 shards, and %3 one of %4.")
                .arg(first.path, QString::number(a.shard.count), part.path, QString::number(b.shard.count)));
    if (a.device.name != b.device.name && !a.device.name.isEmpty() && !b.device.name.isEmpty()) {
        throw InputError(Tr::tr("%1 was measured on %2, and %3 on %4, so their times cannot be compared.")
                             .arg(first.path, a.device.name, part.path, b.device.name));
    }
}

} // namespace

MergedResults mergeResults(const QStringList &paths)
{
    QList<Finding> findings;
    QList<Part> parts = readParts(paths, findings);
    // A shard that was run again goes before what was left of its first run.
    std::ranges::stable_partition(parts, [](const Part &part) { return part.result.ending != Ending::Unfinished; });
    const TuningResult &first = parts[0].result;
    MergedResults merged{{.ending = Ending::Exhausted,
                          .device = first.device,
                          .problem = first.problem,
                          .combinations = first.combinations,
                          .candidates = first.candidates < 0 ? -1 : 0,
                          .baseline = first.baseline,
                          .baselineIsOwn = first.baselineIsOwn,
                          .unchecked = first.unchecked,
                          .start = first.start,
                          .recorded = true},
                         first.shard.count};
    TuningResult &result = merged.result;
    QSet<int> finished;
    QMap<QString, qsizetype> places;
    QList<Trial> finalists;
    for (const Part &part : std::as_const(parts)) {
        checkBelonging(part, parts[0]);
        for (const Trial &trial : part.result.trials) {
            const qsizetype place = places.value(valuesText(trial.values), result.trials.size());
            places[valuesText(trial.values)] = place;
            if (place == result.trials.size())
                result.trials.append(trial);
            else if (!trial.ok())
                result.trials[place] = trial;
        }
        finalists += part.result.finalists;
        if (const std::optional<Trial> best = part.result.best())
            finalists.append(*best);
        if (part.result.ending == Ending::Unfinished || finished.contains(part.result.shard.index))
            continue;
        finished.insert(part.result.shard.index);
        result.ending = std::max(result.ending, part.result.ending);
        result.candidates += result.candidates < 0 ? 0 : part.result.candidates;
        result.pruned += part.result.pruned;
    }
    QList<Trial> standing;
    for (const Trial &finalist : std::as_const(finalists)) {
        const Trial &trial = result.trials[places[valuesText(finalist.values)]];
        if (trial.ok() && std::ranges::count(standing, trial.values, &Trial::values) == 0)
            standing.append(trial);
    }
    rankFinalists(result, standing);

    for (int shard = 1; shard <= merged.shards; ++shard) {
        if (!finished.contains(shard))
            merged.missing.append(shard);
    }
    if (!merged.missing.isEmpty()) {
        result.ending = Ending::Unfinished;
        result.outcome = {Status::RunFailed, {TuneShardsMissing{merged.shards, merged.missing, merged.missing[0]}}};
    }
    result.conclude();
    result.outcome.findings += findings;
    return merged;
}

} // namespace clwb
