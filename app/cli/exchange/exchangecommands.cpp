// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/profiler/profilereport.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/sharing.h"
#include "engine/tools/exchange/captureimport.h"
#include "engine/tools/exchange/programexport.h"
#include "engine/tools/exchange/traceimport.h"

#include <QFileInfo>

namespace clwb::cli {
namespace {

struct ImportOptions {
    ProfileOptions profile;
    QString path;
    QString out;
    bool force = false;
};

struct ExportOptions : ExperimentOptions {
    QString clhpp;
    QString pyopencl;
    bool includeOutside = false;
    bool force = false;
};

void showTrace(Invocation &invocation, const ImportOptions &options)
{
    Control control = invocation.control;
    control.onProgress = [](const Progress &progress) {
        if (progress.total > 0)
            Invocation::showProgress(Tr::tr("Reading: %1 %").arg(qRound(100 * progress.done / progress.total)));
    };
    invocation.willRead({options.path});
    options.profile.nameOutputs(invocation);
    const RunRecord record = importTrace(options.path, control);
    Report &report = invocation.report;
    report.add(record.outcome);
    report.say(Tr::tr("%1: %2 commands").arg(record.title, QString::number(record.commands.size())));
    QJsonArray queues;
    for (const QueueInfo &queue : record.queues) {
        queues.append(QJsonObject{{"name", queue.name}, {"device", queue.device.name}});
        report.say(queue.name.isEmpty() ? queue.device.name : Tr::tr("%1 on %2").arg(queue.name, queue.device.name));
    }
    report.json["title"] = record.title;
    report.json["commands"] = record.commands.size();
    report.json["queues"] = queues;
    report.json["wall_ns"] = record.wallNs;
    report.json["build_ns"] = record.buildNs;
    reportTiming(report, record);
    reportProfile(report, record, {}, options.profile);
}

void importPath(Invocation &invocation, const ImportOptions &options)
{
    if (!QFileInfo(options.path).isDir()) {
        if (!options.out.isEmpty() && QFileInfo::exists(options.path))
            throw InputError(Tr::tr("--out is for a folder of kernel captures, and %1 is a file.").arg(options.path));
        return showTrace(invocation, options);
    }
    const QStringList captures = findCaptures(options.path);
    if (options.out.isEmpty())
        throw InputError(Tr::tr("Name a folder for the experiments with --out."));
    const ImportedCaptures imported = importCaptures(invocation.session, invocation.device(), captures, options.out,
                                                     options.force, invocation.control);
    invocation.report.add({Status::Ok, imported.findings});
    invocation.report.json["experiments"] = QJsonArray::fromStringList(imported.experiments);
    for (const QString &path : imported.experiments)
        invocation.report.say(Tr::tr("Saved %1").arg(path));
}

void exportProgram(Invocation &invocation, const ExportOptions &options)
{
    if (options.clhpp.isEmpty() == options.pyopencl.isEmpty())
        throw InputError(Tr::tr("Give either --clhpp or --pyopencl, with a folder."));
    const Job job = options.builtJob(invocation);
    Report &report = invocation.report;

    const HostProgram program = describeForExport(invocation.session, job, invocation.control);
    if (!program.outside.isEmpty() && !options.includeOutside)
        refuseOutsideFiles(program.outside);
    const QString folder = options.clhpp + options.pyopencl;
    const OutputFiles files = options.clhpp.isEmpty() ? pyopenclFiles(program) : clhppFiles(program);
    writeFolder(folder, files, options.force);
    report.add({Status::Ok, program.findings});
    report.json["files"] = QJsonArray::fromStringList(files.keys());
    report.say(Tr::tr("Saved the program in %1. To run it there:").arg(folder));
    report.say(options.clhpp.isEmpty() ? QString("  python3 experiment.py")
                                       : QString("  cmake -B build && cmake --build build && build/experiment"));
}

} // namespace

Command importCommand()
{
    auto options = std::make_shared<ImportOptions>();
    return {
        "import",
        Tr::tr("Show where the time of a trace went, or make experiments from kernel captures"),
        options->profile.options() +
            QList<Command::Option>{
                {"PATH", {}, Tr::tr("A trace, or a folder of the Intercept Layer's captures"), &options->path, true},
                {"--out", "FOLDER", Tr::tr("Where the experiments go"), &options->out},
                {"--force", {}, Tr::tr("Overwrite existing files"), &options->force}},
        {{"title", QJsonValue()},
         {"commands", QJsonValue()},
         {"queues", QJsonArray()},
         {"wall_ns", QJsonValue()},
         {"build_ns", QJsonValue()},
         {"kernel_ns", toJson(Samples())},
         {"verdict", verdictName(Verdict::Unchecked)},
         {"experiments", QJsonArray()}},
        [options](Invocation &invocation) { importPath(invocation, *options); }};
}

Command exportCommand()
{
    auto options = std::make_shared<ExportOptions>();
    QJsonObject keys = buildKeys();
    keys["files"] = QJsonArray();
    return {"export", Tr::tr("Export a kernel or an experiment as a standalone program"),
            options->forRunning() +
                QList<Command::Option>{
                    {"--clhpp", "FOLDER", Tr::tr("As C++ with OpenCL-CLHPP and CMake"), &options->clhpp},
                    {"--pyopencl", "FOLDER", Tr::tr("As a Python script with PyOpenCL"), &options->pyopencl},
                    includeOutsideOption(&options->includeOutside),
                    {"--force", {}, Tr::tr("Overwrite existing files"), &options->force}},
            keys, [options](Invocation &invocation) { exportProgram(invocation, *options); }};
}

} // namespace clwb::cli
