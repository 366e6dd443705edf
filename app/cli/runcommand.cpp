// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/checkoptions.h"
#include "app/cli/profilereport.h"
#include "engine/diagnosis/findingtext.h"
#include "engine/doctor/sizesearch.h"
#include "engine/exchange/traceexport.h"
#include "engine/model/inputerror.h"

namespace clwb::cli {
namespace {

struct RunOptions : ExperimentOptions {
    QStringList dumps;
    QString trace;
    bool searchSizes = false;
    ProfileOptions profile;
    CheckOptions checking;
};

void dump(Invocation &invocation, const RunRecord &record, const QString &name, const QString &path)
{
    const auto buffer = std::ranges::find(record.buffers, name, &ResultBuffer::name);
    if (buffer == record.buffers.end())
        throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(name));
    saveBuffer(path, invocation.session.readBuffer(*buffer, invocation.control));
    invocation.report.say(Tr::tr("Saved %1 as %2").arg(name, path));
}

void reportSizes(Report &report, const RunRecord &record)
{
    QJsonArray sizes;
    for (const SizeTrial &trial : fromCbor<QList<SizeTrial>>(record.details.value(QString("sizes")))) {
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
    QList<std::pair<QString, QString>> dumps;
    for (const QString &assignment : options.dumps)
        dumps.append(assignmentOption("--dump", assignment));
    QStringList outputs = {options.trace, options.profile.report, options.profile.events};
    std::ranges::transform(dumps, std::back_inserter(outputs), &std::pair<QString, QString>::second);
    refuseOverwriting(outputs, {options.profile.baseline});
    const Job job = options.builtJob(invocation, outputs);
    Report &report = invocation.report;
    if (!options.checking.apply(invocation, job)) {
        if (!outputs.join(QString()).isEmpty())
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
    const RunRecord record = options.profile.run(invocation, job, options, control);
    report.add(record.outcome);
    report.json["output"] = record.output;
    report.json["experiment"] = record.settings;
    if (!record.output.isEmpty())
        report.say(record.output.endsWith(u'\n') ? record.output.chopped(1) : record.output);
    reportTiming(report, record);
    reportProfile(report, record, job.device, options.profile);
    if (!options.trace.isEmpty() && record.commands.size() > 0) {
        exportTrace(record, options.trace, invocation.control);
        report.say(Tr::tr("Saved the trace as %1").arg(options.trace));
    } else if (!options.trace.isEmpty()) {
        report.say(Tr::tr("No trace was saved, as the run recorded no commands."));
    }
    if (record.outcome.ok() || record.outcome.status == Status::WrongResult) {
        for (const auto &[name, path] : dumps)
            dump(invocation, record, name, path);
    }
}

} // namespace

Command runCommand()
{
    auto options = std::make_shared<RunOptions>();
    QJsonObject keys = buildKeys();
    keys["kernel_ns"] = keys["enqueue_ns"] = toJson(Samples());
    keys["output"] = "";
    keys["verdict"] = verdictName(Verdict::Unchecked);
    return {"run", Tr::tr("Run a kernel or an experiment, check it and time it"),
            options->forRunning()
                << options->checking.options() << options->profile.options()
                << Command::Option{"--baseline", "FILE",
                                   Tr::tr("Run in turns with this kernel or experiment, and give the speed-up"),
                                   &options->profile.baseline}
                << Command::Option{"--tuned",
                                   {},
                                   Tr::tr("Use the best values that the experiment remembers for this device"),
                                   &options->tuned}
                << Command::Option{"--dump", "NAME=PATH", Tr::tr("Save a buffer afterwards"), &options->dumps}
                << Command::Option{"--trace", "PATH", Tr::tr("Save a trace that Perfetto opens"), &options->trace}
                << Command::Option{"--search-sizes",
                                   {},
                                   Tr::tr("Run at growing sizes, to tell a watchdog from a bad access"),
                                   &options->searchSizes},
            keys, [options](Invocation &invocation) { run(invocation, *options); }};
}

} // namespace clwb::cli
