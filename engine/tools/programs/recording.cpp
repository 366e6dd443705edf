// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/recording.h"

#include "engine/base/inputerror.h"
#include "engine/tools/programs/installation.h"
#include "engine/tools/programs/journalreader.h"
#include "engine/tools/programs/launchcheck.h"
#include "engine/tools/programs/processes.h"

#include <QDir>

namespace clwb {
namespace {

struct RecordingTooLong {
    qint64 limit = 0;
    CLWB_FINDING("recording-too-long", Note, limit)
    CLWB_WORDING(Findings::tr(
        "The timeline and the breakdown hold the first {limit} commands. The totals are those of the whole run."))
};

struct ProgramEnded {
    qint64 code = 0;
    QString how;
    CLWB_FINDING("program-ended", Error, code, how)
    CLWB_WORDING(Findings::tr("The program ended with the exit status {code}."))
    CLWB_CASE(asSignal, "signal", Findings::tr("The program was ended by a signal: {how}."))
    CLWB_CASE(asUnknown, "unknown",
              Findings::tr("The recording does not say how the program ended. It may still be running."))
};

struct ProgramSaid {
    QString text;
    CLWB_FINDING("program-error", Error, text)
    CLWB_WORDING(Findings::tr("The program's last error was: {text}"))
};

void packCommands(RecordingTotals &totals)
{
    RunRecord &record = totals.recording.record;
    std::ranges::stable_sort(totals.commands, {}, &Command::queued);
    QSet<int> begun;
    for (Command command : totals.commands) {
        qint64 &offset = record.queues[command.queue].clockOffsetNs;
        if (!begun.contains(command.queue))
            offset = command.queued;
        begun.insert(command.queue);
        for (qint64 *time : {&command.queued, &command.submitted, &command.start, &command.end})
            *time -= offset;
        command.repeat = 0;
        record.commands.append(command);
    }
    if (totals.tooManyCommands) {
        // The rest of the run would otherwise count as idle.
        record.wallNs = totals.commands.back().end;
        record.outcome.findings.append(RecordingTooLong{RunRecord::maxCommands});
    }
}

Outcome endingOf(const ProgramRun &run)
{
    if (!run.ended)
        return {Status::Ok, {withSeverity(Severity::Warning, ProgramEnded{}.asUnknown())}};
    if (run.stopped)
        return {Status::Cancelled};
    if (run.signal != 0)
        return {Status::Crashed, {ProgramEnded{.how = crashName(run.signal)}.asSignal()}};
    return run.exitCode == 0 ? Outcome() : Outcome{Status::RunFailed, {ProgramEnded{run.exitCode}}};
}

void complete(RecordingTotals &totals)
{
    Recording &recording = totals.recording;
    RunRecord &record = recording.record;
    const ProgramRun &run = recording.run;
    record.title = run.programName();
    record.kind = RunKind::Recording;
    record.startedMs = run.startedMs;
    record.wallNs = std::max(run.wallNs, totals.lastNs - run.startedNs);
    record.buildNs = std::min(record.buildNs, record.wallNs);
    packCommands(totals);

    recording.kernels = totals.kernels.values();
    recording.kernels.removeIf([](const KernelTotals &kernel) { return kernel.name.isEmpty(); });
    std::ranges::sort(recording.kernels, {},
                      [](const KernelTotals &each) { return std::pair(-each.totalNs, each.name); });
    std::ranges::copy_if(totals.calls, std::back_inserter(recording.calls), &CallTotals::count);
    std::ranges::stable_sort(recording.calls, std::greater(), &CallTotals::ns);

    for (const Outcome &part : {endingOf(run), recording.calls.isEmpty() ? explainSilence(run) : Outcome()}) {
        record.outcome.status = record.outcome.ok() ? part.status : record.outcome.status;
        record.outcome.findings += part.findings;
    }
    if (!run.lastError.isEmpty())
        record.outcome.findings.append(ProgramSaid{run.lastError});
    if (run.check)
        addCheck(recording);
    // Several processes of one program have much in common.
    QSet<QByteArray> told;
    record.outcome.findings.removeIf([&](const Finding &finding) {
        const qsizetype before = told.size();
        told.insert(toCbor(finding).toCbor());
        return told.size() == before;
    });
    std::ranges::stable_sort(record.outcome.findings, {}, &Finding::severity);
}

} // namespace

QString findRecording(const QString &folder)
{
    if (ProgramRun::isIn(folder))
        return QFileInfo(folder).absoluteFilePath();
    QString newest;
    qint64 newestMs = -1;
    for (const QFileInfo &inner : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString path = inner.absoluteFilePath();
        if (const qint64 ms = ProgramRun::isIn(path) ? ProgramRun::load(path).startedMs : -1; ms > newestMs)
            std::tie(newest, newestMs) = std::pair(path, ms);
    }
    if (newest.isEmpty())
        throw InputError(Tr::tr("%1 holds no recording. Make one with clwb profile --out FOLDER.").arg(folder));
    return newest;
}

Recording readRecording(const QString &folder, const Control &control,
                        const std::function<void(const QStringList &)> &onCall)
{
    RecordingTotals totals{{QFileInfo(folder).absoluteFilePath(), ProgramRun::load(folder)}};
    totals.onCall = onCall;
    const QStringList paths = journalsIn(folder);
    qint64 allBytes = 0;
    for (const QString &path : paths)
        allBytes += QFileInfo(path).size();

    qint64 doneBytes = 0;
    for (const QString &path : paths) {
        JournalFile file(path);
        readJournal(file, totals, [&] {
            if (control.stop.stop_requested())
                throw Failure(Outcome{Status::Cancelled});
            if (control.onProgress)
                control.onProgress({static_cast<double>(doneBytes + file.position()), static_cast<double>(allBytes)});
        });
        doneBytes += QFileInfo(path).size();
    }
    complete(totals);
    return std::move(totals.recording);
}

} // namespace clwb
