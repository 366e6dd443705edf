// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/tuner/tuningreport.h"

#include "engine/base/article.h"
#include "engine/base/findingtext.h"
#include "engine/tools/tuner/jsonfile.h"
#include "engine/tools/tuner/t4.h"
#include "engine/tools/tuner/values.h"

namespace clwb::cli {
namespace {

constexpr qsizetype shownTrials = 8;

QJsonObject trialJson(const Trial &trial)
{
    QJsonObject object = {{"parameters", valuesToJson(trial.values)},
                          {"status", statusName(trial.outcome.status)},
                          {"time_ms", trial.ok() ? QJsonValue(trial.ms) : QJsonValue()},
                          {"samples", trial.runsMs.size()},
                          {"launches", cli::toJson(trial.launches)}};
    if (!trial.ok())
        object["findings"] = cli::toJson(trial.outcome.findings);
    return object;
}

QJsonArray trialsJson(const QList<Trial> &trials)
{
    QJsonArray array;
    std::ranges::transform(trials, std::back_inserter(array), trialJson);
    return array;
}

void fillJson(QJsonObject &json, const TuningResult &result)
{
    if (const std::optional<Trial> best = result.best()) {
        QJsonObject object = trialJson(*best);
        object["options"] = valuesAsOptions(best->values);
        object["checked_against"] = result.recorded             ? QString("recording")
                                    : result.baseline.isEmpty() ? QString("reference")
                                    : result.baselineIsOwn      ? QString("own-values")
                                                                : QString("first-values");
        object["verdict"] = verdictName(result.unchecked ? Verdict::Unchecked : Verdict::Correct);
        json["best"] = object;
    }
    QJsonObject counts;
    const QMap<Status, qint64> all = result.counts();
    for (auto count = all.begin(); count != all.end(); ++count)
        counts[statusName(count.key())] = *count;
    QJsonObject importance;
    for (const auto &[name, share] : result.importance())
        importance[name] = share;
    json["counts"] = counts;
    json["importance"] = importance;
    json["ties"] = trialsJson(result.finalists.mid(1, result.ties));
    json["trials"] = trialsJson(result.trials);
    json["ending"] = endingNames().value(static_cast<int>(result.ending));
    json["reused"] = result.reused;
    json["thinking_ms"] = result.thinkingMs;
    json["space"] = QJsonObject{{"combinations", result.combinations},
                                {"candidates", result.candidates < 0 ? QJsonValue() : result.candidates},
                                {"pruned", result.pruned}};
}

/// The fastest few, and the first failure of each kind.
void sayTrials(Report &report, const TuningResult &result)
{
    QList<Trial> trials = result.trials;
    std::ranges::stable_sort(trials, {}, [&](const Trial &trial) { return result.rankingTimeOf(trial); });
    QList<QStringList> rows = {{Tr::tr("Result"), Tr::tr("Time"), Tr::tr("Values")}};
    QList<Status> told;
    QStringList failures;
    for (const Trial &trial : std::as_const(trials)) {
        if (trial.ok() && rows.size() <= shownTrials) {
            rows.append({result.verdictOf(trial), trial.timeText(), valuesText(trial.values)});
        } else if (!trial.ok() && !told.contains(trial.outcome.status)) {
            told.append(trial.outcome.status);
            const QString cause =
                trial.outcome.findings.isEmpty() ? QString() : describe(trial.outcome.findings[0]).message;
            failures.append(Tr::tr("%1, first with %2. %3")
                                .arg(result.verdictOf(trial), valuesText(trial.values), cause)
                                .trimmed());
        }
    }
    if (rows.size() > 1)
        report.say(Article().table(rows));
    report.lines += failures;
}

} // namespace

QList<Command::Option> TuningOutputs::options()
{
    return {{"--out", "PATH", Tr::tr("Save all results as T4 JSON; compressed if the name ends in .gz"), &out},
            {"--header", "PATH", Tr::tr("Save the best values as a C header"), &header}};
}

void TuningOutputs::name(Invocation &invocation) const
{
    invocation.willWrite(out, resultFiles());
    invocation.willWrite(header, tunedHeaders());
}

void TuningOutputs::deliver(Report &report, const TuningResult &result) const
{
    report.add(result.outcome);
    if (result.trials.isEmpty() && result.ending == Ending::Unfinished)
        return;
    fillJson(report.json, result);
    sayTrials(report, result);
    report.lines += result.summary();
    const std::optional<Trial> best = result.best();
    if (best && !valuesAsOptions(best->values).isEmpty())
        report.say(Tr::tr("As options: %1").arg(valuesAsOptions(best->values)));
    if (!out.isEmpty()) {
        writeResults(out, result);
        report.say(Tr::tr("Saved the results as %1").arg(out));
    }
    if (best && !header.isEmpty()) {
        saveAsHeader(header, best->values, result.device.name, best->describeLaunches());
        report.say(Tr::tr("Saved the best values as %1").arg(header));
    }
}

QJsonObject tuningKeys()
{
    return {{"best", QJsonValue()}, {"counts", QJsonObject()}, {"ties", QJsonArray()}, {"trials", QJsonArray()}};
}

} // namespace clwb::cli
