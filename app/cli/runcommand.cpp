// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/check/checkoptions.h"
#include "app/cli/lines/lineoptions.h"
#include "app/cli/profiler/profilereport.h"
#include "engine/base/findingtext.h"
#include "engine/base/inputerror.h"
#include "engine/model/datafiles/bufferfile.h"
#include "engine/tools/doctor/sizesearch.h"
#include "engine/tools/exchange/traceexport.h"

namespace clwb::cli {
namespace {

struct RunOptions : ExperimentOptions {
    QStringList dumps;
    QString trace;
    bool searchSizes = false;
    bool coldCache = false;
    ProfileOptions profile;
    CheckOptions checking;
    LineOptions lines;
};

const ResultBuffer &bufferNamed(const RunRecord &record, const QString &name)
{
    const auto buffer = std::ranges::find(record.buffers, name, &ResultBuffer::name);
    if (buffer == record.buffers.end())
        throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(name));
    return *buffer;
}

void dump(Invocation &invocation, const ResultBuffer &buffer, const DataFile &file)
{
    const qint64 clipped = invocation.session.saveBuffer(buffer, file, invocation.control);
    invocation.report.say(Tr::tr("Saved %1 as %2").arg(buffer.name, file.path));
    if (clipped > 0)
        invocation.report.add({Status::Ok, {DumpClipped{clipped, buffer.name, file.path}}});
}

void reportSizes(Report &report, const RunRecord &record)
{
    QJsonArray sizes;
    for (const SizeTrial &trial : record.sizeTrials) {
        sizes.append(QJsonObject{{"share", trial.share}, {"status", statusName(trial.status)}, {"ms", trial.ms}});
        report.say(Tr::tr("%1 % of the work-items: %2 after %3 ms")
                       .arg(100 * trial.share, 5, 'f', 1)
                       .arg(describe(trial.status))
                       .arg(trial.ms, 0, 'f', 1));
    }
    report.json["sizes"] = sizes;
    report.add(record.outcome);
}

void run(Invocation &invocation, const RunOptions &options)
{
    QList<std::pair<QString, DataFile>> dumps;
    for (const QString &assignment : options.dumps) {
        const auto [name, file] = assignmentOption("--dump", assignment);
        dumps.append({name, DataFile::parse(file)});
    }
    Job job = options.builtJob(invocation);
    std::optional<Job> baseline = options.profile.baselineJob(invocation, job, options);
    options.profile.nameOutputs(invocation);
    invocation.willWrite(options.trace, traceFiles());
    // What a buffer may replace depends on its type. If there is no plan, the run will say why.
    Job unread = job;
    unread.leavesFilesUnread = true;
    if (RunRecord planned;
        !dumps.isEmpty() && attempt([&] { invocation.session.plan(unread, planned, invocation.control); }).ok()) {
        for (const auto &[name, file] : std::as_const(dumps))
            invocation.willWrite(file.path, bufferFiles(file, bufferNamed(planned, name).shape));
    }
    Report &report = invocation.report;
    if (!options.checking.apply(invocation, job)) {
        if (!dumps.isEmpty() || !(options.trace + options.profile.report + options.profile.events).isEmpty())
            report.say(Tr::tr("No file was saved, as the experiment was not run."));
        return;
    }

    Control control = invocation.control;
    control.onProgress = [](const Progress &progress) {
        if (progress.total > 0)
            Invocation::showProgress(Tr::tr("Running: %1 %").arg(qRound(100 * progress.done / progress.total)));
    };
    if (options.searchSizes)
        return reportSizes(report, searchSizes(invocation.session, job, control));
    const std::optional<lines::LineProfile> lines = options.lines.profile(invocation, job);
    job.coldCache = options.coldCache;
    if (baseline)
        baseline->coldCache = options.coldCache;
    const RunRecord record =
        baseline ? runInTurns(invocation, job, *baseline, control) : invocation.session.run(job, control);
    report.add(record.outcome);
    report.json["output"] = record.output;
    report.json["experiment"] = record.settings;
    if (!record.output.isEmpty())
        report.say(record.output.endsWith(u'\n') ? record.output.chopped(1) : record.output);
    reportTiming(report, record);
    reportSetup(report, record);
    reportProfile(report, record, job.device, options.profile, lines ? lines->forAdvice() : WorkCounts());
    if (!options.trace.isEmpty() && record.commands.size() > 0) {
        exportTrace(record, options.trace, invocation.control);
        report.say(Tr::tr("Saved the trace as %1").arg(options.trace));
    } else if (!options.trace.isEmpty()) {
        report.say(Tr::tr("No trace was saved, as the run recorded no commands."));
    }
    if (record.outcome.ok() || record.outcome.status == Status::WrongResult) {
        for (const auto &[name, file] : std::as_const(dumps))
            dump(invocation, bufferNamed(record, name), file);
    }
    if (lines)
        options.lines.report(invocation, job, *lines);
    else if (record.outcome.ok() && job.experiment.workload.isEmpty() && report.json["advice"].toArray().isEmpty())
        report.say(Tr::tr("Add --lines to see which lines take the time."));
}

} // namespace

Command runCommand()
{
    auto options = std::make_shared<RunOptions>();
    QJsonObject keys = buildKeys();
    keys["kernel_ns"] = keys["enqueue_ns"] = toJson(Samples());
    keys["output"] = "";
    keys["launches"] = keys["guessed"] = keys["files_read"] = QJsonArray();
    keys["verdict"] = verdictName(Verdict::Unchecked);
    return {
        "run", Tr::tr("Run a kernel or an experiment, check it and time it"),
        options->forRunning()
            << options->checking.options() << options->lines.options() << options->profile.options()
            << includeOutsideOption(&options->profile.includeOutside)
            << Command::Option{"--baseline", "FILE",
                               Tr::tr("Run alternately with this kernel or experiment, and report the speed-up"),
                               &options->profile.baseline}
            << Command::Option{"--tuned",
                               {},
                               Tr::tr("Use the best values saved in the experiment for this device"),
                               &options->tuned}
            << coldCacheOption(&options->coldCache)
            << Command::Option{"--dump", "NAME=PATH", Tr::tr("Save a buffer afterwards"), &options->dumps}
            << Command::Option{"--trace", "PATH", Tr::tr("Save a trace that Perfetto opens"), &options->trace}
            << Command::Option{"--search-sizes",
                               {},
                               Tr::tr("Run at increasing sizes, to tell a watchdog timeout from a bad memory access"),
                               &options->searchSizes},
        keys, [options](Invocation &invocation) { run(invocation, *options); }};
}

} // namespace clwb::cli
