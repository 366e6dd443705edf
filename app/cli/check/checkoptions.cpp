// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/check/checkoptions.h"

#include "engine/base/tr.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/tools/check/check.h"
#include "engine/tools/check/counting.h"

namespace clwb::cli {
namespace {

void reportCheck(Report &report, const RunRecord &record)
{
    report.add(record.outcome);
    report.json["experiment"] = record.settings;
    if (record.outcome.ok() || record.outcome.status == Status::CheckFailed ||
        record.outcome.status == Status::CheckIncomplete)
        report.say(describeVerdict(record));
    if (!record.outcome.ok() && record.outcome.status != Status::CheckIncomplete)
        reportSetup(report, record);
    if (!record.coverage)
        return;
    const Coverage &seen = *record.coverage;
    report.json["check"] =
        seen.tool == Coverage::Tool::GuardZones
            ? QJsonObject{{"tool", "guard-zones"}}
            : QJsonObject{{"tool", "instrumentation"}, {"scaled_down", false},      {"groups", seen.groups},
                          {"all_groups", seen.groups}, {"launches", seen.launches}, {"all_launches", seen.launches}};
}

void reportCounts(Report &report, const Counts &counts)
{
    report.json["counts"] = QJsonObject{{"bytes", std::round(counts.bytes())},
                                        {"bytes_read", std::round(counts.bytesRead)},
                                        {"bytes_written", std::round(counts.bytesWritten)},
                                        {"float_operations", std::round(counts.floatOperations)},
                                        {"integer_operations", std::round(counts.integerOperations)},
                                        {"lower_bound", false},
                                        {"groups", counts.groups},
                                        {"all_groups", counts.groups}};
    report.say(Tr::tr("Counted for one whole run:"));
    report.say("  " + Tr::tr("global memory: %1 read, %2 written")
                          .arg(formatBytes(qRound64(counts.bytesRead)), formatBytes(qRound64(counts.bytesWritten))));
    report.say("  " + Tr::tr("arithmetic: %1 on floats, %2 on integers")
                          .arg(formatPrefixed(counts.floatOperations, Tr::tr("op")),
                               formatPrefixed(counts.integerOperations, Tr::tr("op"))));
}

} // namespace

QList<Command::Option> CheckOptions::options()
{
    return {{"--check", {}, Tr::tr("Look for bad accesses, races and other faults"), &check},
            {"--guard-zones", {}, Tr::tr("Look for out-of-bounds writes on the device itself"), &guardZones},
            {"--count", {}, Tr::tr("Also count bytes and operations"), &count}};
}

bool CheckOptions::apply(Invocation &invocation, const Job &job) const
{
    const bool checked = check || guardZones;
    if (checked) {
        Invocation::showProgress(Tr::tr("Checking…"));
        reportCheck(invocation.report,
                    (check ? checkExperiment : checkWithGuardZones)(invocation.session, job, invocation.control));
    }
    const Status status = invocation.report.outcome.status;
    const bool goesOn = status == Status::Ok || status == Status::CheckIncomplete;
    if (count && goesOn) {
        Invocation::showProgress(Tr::tr("Counting…"));
        reportCounts(invocation.report, countWork(invocation.session, job, invocation.control));
    }
    return goesOn;
}

} // namespace clwb::cli
