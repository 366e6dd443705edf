// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "engine/model/inputerror.h"

namespace clwb::cli {
namespace {

struct RunOptions : ExperimentOptions {
    QStringList dumps;
};

void dump(Invocation &invocation, const RunRecord &record, const QString &name, const QString &path)
{
    const auto buffer = std::ranges::find(record.buffers, name, &ResultBuffer::name);
    if (buffer == record.buffers.end())
        throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(name));
    saveBuffer(path, invocation.session.readBuffer(*buffer, invocation.control));
    invocation.report.say(Tr::tr("Saved %1 as %2").arg(name, path));
}

void run(Invocation &invocation, const RunOptions &options)
{
    QList<std::pair<QString, QString>> dumps;
    for (const QString &assignment : options.dumps)
        dumps.append(assignmentOption("--dump", assignment));
    Job job{options.load(), invocation.device()};
    Report &report = invocation.report;

    const BuildResult build = invocation.session.build(job, invocation.control);
    reportBuild(report, build);
    if (!build.outcome.ok())
        throw Failure(build.outcome);
    options.applyArguments(job.experiment, build);

    Control control = invocation.control;
    control.onProgress = [](const Progress &progress) {
        if (progress.total > 0)
            Invocation::showProgress(Tr::tr("Running: %1 %").arg(qRound(100 * progress.done / progress.total)));
    };
    const RunRecord record = invocation.session.run(job, control);
    report.add(record.outcome);
    report.json["output"] = record.output;
    report.json["experiment"] = record.settings;
    if (!record.output.isEmpty())
        report.say(record.output.endsWith(u'\n') ? record.output.chopped(1) : record.output);
    reportTiming(report, record);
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
            options->forRunning() << Command::Option{"--dump", "NAME=PATH", Tr::tr("Save a buffer afterwards"),
                                                     &options->dumps},
            keys, [options](Invocation &invocation) { run(invocation, *options); }};
}

} // namespace clwb::cli
