// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/lines/lineprofile.h"

#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/tools/check/check.h"
#include "engine/tools/lines/lineadvice.h"
#include "engine/tools/lines/occupancyadvice.h"
#include "engine/tools/profiler/baseline.h"

#include <QFileInfo>
#include <QLocale>

namespace clwb::lines {

namespace {

void addTo(Line &line, const Work &work)
{
    line.share += work.share;
    if (work.type) {
        (work.type->scalar == Scalar::Double ? line.doubleOperations
         : isFloating(work.type->scalar)     ? line.floatOperations
                                             : line.integerOperations) += work.times;
        line.costlyOperations += work.kind == Work::Kind::Costly ? work.times : 0;
    }
    if (!work.isAccess() || work.kind == Work::Kind::Private)
        return;
    const inside::Cost &cost = work.access.cost;
    const double scale = cost.accesses > 0 ? work.times / cost.accesses : 0;
    (work.kind == Work::Kind::Local ? line.localBytes : line.globalBytes) +=
        work.times * static_cast<double>(work.access.bytes);
    if (work.touch == Touch::Atomic) {
        line.atomics += work.times;
        line.contention = std::max(line.contention, work.access.crowd);
    }
    if (work.kind == Work::Kind::Local) {
        line.bankConflicts += scale * cost.excess();
    } else if (work.access.array.space == inside::MemorySpace::Global) {
        line.transactions += scale * cost.needed;
        line.bestTransactions += scale * cost.ideal;
    }
}

QList<Line> linesOf(const CountedRun &counted, const WarpSample &sample, const QList<Work> &all)
{
    std::map<std::pair<QString, int>, Line> lines;
    const auto lineOf = [&](const Node &node) -> Line & {
        const SourceLine place = counted.run().view().lineOf(node);
        Line &line = lines.try_emplace({place.file, place.line}, place.file, place.line).first->second;
        // Of several statements on a line, the one that runs most often speaks for it.
        if (const qint64 times = counted.timesOf(node); times > line.executions)
            std::tie(line.executions, line.active) = std::pair(times, sample.activeAt(node));
        return line;
    };
    for (const Node *node : counted.run().instrumented().counters.keys()) {
        if (!node->is(Node::Kind::Function))
            lineOf(*node);
    }
    for (const Work &work : all)
        addTo(lineOf(*work.node), work);
    QList<Line> listed;
    for (const auto &[place, line] : lines)
        listed.append(line);
    return listed;
}

/// Each launch is taken to read and to write each of its buffers at most once.
double distinctBytesOf(const CountedRun &counted)
{
    const InstrumentedRun &run = counted.run();
    double read = 0;
    double written = 0;
    for (const PlannedLaunch &launch : run.plan().pipeline.launches) {
        for (const MemoryObject &object : run.use().objects()) {
            const PlannedArgument *argument = run.argument(object, launch);
            const double bytes = argument && KernelArgument{.kind = argument->kind}.isMemory()
                                     ? static_cast<double>(run.bytesOf(object, launch))
                                     : 0;
            read += object.isRead || object.hasAtomics ? bytes : 0;
            written += object.changes() ? bytes : 0;
        }
    }
    return std::min(read, counted.totals().bytesRead) + std::min(written, counted.totals().bytesWritten);
}

QString countText(double count)
{
    return count > 0 ? formatPrefixed(count, {}).trimmed() : QString();
}

QString percentText(double share)
{
    return Tr::tr("%1 %").arg(QLocale().toString(100 * share, 'f', 0));
}

} // namespace

QString LineProfile::textOf(const Line &line) const
{
    return counts.sources.value(line.file).section(u'\n', line.line - 1, line.line - 1).trimmed();
}

const Line *LineProfile::lineLike(const Line &line, const LineProfile &other) const
{
    const QString text = textOf(line);
    const Line *nearest = nullptr;
    for (const Line &each : other.lines) {
        if (each.file == line.file &&
            (!nearest || std::abs(each.line - line.line) < std::abs(nearest->line - line.line)) &&
            other.textOf(each) == text)
            nearest = &each;
    }
    return nearest;
}

LineProfile profileLines(Session &session, const Job &job, const Control &control)
{
    const auto reach = [&control](double done) {
        if (control.onProgress)
            control.onProgress({done, 3});
    };
    const CountedRun counted(session, job, {control.stop});
    reach(1);
    const WarpSample sample(session, job, counted, {control.stop});
    reach(2);
    const QList<Work> work = estimateWork(session, job, counted, sample, control);
    QList<LineAdvice> advice = adviseOn(work, counted.run(), job.device) +
                               adviseOnOccupancy(session, job, work, counted.run(), {control.stop});
    std::ranges::stable_sort(advice, std::greater(), &LineAdvice::share);
    return {linesOf(counted, sample, work), advice, counted.totals(), distinctBytesOf(counted), sample.isWhole()};
}

QList<QStringList> lineTable(const LineProfile &profile, const LineProfile *before)
{
    QList<QStringList> rows = {{Tr::tr("Line"), Tr::tr("Time (estimate)"), Tr::tr("Before"), Tr::tr("Executions"),
                                Tr::tr("Active"), Tr::tr("Float ops"), Tr::tr("Double ops"), Tr::tr("Integer ops"),
                                Tr::tr("Costly ops"), Tr::tr("Global bytes"), Tr::tr("Local bytes"),
                                Tr::tr("Transactions / best"), Tr::tr("Bank conflicts"), Tr::tr("Atomics per place"),
                                Tr::tr("Code")}};
    const bool hasSeveralFiles = !profile.lines.isEmpty() && profile.lines.first().file != profile.lines.last().file;
    for (const Line &line : profile.lines) {
        const Line *earlier = before ? profile.lineLike(line, *before) : nullptr;
        rows.append(
            {(hasSeveralFiles ? QFileInfo(line.file).fileName() + u':' : QString()) + QString::number(line.line),
             percentText(line.share),
             earlier  ? percentText(earlier->share)
             : before ? Tr::tr("new")
                      : QString(),
             line.executions > 0 ? countText(static_cast<double>(line.executions)) : QString("0"),
             line.executions > 0 ? percentText(line.active) : QString(), countText(line.floatOperations),
             countText(line.doubleOperations), countText(line.integerOperations), countText(line.costlyOperations),
             countText(line.globalBytes), countText(line.localBytes),
             line.bestTransactions > 0 ? QLocale().toString(line.transactions / line.bestTransactions, 'f', 1)
                                       : QString(),
             countText(line.bankConflicts), line.atomics > 0 ? QLocale().toString(line.contention, 'f', 1) : QString(),
             profile.textOf(line).left(80)});
    }
    // Columns with nothing in them go.
    for (qsizetype column = rows[0].size() - 2; column > 1; --column) {
        if (std::all_of(rows.begin() + 1, rows.end(),
                        [column](const QStringList &row) { return row[column].isEmpty(); }))
            std::ranges::for_each(rows, [column](QStringList &row) { row.removeAt(column); });
    }
    return rows;
}

QString LineProfile::method() const
{
    if (hasAllWarps)
        return Tr::tr("Times are estimates, from costs measured on this device. Counts are exact for the whole run; "
                      "those of warps follow a model of a GPU.");
    return Tr::tr(
        "Times are estimates, from costs measured on this device. Executions, operations and bytes are exact. "
        "What is said of warps comes from some groups, by a model of a GPU.");
}

RunRecord tryAdvice(Session &session, const Job &job, const LineAdvice &advice, const Control &control)
{
    Job changed = job;
    changed.unsaved.insert(advice.edited);
    const RunRecord checked = checkExperiment(session, changed, control);
    return checked.outcome.ok() ? runAgainst(session, changed, job, control) : checked;
}

bool hasHelped(const RunRecord &trial)
{
    const std::optional<Comparison> &comparison = trial.comparison;
    return trial.outcome.ok() && comparison && comparison->sameResults == true && comparison->kernel.isMeasurable() &&
           comparison->kernel.factor > 1;
}

QString describeTrial(const RunRecord &trial)
{
    if (!trial.outcome.ok() || !trial.comparison)
        return Tr::tr("Tried on a copy: %1. %2")
            .arg(describeVerdict(trial), describe(trial.outcome.findings.value(0)).message);
    const QString speedup = trial.comparison->textOf(trial.comparison->kernel);
    return trial.comparison->sameResults == true
               ? Tr::tr("Tried on a copy: %1, with the same results and no fault.").arg(speedup)
               : Tr::tr("Tried on a copy: %1; %2.").arg(speedup, describeVerdict(trial));
}

} // namespace clwb::lines
