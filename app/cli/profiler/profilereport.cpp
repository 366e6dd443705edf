// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/profiler/profilereport.h"

#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/experiment/sharing.h"
#include "engine/model/statistics/energy.h"
#include "engine/tools/profiler/baseline.h"
#include "engine/tools/profiler/runreport.h"
#include "engine/workloads/probes/remembered.h"

namespace clwb::cli {
namespace {

QJsonObject toJson(const Breakdown &breakdown)
{
    QJsonObject object = {{"total", breakdown.total()}, {"overlap", breakdown.overlapNs}};
    for (int index = 0; index < activityCount; ++index)
        object[activityName(static_cast<Activity>(index))] = breakdown.ns.at(index);
    return object;
}

QJsonObject toJson(const Speedup &speedup)
{
    return {{"speedup", speedup.factor},
            {"low", speedup.low},
            {"high", speedup.high},
            {"measurable", speedup.isMeasurable()}};
}

QJsonArray reportAdvice(Report &report, const QList<Advice> &advice)
{
    QJsonArray array;
    for (const Advice &each : advice) {
        QStringList words;
        for (const Axis &axis : each.proof)
            words << "--param" << axis.name + u'=' + axis.values.join(u',');
        QJsonObject object = cli::toJson(QList<Finding>{each.finding})[0].toObject();
        object["sweep"] = QJsonArray::fromStringList(words);
        array.append(object);
        report.say(Tr::tr("advice: %1 [%2]").arg(describe(each.finding).message, each.finding.id));
        report.say("  " + describe(each.finding).fix);
        if (!words.isEmpty())
            report.say("  " + Tr::tr("To test this, run clwb sweep with: %1").arg(words.join(u' ')));
    }
    return array;
}

} // namespace

QList<Command::Option> ProfileOptions::options()
{
    return {{"--report", "PATH", Tr::tr("Save a report as .html or .md"), &report},
            {"--events", "PATH", Tr::tr("Save every command's timestamps as CSV"), &events}};
}

void ProfileOptions::nameOutputs(Invocation &invocation) const
{
    if (!report.isEmpty())
        invocation.willWrite(report, articleFiles(report));
    invocation.willWrite(events, eventTables());
}

std::optional<Job> ProfileOptions::baselineJob(Invocation &invocation, const Job &job,
                                               const ExperimentOptions &given) const
{
    if (baseline.isEmpty())
        return std::nullopt;
    ExperimentOptions options = given;
    options.file = baseline;
    options.memory = options.queues = QString();
    Job other{options.load(), job.device};
    const BuildResult build = invocation.session.build(other, invocation.control);
    options.applyArguments(other.experiment, build);
    invocation.willRead(other.experiment.files() + build.sources.keys());
    return other;
}

RunRecord runInTurns(Invocation &invocation, const Job &job, const Job &baseline, const Control &control)
{
    Session &session = invocation.session;
    RunRecord before;
    attempt([&] { session.plan(baseline, before, control); });
    RunRecord record = runAgainst(session, job, baseline, control);
    before.queues = record.queues;
    const QString difference = differenceOf(before, record);
    invocation.report.json["diff"] = difference;
    if (!difference.isEmpty())
        invocation.report.say(difference.trimmed());
    return record;
}

void reportProfile(Report &report, const RunRecord &record, const Device &device, const ProfileOptions &options,
                   const WorkCounts &counts)
{
    Profile profile(record);
    const QList<Advice> advice = advise(profile, device, rememberedPeaks(device), counts);
    if (!profile.timing.stages.isEmpty()) {
        report.json["breakdown_ns"] = toJson(profile.whole);
        report.json["repeat_ns"] = toJson(profile.repeat);
        if (profile.timing.total.values.size() > 1)
            report.say("  " + Tr::tr("One repeat: %1").arg(summarise(profile.repeat)));
        report.say("  " + Tr::tr("The whole run: %1").arg(summarise(profile.whole)));
    }
    if (const std::optional<Comparison> &comparison = record.comparison) {
        report.json["comparison"] = QJsonObject{
            {"kernel", toJson(comparison->kernel)},
            {"total", toJson(comparison->total)},
            {"rounds", comparison->rounds},
            {"same_results", comparison->sameResults ? QJsonValue(*comparison->sameResults) : QJsonValue()}};
        report.say(Tr::tr("Compared with the baseline, over %1 rounds. Kernel: %2. With transfers: %3.")
                       .arg(comparison->rounds)
                       .arg(comparison->textOf(comparison->kernel), comparison->textOf(comparison->total)));
        if (comparison->sameResults == true)
            report.say(Tr::tr("The results are the same as the baseline's."));
    }
    if (!record.load.isEmpty()) {
        const auto most = [&](double LoadSample::*figure) {
            const double value = std::ranges::max(record.load, {}, figure).*figure;
            return value < 0 ? QJsonValue() : value;
        };
        report.json["most_load"] = QJsonObject{{"computing_percent", most(&LoadSample::computing)},
                                               {"copying_percent", most(&LoadSample::copying)},
                                               {"clock_mhz", most(&LoadSample::clockMhz)},
                                               {"memory_bytes", most(&LoadSample::memoryBytes)}};
    }
    if (const std::optional<Energy> energy = energyOf(record.load)) {
        report.json["energy"] =
            QJsonObject{{"joules", energy->joules}, {"seconds", energy->seconds}, {"mean_watts", energy->watts()}};
        report.say("  " + energy->text());
    }
    report.json["advice"] = reportAdvice(report, advice);
    if (!options.report.isEmpty()) {
        const SharedRun shared(record, device);
        profile.record = shared.record(options.includeOutside);
        saveArticle(options.report, articleOf(profile, advice));
        report.add({Status::Ok, shared.notes(options.includeOutside)});
    }
    if (!options.events.isEmpty())
        saveEvents(options.events, record);
}

} // namespace clwb::cli
