// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/lines/lineoptions.h"

#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/tools/profiler/baseline.h"
#include "engine/workloads/probes/client.h"
#include "engine/workloads/probes/remembered.h"

#include <QFileInfo>

namespace clwb::cli {
namespace {

QJsonObject toJson(const lines::Line &line)
{
    return {{"file", line.file},
            {"line", line.line},
            {"executions", line.executions},
            {"active", line.active},
            {"share", line.share},
            {"operations", QJsonObject{{"float", line.floatOperations},
                                       {"double", line.doubleOperations},
                                       {"integer", line.integerOperations},
                                       {"costly", line.costlyOperations}}},
            {"global_bytes", line.globalBytes},
            {"local_bytes", line.localBytes},
            {"transactions", std::round(line.transactions)},
            {"best_transactions", std::round(line.bestTransactions)},
            {"bank_conflicts", std::round(line.bankConflicts)},
            {"atomics", line.atomics},
            {"contention", line.contention}};
}

QJsonObject reportTrial(Invocation &invocation, const Job &job, const lines::LineProfile &profile,
                        const lines::LineAdvice &advice)
{
    Invocation::showProgress(Tr::tr("Trying the advice…"));
    const RunRecord trial = lines::tryAdvice(invocation.session, job, advice, invocation.control);
    RunRecord before = trial;
    before.build.sources = profile.counts.sources;
    const QString difference = differenceOf(before, trial);
    invocation.report.say("  " + lines::describeTrial(trial));
    invocation.report.say(difference.trimmed());
    return {{"status", statusName(trial.outcome.status)},
            {"verdict", verdictName(trial.verdict)},
            {"helped", lines::hasHelped(trial)},
            {"speedup", trial.comparison ? QJsonValue(trial.comparison->kernel.factor) : QJsonValue()},
            {"diff", difference}};
}

} // namespace

QList<Command::Option> LineOptions::options()
{
    return {{"--lines", {}, Tr::tr("Also count each line's work, and estimate its share of the time"), &lines},
            {"--try-advice", {}, Tr::tr("Like --lines, and try each mechanical change on a copy"), &tries}};
}

std::optional<lines::LineProfile> LineOptions::profile(Invocation &invocation, const Job &job) const
{
    if (!lines && !tries)
        return std::nullopt;
    Invocation::showProgress(Tr::tr("Profiling the lines…"));
    lines::LineProfile profile = lines::profileLines(invocation.session, job, invocation.control);
    if (!rememberedPeaks(job.device)) {
        Invocation::showProgress(Tr::tr("Measuring the device's peaks…"));
        probes::measure(invocation.session, job, true, false, invocation.control);
    }
    return profile;
}

void LineOptions::report(Invocation &invocation, const Job &job, const lines::LineProfile &profile) const
{
    Report &report = invocation.report;
    QJsonArray list;
    for (const lines::Line &line : profile.lines)
        list.append(toJson(line));
    report.json["lines"] = list;
    report.json["all_warps"] = profile.hasAllWarps;
    Article table;
    table.text(profile.method());
    table.table(lines::lineTable(profile));
    report.say(table);

    QJsonArray all = report.json["advice"].toArray();
    for (const lines::LineAdvice &advice : profile.advice) {
        const FindingText text = describe(advice.finding);
        QJsonObject object = cli::toJson(QList<Finding>{advice.finding})[0].toObject();
        object["sweep"] = QJsonArray();
        report.say(QString("%1:%2: ").arg(QFileInfo(advice.finding.file).fileName()).arg(advice.finding.line) +
                   Tr::tr("advice: %1 [%2]").arg(text.message, advice.finding.id));
        report.say("  " + text.fix);
        if (tries && !advice.edited.isEmpty())
            object["tried"] = reportTrial(invocation, job, profile, advice);
        else if (!advice.edited.isEmpty())
            report.say("  " + Tr::tr("Add --try-advice to try that on a copy."));
        all.append(object);
    }
    report.json["advice"] = all;
}

} // namespace clwb::cli
