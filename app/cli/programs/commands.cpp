// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/profiler/profilereport.h"
#include "engine/base/files.h"
#include "engine/base/outputfolder.h"
#include "engine/base/tablefile.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/tools/exchange/traceexport.h"
#include "engine/tools/programs/launchcheck.h"
#include "engine/tools/programs/lifting.h"
#include "engine/tools/programs/process.h"
#include "engine/tools/programs/recordingviews.h"
#include "engine/tools/programs/replacing.h"

#include <QDir>
#include <QTemporaryDir>

namespace clwb::cli {
namespace {

struct ProgramOptions {
    ProfileOptions profile;
    QString program;
    QStringList arguments;
    QStringList captures;
    QStringList replacements;
    bool check = false;
    QString out;
    QString open;
    QString trace;
    QString calls;
};

/// Splits our own command line at "--". The parser would take an argument such as "[a,b]" apart.
std::pair<QStringList, QStringList> oursAndTheirs(const ProgramOptions &options)
{
    const QStringList all = QCoreApplication::arguments();
    const qsizetype mark = all.indexOf("--");
    if (mark < 0)
        return {all, options.program.isEmpty() ? QStringList() : QStringList{options.program} + options.arguments};
    if (!options.program.isEmpty() && options.program != all.value(mark + 1))
        throw InputError(
            Tr::tr("“%1” is not an option. The program and its arguments go after --.").arg(options.program));
    return {all.first(mark), all.mid(mark + 1)};
}

template <class Item, class Convert>
QJsonArray arrayOf(const QList<Item> &items, Convert convert)
{
    QJsonArray array;
    for (const Item &item : items)
        array.append(QJsonObject(convert(item)));
    return array;
}

void addJson(QJsonObject &json, const Recording &recording)
{
    const ProgramRun &run = recording.run;
    json["exit_code"] = run.ended ? QJsonValue(run.exitCode) : QJsonValue();
    json["signal"] = run.signal != 0 ? QJsonValue(run.signal) : QJsonValue();
    json["wall_ns"] = run.wallNs;
    if (run.check)
        json["check"] = QJsonObject{{"launches", run.check->checked}, {"all_launches", recording.held.size()}};
    json["commands"] = recording.record.commands.size();
    json["kernels"] = arrayOf(recording.kernels, [](const KernelTotals &kernel) {
        return QJsonObject{{"name", kernel.name},
                           {"launches", kernel.launches},
                           {"timed", kernel.timed},
                           {"total_ns", kernel.totalNs},
                           {"median_ns", kernel.timed > 0 ? QJsonValue(qRound64(kernel.first.median())) : QJsonValue()},
                           {"slowest_launch", kernel.timed > 0 ? QJsonValue(kernel.slowestLaunch) : QJsonValue()},
                           {"global", toCbor(kernel.shape.global).toJsonValue()},
                           {"local", toCbor(kernel.shape.local).toJsonValue()}};
    });
    json["calls"] = arrayOf(recording.calls, [](const CallTotals &call) {
        return QJsonObject{{"name", call.name}, {"count", call.count}, {"failed", call.failed}, {"total_ns", call.ns}};
    });
    json["failed_calls"] = arrayOf(recording.failedCalls, [](const FailedCall &call) {
        return QJsonObject{{"name", call.name},     {"arguments", call.arguments},
                           {"code", call.code},     {"error", errorName(call.code)},
                           {"count", call.count},   {"id", call.finding.id},
                           {"went_on", call.wentOn}};
    });
    json["builds"] = arrayOf(recording.builds, [](const RecordedBuild &build) {
        const RecordedProgram &program = *build.program;
        return QJsonObject{{"call", build.call},
                           {"code", build.code},
                           {"count", build.count},
                           {"total_ns", build.ns},
                           {"options", program.options},
                           {"log", program.log},
                           {"source", program.binary ? QJsonValue() : program.source}};
    });
    json["processes"] = arrayOf(recording.processes, [](const RecordedProcess &process) {
        const QJsonArray platforms = arrayOf(process.platforms, [](const RecordedPlatform &platform) {
            return QJsonObject{{"name", platform.name}, {"version", platform.version}, {"library", platform.library}};
        });
        return QJsonObject{{"id", process.id},
                           {"executable", process.executable},
                           {"loader", process.loader},
                           {"platforms", platforms}};
    });
}

void sayArticle(Report &report, const Article &article)
{
    if (!article.isEmpty())
        report.say(article);
}

void addComparison(QJsonObject &json, const Recording &before, const Recording &after)
{
    const QJsonArray kernels = arrayOf(compareKernels(before, after), [](const KernelChange &change) {
        const auto known = [](double value) { return value > 0 ? QJsonValue(value) : QJsonValue(); };
        return QJsonObject{{"name", change.name},
                           {"earlier_launches", change.before.launches},
                           {"earlier_total_ns", change.before.totalNs},
                           {"launches", change.after.launches},
                           {"total_ns", change.after.totalNs},
                           {"speedup", known(change.speedup.factor)},
                           {"low", known(change.speedup.low)},
                           {"high", known(change.speedup.high)}};
    });
    json["comparison"] = QJsonObject{{"earlier_wall_ns", before.run.wallNs}, {"kernels", kernels}};
}

void reportComparison(Report &report, const Recording &before, const Recording &after)
{
    addComparison(report.json, before, after);
    report.say(Tr::tr("Against %1:").arg(before.folder));
    sayArticle(report, Article().table(comparisonRows(before, after)).text(comparisonCaveat()));
}

FileKind callTables()
{
    return tablesWith({"process", "thread", "duration_ns", "call", "result"});
}

Recording readWithCalls(const QString &folder, const QString &callsPath, Control control)
{
    control.onProgress = [](const Progress &progress) {
        Invocation::showProgress(Tr::tr("Reading: %1 %").arg(qRound(100 * progress.done / progress.total)));
    };
    if (callsPath.isEmpty())
        return readRecording(folder, control);
    Recording recording;
    writeOutputWith(callsPath, callTables(), [&](QFileDevice &file) {
        bool written = file.write("process,thread,start_ns,duration_ns,call,result,arguments\n") > 0;
        recording = readRecording(folder, control,
                                  [&](const QStringList &row) { written = written && file.write(csvRow(row)) > 0; });
        return written;
    });
    return recording;
}

void replaceKernels(Invocation &invocation, const ProgramOptions &options, const ProgramRun &run)
{
    if (options.check || !run.captures.isEmpty() ||
        !(options.profile.baseline + options.trace + options.calls + options.profile.events + options.profile.report)
             .isEmpty())
        throw InputError(Tr::tr("--replace can be combined only with --out."));
    QList<Replacement> replacements;
    for (const QString &assignment : options.replacements) {
        const auto [kernel, file] = assignmentOption("--replace", assignment);
        if (!QFileInfo(file).isFile())
            throw InputError(Tr::tr("There is no file %1.").arg(file));
        replacements.append({kernel, Experiment::load(file)});
    }
    const QTemporaryDir temporary;
    const ReplacementTrial trial =
        tryReplacements(invocation.session, run, replacements, options.out.isEmpty() ? temporary.path() : options.out,
                        invocation.wantedDevice, invocation.control);
    Report &report = invocation.report;
    report.add(trial.outcome);
    addJson(report.json, trial.after);
    addComparison(report.json, trial.before, trial.after);
    report.json["verdict"] = verdictName(trial.verdict);
    report.json["output_diff"] = trial.outputDiff;
    report.json["changes"] = arrayOf(trial.changes, [](const ProgramChange &change) {
        return QJsonObject{{"kernel", change.kernel},
                           {"file", change.patch.file.isEmpty() ? QJsonValue() : change.patch.file},
                           {"patch", change.patch.diff},
                           {"options", change.options},
                           {"global", toCbor(change.after.global).toJsonValue()},
                           {"local", toCbor(change.after.local).toJsonValue()}};
    });
    report.say(articleOf(trial));
    if (options.out.isEmpty())
        return;
    report.json["recording"] = trial.after.folder;
    for (const ProgramChange &change : trial.changes) {
        if (!trial.outcome.ok() || change.patch.file.isEmpty())
            continue;
        const QString path = QDir(trial.after.folder).filePath(plainName(change.kernel) + ".patch");
        writeFile(path, change.patch.diff.toUtf8());
        report.say(Tr::tr("Saved %1").arg(path));
    }
}

void profileProgram(Invocation &invocation, const ProgramOptions &options)
{
    Report &report = invocation.report;
    const auto [ours, command] = oursAndTheirs(options);
    const bool asJson = ours.contains("--json");
    if (command.isEmpty() == options.open.isEmpty())
        throw InputError(Tr::tr("Give either a program, as in clwb profile -- PROGRAM ARGS..., or --open FOLDER."));
    if (command.isEmpty() && !options.captures.isEmpty())
        throw InputError(
            Tr::tr("A launch is captured while its program runs, so --capture cannot be used with --open."));
    if (command.isEmpty() && (options.check || !options.replacements.isEmpty()))
        throw InputError(Tr::tr("--check and --replace run the program, so they cannot be used with --open."));
    ProgramRun run{.command = command};
    for (const QString &text : options.captures) {
        const WantedLaunch wanted = withPlace("--capture", [&] { return WantedLaunch::parse(text); });
        if (!run.captures.contains(wanted))
            run.captures.append(wanted);
    }
    if (!options.out.isEmpty()) // The other outputs may go into it.
        QDir().mkpath(options.out);
    if (!options.replacements.isEmpty())
        return replaceKernels(invocation, options, run);
    invocation.willRead(command);
    options.profile.nameOutputs(invocation);
    invocation.willWrite(options.trace, traceFiles());
    invocation.willWrite(options.calls, callTables());
    std::optional<Recording> baseline;
    if (!options.profile.baseline.isEmpty())
        baseline = readRecording(findRecording(options.profile.baseline), invocation.control);

    const QTemporaryDir temporary;
    if (options.out.isEmpty() && !temporary.isValid())
        throw InputError(Tr::tr("Cannot make a temporary folder: %1").arg(temporary.errorString()));
    const bool kept = command.isEmpty() || !options.out.isEmpty();
    const QString folder = command.isEmpty() ? findRecording(options.open)
                                             : unusedFolder(kept ? options.out : temporary.path(), "recording");
    Control control = invocation.control;
    if (!command.isEmpty()) {
        report.outputIsData = !asJson; // Standard output is the program's alone.
        const ProgramStreams streams = asJson ? ProgramStreams::OutputToErrors : ProgramStreams::Ours;
        if (options.check)
            checkProgram(invocation.session, run, folder, streams, invocation.wantedDevice, control);
        else
            recordProgram(run, folder, streams, control);
        if (control.stop.stop_requested()) // The first Ctrl+C was for the program. What it did is still wanted.
            control = {};
    }

    Recording recording = readWithCalls(folder, options.calls, control);
    for (Finding &finding : recording.record.outcome.findings)
        finding.file = kept ? finding.file : QFileInfo(finding.file).fileName();
    report.add(recording.record.outcome);
    addJson(report.json, recording);
    report.say(summarise(recording));
    sayArticle(report, installationOf(recording));
    sayArticle(report, Article().table(kernelRows(recording)));
    constexpr qsizetype longestCalls = 5;
    sayArticle(report, Article().table(callTotalRows(recording).mid(0, 1 + longestCalls)));
    reportProfile(report, recording.record, recording.device, options.profile);
    if (baseline)
        reportComparison(report, *baseline, recording);
    if (!options.trace.isEmpty() && recording.record.commands.size() > 0)
        exportTrace(recording.record, options.trace, control);
    if (kept)
        report.json["recording"] = recording.folder;
    if (kept && !command.isEmpty())
        report.say(Tr::tr("Saved %1").arg(recording.folder));

    if (!command.isEmpty() || !options.out.isEmpty()) {
        const ImportedCaptures lifted =
            liftCaptures(invocation.session, recording, options.out, invocation.wantedDevice, control);
        report.add({Status::Ok, lifted.findings});
        report.json["captures"] = QJsonArray::fromStringList(lifted.experiments);
        for (const QString &path : lifted.experiments)
            report.say(Tr::tr("Saved %1").arg(path));
    }
}

} // namespace

QList<Command> recordingCommands()
{
    auto options = std::make_shared<ProgramOptions>();
    return {
        {"profile",
         Tr::tr("Record any OpenCL program, find its faults, and capture its kernels: clwb profile -- PROGRAM ARGS..."),
         QList<Command::Option>{
             {"PROGRAM", {}, Tr::tr("The program to run, after --"), &options->program},
             {"ARGS", {}, Tr::tr("Its arguments"), &options->arguments},
             {"--capture", "KERNEL[:N]",
              Tr::tr("Make an experiment from the kernel's first or Nth launch; may be repeated"), &options->captures},
             {"--check", {}, Tr::tr("Check every launch for faults, with the program's own data"), &options->check},
             {"--replace", "KERNEL=FILE",
              Tr::tr("Run the program with this kernel or experiment in place of its own, and compare"),
              &options->replacements},
             {"--out", "FOLDER", Tr::tr("Keep the recording and the experiments here"), &options->out},
             {"--open", "FOLDER", Tr::tr("Show a saved recording, and run nothing"), &options->open},
             {"--baseline", "FOLDER", Tr::tr("Compare with a saved recording"), &options->profile.baseline},
             {"--trace", "PATH", Tr::tr("Save the timeline for Perfetto"), &options->trace},
             {"--calls", "PATH", Tr::tr("Save every call, with its arguments and result, as CSV"), &options->calls}} +
             options->profile.options(),
         {{"exit_code", QJsonValue()},
          {"signal", QJsonValue()},
          {"wall_ns", QJsonValue()},
          {"commands", QJsonValue()},
          {"verdict", verdictName(Verdict::Unchecked)},
          {"recording", QJsonValue()},
          {"kernels", QJsonArray()},
          {"calls", QJsonArray()},
          {"failed_calls", QJsonArray()},
          {"builds", QJsonArray()},
          {"processes", QJsonArray()},
          {"advice", QJsonArray()},
          {"captures", QJsonArray()}},
         [options](Invocation &invocation) { profileProgram(invocation, *options); }}};
}

} // namespace clwb::cli
