// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/t4.h"

#include "engine/base/formatversion.h"
#include "engine/base/inputerror.h"
#include "engine/tools/tuner/jsonfile.h"
#include "engine/tools/tuner/results.h"
#include "engine/tools/tuner/values.h"

#include <QDateTime>
#include <QHash>
#include <QJsonArray>

#include <numeric>

namespace clwb {
namespace {

/// T4 has no words for an invalid launch or a crash. They are "runtime" there, and our own key tells them apart.
const QMap<QString, Status> &invalidities()
{
    static const QMap<QString, Status> all = {{"correct", Status::Ok},
                                              {"compile", Status::BuildFailed},
                                              {"runtime", Status::RunFailed},
                                              {"correctness", Status::WrongResult},
                                              {"timeout", Status::TimedOut}};
    return all;
}

double msPerUnit(const QString &unit, double otherwise)
{
    // "miliseconds" is how most published files spell it.
    static const QMap<QString, double> units = {
        {"ns", 1e-6}, {"nanoseconds", 1e-6}, {"us", 1e-3},       {"µs", 1e-3}, {"microseconds", 1e-3},
        {"ms", 1},    {"milliseconds", 1},   {"miliseconds", 1}, {"s", 1e3},   {"seconds", 1e3}};
    const QString name = unit.trimmed().toLower();
    if (!name.isEmpty() && !units.contains(name))
        throw InputError(Tr::tr("“%1” is not a unit of time.").arg(unit));
    return units.value(name, otherwise);
}

/// The measurement named "time", or else the mean of the runs.
double recordedMs(const QJsonObject &entry, const QList<double> &runsMs, double fileUnitMs)
{
    const QJsonArray measurements = entry["measurements"].toArray();
    for (const auto &each : measurements) {
        const QJsonObject measurement = each.toObject();
        if (measurement["name"].toString().trimmed().toLower() == "time")
            return measurement["value"].toVariant().toDouble() * msPerUnit(measurement["unit"].toString(), fileUnitMs);
    }
    return runsMs.isEmpty() ? 0
                            : std::accumulate(runsMs.begin(), runsMs.end(), 0.0) / static_cast<double>(runsMs.size());
}

/// Nothing for a combination that the constraints rule out.
std::optional<Trial> readTrial(const QJsonObject &entry, double unitMs)
{
    const QString invalidity = entry["invalidity"].toString().trimmed().toLower();
    if (invalidity == "constraints")
        return std::nullopt;
    if (!invalidities().contains(invalidity))
        throw InputError(
            Tr::tr("“invalidity” is “%1”, which is not one of %2.").arg(invalidity, invalidities().keys().join(", ")));
    Trial trial;
    const QJsonObject configuration = entry["configuration"].toObject();
    for (auto value = configuration.begin(); value != configuration.end(); ++value)
        trial.values[value.key()] = valueFromJson(value.value());
    if (trial.values.isEmpty())
        throw InputError(Tr::tr("It has no “configuration”."));
    const QJsonObject times = entry["times"].toObject();
    const QJsonArray runs = times["runtimes"].toArray();
    for (const auto &run : runs)
        trial.runsMs.append(std::clamp(run.toVariant().toDouble() * unitMs, 0.0, 1e12));
    trial.ms = recordedMs(entry, trial.runsMs, unitMs);
    trial.buildMs = times["compilation_time"].toDouble(times["compilation"].toDouble()) * unitMs;
    const QDateTime ended = QDateTime::fromString(entry["timestamp"].toString(), Qt::ISODateWithMs);
    trial.endedMs = ended.isValid() ? ended.toMSecsSinceEpoch() : 0;
    const QJsonObject ours = entry["clwb"].toObject();
    trial.atSeconds = ours["seconds"].toDouble();
    trial.launches = fromCbor<QList<LaunchShape>>(QCborValue::fromJsonValue(ours["launches"]));

    const auto cause = fromCbor<Outcome>(QCborValue::fromJsonValue(ours["outcome"]));
    if (invalidity != "correct")
        trial.fail(cause.status > Status::Ok && cause.status < Status::Cancelled ? cause
                                                                                 : Outcome{invalidities()[invalidity]});
    else if (const QString passed = valueFromJson(entry["correctness"]);
             passed == "0" || passed.compare("false", Qt::CaseInsensitive) == 0)
        trial.fail({Status::WrongResult});
    else if (qIsNaN(trial.ms) || trial.ms < leastTrueMs || trial.ms > 1e12)
        trial.fail({Status::RunFailed, {TuneTimeUntrue{qIsFinite(trial.ms) ? trial.ms * 1e6 : 0}}});
    return trial;
}

TuningResult readHeading(const QJsonObject &ours)
{
    refuseNewerFormat(ours["version"].toInt(), resultsFormatVersion);
    auto result = fromCbor<TuningResult>(QCborValue::fromJsonValue(ours));
    if (result.shard.index < 1 || result.shard.index > result.shard.count || result.shard.count > Shard::most)
        throw InputError(Tr::tr("There is no shard %1 of %2.").arg(result.shard.index).arg(result.shard.count));
    result.outcome = {};
    result.trials.clear();
    result.recorded = true;
    result.ending = ours.isEmpty() ? Ending::Exhausted : result.ending;
    return result;
}

/// Kernel Tuner's own cache, as a T4 document. A failure has a word in place of its time.
QJsonObject fromCache(const QJsonObject &document)
{
    const QJsonArray names = document["tune_params_keys"].toArray();
    const QJsonObject cache = document["cache"].toObject();
    QJsonArray results;
    for (const auto &each : cache) {
        const QJsonObject entry = each.toObject();
        QJsonObject configuration;
        for (const auto &name : names)
            configuration[name.toString()] = entry[name.toString()];
        const QString failure = entry.contains("__error__") ? entry["__error__"].toString() : entry["time"].toString();
        const QString invalidity = failure.isEmpty()                      ? QString("correct")
                                   : failure == "InvalidConfig"           ? QString("constraints")
                                   : failure == "CompilationFailedConfig" ? QString("compile")
                                                                          : QString("runtime");
        results.append(QJsonObject{
            {"configuration", configuration},
            {"invalidity", invalidity},
            {"times", QJsonObject{{"runtimes", entry["times"]}, {"compilation_time", entry["compile_time"]}}},
            {"measurements", QJsonArray{QJsonObject{{"name", "time"}, {"value", entry["time"]}}}}});
    }
    return {{"results", results}};
}

TuningResult readDocument(const QJsonObject &document)
{
    if (!document["results"].isArray())
        throw InputError(Tr::tr("It has no list of “results”, so it is not a T4 file."));
    const QJsonObject metadata = document["metadata"].toObject();
    const double unitMs = msPerUnit(metadata["timeunit"].toString(), 1);
    TuningResult result = readHeading(metadata["clwb"].toObject());
    const QJsonArray entries = document["results"].toArray();
    QHash<QString, qsizetype> places;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        withPlace(Tr::tr("Result %1").arg(index + 1), [&] {
            const std::optional<Trial> trial = readTrial(entries[index].toObject(), unitMs);
            if (!trial)
                return;
            if (!result.trials.isEmpty() && trial->values.keys() != result.trials[0].values.keys())
                throw InputError(Tr::tr("Its parameters are not those of the first result."));
            // Of two results for one candidate, a failure stands.
            const QString key = valuesText(trial->values);
            if (!places.contains(key)) {
                places[key] = result.trials.size();
                result.trials.append(*trial);
            } else if (!trial->ok()) {
                result.trials[places[key]] = *trial;
            }
        });
    }
    QList<Trial> finalists;
    for (const Trial &named : std::as_const(result.finalists)) {
        if (const qsizetype place = places.value(valuesText(named.values), -1); place >= 0 && result.trials[place].ok())
            finalists.append(result.trials[place]);
    }
    rankFinalists(result, finalists);
    return result;
}

QJsonObject writeTrial(const Trial &trial)
{
    const QString invalidity = invalidities().key(trial.outcome.status, "runtime");
    QJsonArray runs;
    std::ranges::copy(trial.runsMs, std::back_inserter(runs));
    // As Kernel Tuner writes a failure.
    const QJsonValue failure =
        invalidity == "compile" ? QString("CompilationFailedConfig") : QString("RuntimeFailedConfig");
    QJsonObject ours = {{"status", statusName(trial.outcome.status)},
                        {"seconds", trial.atSeconds},
                        {"launches", toCbor(trial.launches).toJsonValue()}};
    if (!trial.ok())
        ours["outcome"] = toCbor(trial.outcome).toJsonValue();
    QJsonObject entry = {
        {"configuration", valuesToJson(trial.values)},
        {"objectives", QJsonArray{"time"}},
        {"times", QJsonObject{{"compilation_time", trial.buildMs},
                              {"compilation", trial.buildMs},
                              {"runtimes", runs},
                              {"framework", 0},
                              {"search_algorithm", 0},
                              {"validation", 0}}},
        {"invalidity", invalidity},
        {"correctness", trial.ok() ? 1 : 0},
        {"measurements",
         QJsonArray{QJsonObject{{"name", "time"}, {"value", trial.ok() ? trial.ms : failure}, {"unit", "ms"}}}},
        {"clwb", ours}};
    if (trial.endedMs > 0)
        entry["timestamp"] = QDateTime::fromMSecsSinceEpoch(trial.endedMs).toUTC().toString(Qt::ISODateWithMs);
    return entry;
}

} // namespace

TuningResult readResults(const QString &path)
{
    const QJsonObject document = readTunerFile(path);
    return withPlace(
        path, [&] { return readDocument(document.contains("tune_params_keys") ? fromCache(document) : document); });
}

void writeResults(const QString &path, const TuningResult &result)
{
    QJsonArray entries;
    std::ranges::transform(result.trials, std::back_inserter(entries), writeTrial);
    TuningResult heading = result;
    heading.trials.clear();
    QJsonObject ours = toCbor(heading).toJsonValue().toObject();
    ours["version"] = resultsFormatVersion;
    writeTunerFile(path, {{"schema_version", "1.0.0"},
                          {"metadata", QJsonObject{{"timeunit", "milliseconds"}, {"clwb", ours}}},
                          {"results", entries}});
}

} // namespace clwb
