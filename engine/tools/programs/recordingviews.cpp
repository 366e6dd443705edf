// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/recordingviews.h"

#include "engine/base/tr.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/model/statistics/units.h"
#include "engine/tools/programs/process.h"
#include "engine/tools/programs/processes.h"

#include <QLocale>

namespace clwb {
namespace {

QString countText(qint64 count)
{
    return QLocale().toString(count);
}

QString timeText(qint64 ns)
{
    return formatTime(static_cast<double>(ns));
}

QString sidesText(const QList<qint64> &sizes)
{
    QStringList sides;
    for (const qint64 size : sizes)
        sides.append(QString::number(size));
    return sides.isEmpty() ? Tr::tr("auto") : sides.join(u'×');
}

template <class Item>
qint64 sumOf(const QList<Item> &items, qint64 Item::*member)
{
    return std::accumulate(items.begin(), items.end(), qint64{0},
                           [member](qint64 sum, const Item &item) { return sum + item.*member; });
}

QString checkText(const Recording &recording)
{
    const Status status = recording.record.outcome.status;
    return !recording.run.check            ? Tr::tr("not checked")
           : status == Status::CheckFailed ? Tr::tr("faults found")
           : status == Status::Ok          ? Tr::tr("no fault found; results not checked")
                                           : Tr::tr("check incomplete");
}

/// Of one launch each, there is a ratio but no interval.
QString changeText(const KernelChange &change)
{
    const double factor = change.speedup.factor;
    if (factor <= 0 || change.speedup.high > 0)
        return change.speedup.text();
    return (factor >= 1 ? Tr::tr("%L1× faster, from one launch") : Tr::tr("%L1× slower, from one launch"))
        .arg(std::max(factor, 1 / factor), 0, 'f', 2);
}

} // namespace

QString summarise(const Recording &recording)
{
    const ProgramRun &run = recording.run;
    const QString time = timeText(run.wallNs);
    const QString ending = !run.ended        ? Tr::tr("exit status unknown")
                           : run.stopped     ? Tr::tr("stopped after %1").arg(time)
                           : run.signal != 0 ? Tr::tr("%1 after %2").arg(crashName(run.signal), time)
                                             : Tr::tr("exit status %1 after %2").arg(run.exitCode).arg(time);
    return QStringList{recording.record.title, ending,
                       Tr::tr("calls: %1").arg(countText(sumOf(recording.calls, &CallTotals::count))),
                       Tr::tr("launches: %1, taking %2 by events")
                           .arg(countText(sumOf(recording.kernels, &KernelTotals::launches)),
                                timeText(sumOf(recording.kernels, &KernelTotals::totalNs))),
                       checkText(recording)}
        .join(" · ");
}

QList<QStringList> kernelRows(const Recording &recording)
{
    QList<QStringList> rows = {{Tr::tr("Kernel"), Tr::tr("Launches"), Tr::tr("Total (events)"), Tr::tr("Share"),
                                Tr::tr("Median"), Tr::tr("Slowest launch"), Tr::tr("Global"), Tr::tr("Local")}};
    const double all = static_cast<double>(std::max<qint64>(sumOf(recording.kernels, &KernelTotals::totalNs), 1));
    for (const KernelTotals &kernel : recording.kernels) {
        const bool timed = kernel.timed > 0;
        rows.append({kernel.name, countText(kernel.launches), timed ? timeText(kernel.totalNs) : Tr::tr("no times"),
                     Tr::tr("%1 %").arg(qRound(100 * static_cast<double>(kernel.totalNs) / all)),
                     timed ? formatSamples(kernel.first) : QString(),
                     timed ? Tr::tr("no. %1: %2").arg(kernel.slowestLaunch).arg(timeText(kernel.slowestNs)) : QString(),
                     sidesText(kernel.shape.global), sidesText(kernel.shape.local)});
    }
    return rows;
}

QList<QStringList> callTotalRows(const Recording &recording)
{
    QList<QStringList> rows = {{Tr::tr("Call"), Tr::tr("Calls"), Tr::tr("Failed"), Tr::tr("Total (host clock)")}};
    for (const CallTotals &call : recording.calls)
        rows.append({call.name, countText(call.count), call.failed > 0 ? countText(call.failed) : QString(),
                     timeText(call.ns)});
    return rows;
}

QList<QStringList> firstCallRows(const Recording &recording)
{
    QList<QStringList> rows = {{Tr::tr("Start"), Tr::tr("Thread"), Tr::tr("Call"), Tr::tr("Duration (host clock)"),
                                Tr::tr("Result"), Tr::tr("Arguments")}};
    for (const QStringList &call : recording.firstCalls) {
        const bool returned = !call[3].isEmpty();
        rows.append({timeText(call[2].toLongLong()),
                     recording.processes.size() > 1 ? call[0] + u':' + call[1] : call[1], call[4],
                     returned ? timeText(call[3].toLongLong()) : QString(),
                     returned ? call[5] : Tr::tr("never returned"), call[6]});
    }
    return rows;
}

QList<QStringList> failedCallRows(const Recording &recording)
{
    QList<QStringList> rows = {
        {Tr::tr("Call"), Tr::tr("Result"), Tr::tr("Calls"), Tr::tr("Fault"), Tr::tr("Arguments")}};
    for (const FailedCall &call : recording.failedCalls)
        rows.append({call.name, errorName(call.code), countText(call.count), call.finding.id, call.arguments});
    return rows;
}

QList<QStringList> buildRows(const Recording &recording)
{
    QList<QStringList> rows = {
        {Tr::tr("Kernels"), Tr::tr("Result"), Tr::tr("Builds"), Tr::tr("Total (host clock)"), Tr::tr("Call")}};
    for (const RecordedBuild &build : recording.builds) {
        const QStringList names = build.program->kernelNames();
        rows.append({build.program->binary ? Tr::tr("(a binary)")
                     : names.isEmpty()     ? build.program->source.simplified().left(40) + "…"
                                       : names.mid(0, 2).join(", ") + (names.size() > 2 ? QString(", …") : QString()),
                     errorName(build.code), countText(build.count), timeText(build.ns), build.call});
    }
    return rows;
}

QString describe(const RecordedBuild &build)
{
    const RecordedProgram &program = *build.program;
    QStringList parts = {
        Tr::tr("Options: %1").arg(program.options.trimmed().isEmpty() ? Tr::tr("none") : program.options), program.log,
        program.binary ? Tr::tr("The program was made from a binary, so its source is not known.") : program.source};
    parts.removeAll(QString());
    return parts.join("\n\n");
}

Article installationOf(const Recording &recording)
{
    Article article;
    QStringList told;
    for (const RecordedProcess &process : recording.processes) {
        if (!told.contains(process.loader))
            article.labelled(Tr::tr("Loader"), process.loader == recording.run.systemLoader
                                                   ? Tr::tr("%1, the system's").arg(process.loader)
                                                   : process.loader);
        told.append(process.loader);
        for (const RecordedPlatform &platform : process.platforms) {
            if (!told.contains(platform.library))
                article.labelled(Tr::tr("Driver"), Tr::tr("%1, from %2").arg(platform.name, platform.library));
            told.append(platform.library);
        }
    }
    for (const QueueInfo &queue : recording.record.queues) {
        if (!told.contains(queue.device.name))
            article.labelled(Tr::tr("Device"), queue.device.name);
        told.append(queue.device.name);
    }
    return article;
}

QList<KernelChange> compareKernels(const Recording &before, const Recording &after)
{
    QList<KernelChange> changes;
    for (const KernelTotals &kernel : after.kernels)
        changes.append({.name = kernel.name, .after = kernel});
    for (const KernelTotals &kernel : before.kernels) {
        const auto found = std::ranges::find(changes, kernel.name, &KernelChange::name);
        KernelChange &change = found != changes.end() ? *found : changes.emplace_back(KernelChange{kernel.name});
        change.before = kernel;
        const auto times = [](const KernelTotals &each) {
            return QList<double>(each.first.values.begin(), each.first.values.end());
        };
        change.speedup = Speedup::of(times(change.before), times(change.after));
        if (change.speedup.factor == 0 && change.before.totalNs > 0 && change.after.totalNs > 0)
            change.speedup.factor = change.before.first.median() / change.after.first.median();
    }
    return changes;
}

QList<QStringList> comparisonRows(const Recording &before, const Recording &after)
{
    QList<QStringList> rows = {{Tr::tr("What"), Tr::tr("Earlier"), Tr::tr("Now"), Tr::tr("One launch")}};
    const auto add = [&](const QString &name, const auto &figure) {
        rows.append({name, figure(before), figure(after), {}});
    };
    add(Tr::tr("The whole run (host clock)"), [](const Recording &each) { return timeText(each.run.wallNs); });
    add(Tr::tr("Builds (host clock)"), [](const Recording &each) { return timeText(each.record.buildNs); });
    add(Tr::tr("Calls"), [](const Recording &each) { return countText(sumOf(each.calls, &CallTotals::count)); });
    add(Tr::tr("All kernels (events)"),
        [](const Recording &each) { return timeText(sumOf(each.kernels, &KernelTotals::totalNs)); });
    const auto totalText = [](const KernelTotals &kernel) {
        return kernel.launches == 0
                   ? QString("—")
                   : Tr::tr("%1, launches: %2").arg(timeText(kernel.totalNs), countText(kernel.launches));
    };
    for (const KernelChange &change : compareKernels(before, after)) {
        const bool both = change.before.launches > 0 && change.after.launches > 0;
        rows.append(
            {change.name, totalText(change.before), totalText(change.after), both ? changeText(change) : QString()});
    }
    return rows;
}

QList<QStringList> sizeRows(const LaunchShape &before, const LaunchShape &after)
{
    return {{Tr::tr("What"), Tr::tr("Earlier"), Tr::tr("Now")},
            {Tr::tr("Global size"), sidesText(before.global), sidesText(after.global)},
            {Tr::tr("Local size"), sidesText(before.local), sidesText(after.local)}};
}

QString comparisonCaveat()
{
    return Tr::tr("The two runs were not timed alternately, and their results are not checked. A change in the "
                  "machine's load also shows as a difference.");
}

} // namespace clwb
