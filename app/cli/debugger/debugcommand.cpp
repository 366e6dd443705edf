// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "engine/base/tr.h"
#include "engine/tools/debugger/trace.h"
#include "engine/tools/debugger/watches.h"

#include <QFileInfo>
#include <QJsonArray>

namespace clwb::cli {
namespace {

using namespace debug;

struct DebugOptions : ExperimentOptions {
    QString launch;
    QString item;
    QString line;
    QString watch;
    QString why;
};

struct DebugCut {
    qint64 count = 0;
    CLWB_FINDING("debug-cut", Warning, count)
    CLWB_WORDING(Findings::tr("There is more than can be recorded. Only the first {count} are listed."),
                 Findings::tr("Use a smaller size."))
};

QString placeText(const SourceLine &place)
{
    return QString("%1:%2").arg(QFileInfo(place.file).fileName()).arg(place.line);
}

QJsonArray jsonOf(const QList<qint64> &id)
{
    QJsonArray numbers;
    std::ranges::copy(id, std::back_inserter(numbers));
    return numbers;
}

void finishList(Report &report, const char *key, const QJsonArray &list, bool isCut)
{
    report.json[QLatin1StringView(key)] = list;
    if (isCut)
        report.add({Status::Ok, {DebugCut{list.size()}}});
}

void reportSteps(Report &report, DebugRun &run, WorkItem item)
{
    // Each step is worked out from the start of the trail.
    constexpr qsizetype mostSteps = 20'000;
    const Trace trace(run, item);
    const QList<Trace::Step> &steps = trace.steps(trace.focus());
    report.say(Tr::tr("Launch %1, %2, work-item %3")
                   .arg(item.launch + 1)
                   .arg(trace.launch().kernel, idTextOf(trace.launch(), item.number)));
    QJsonArray list;
    QHash<std::pair<int, QString>, QString> told;
    for (qsizetype index = 0; index < std::min(trace.trail(trace.focus()).endStep(), mostSteps); ++index) {
        const SourceLine place = trace.lineOf(*steps[index].node);
        QJsonObject values;
        QStringList news;
        for (const Shown &variable : trace.variables({trace.focus(), index}, true)) {
            values[variable.name] = variable.json;
            if (std::exchange(told[{steps[index].depth, variable.name}], variable.text) != variable.text)
                news.append(variable.name + " = " + variable.text);
        }
        for (const StepAccess &access : trace.accesses({trace.focus(), index})) {
            if (access.isOutside)
                news.append(Tr::tr("%1 is out of bounds").arg(access.element));
            else if (access.writes)
                news.append(access.element + (access.value.isEmpty() ? QString() : " = " + access.value));
        }
        list.append(QJsonObject{{"file", place.file}, {"line", place.line}, {"values", values}});
        report.say(QString(2 * steps[index].depth + 2, u' ') +
                   QString(placeText(place) + "  " + news.join(", ")).trimmed());
    }
    finishList(report, "steps", list, trace.isCut(trace.focus()) || steps.size() > mostSteps);
}

void reportWrites(Report &report, DebugRun &run, const QString &element)
{
    const auto [name, index] = assignmentOption("--why", element);
    const Writes writes = findWrites(run, name, evaluateInteger(index, run.experiment().scope()));
    QJsonArray list;
    for (const Write &write : writes.all) {
        list.append(QJsonObject{{"kernel", write.kernel},
                                {"launch", write.item.launch + 1},
                                {"item", jsonOf(write.id)},
                                {"file", write.place.file},
                                {"line", write.place.line},
                                {"value", write.value.json}});
        report.say(Tr::tr("%1: work-item %2 of %3 writes %4 in launch %5")
                       .arg(placeText(write.place), idTextOf(run.launch(write.item.launch), write.item.number),
                            write.kernel, write.value.text, QString::number(write.item.launch + 1)));
    }
    if (list.isEmpty())
        report.say(Tr::tr("No kernel writes %1[%2], so it keeps the value that it was filled with.").arg(name, index));
    report.add({Status::Ok, writes.missed});
    finishList(report, "writes", list, writes.isCut);
}

void reportDifference(Report &report, const std::optional<Finding> &difference)
{
    if (difference)
        report.add({Status::Ok, {*difference}});
}

/// "LINE", or "FILE:LINE" for a header.
SourceLine lineOption(const QString &text, const DebugRun &run)
{
    const QString name = text.section(u':', 0, -2);
    SourceLine line{run.experiment().sourcePath(), static_cast<int>(integerOption("--line", text.section(u':', -1), 1,
                                                                                  std::numeric_limits<int>::max()))};
    if (!name.isEmpty()) {
        const QStringList files = run.instrumented().build().sources.keys();
        const auto file = std::ranges::find_if(
            files, [&](const QString &path) { return path == name || path.endsWith(u'/' + name); });
        line.file = file == files.end() ? name : *file;
    }
    return line;
}

void debugExperiment(Invocation &invocation, const DebugOptions &options)
{
    const bool watches = !options.line.isEmpty() || !options.watch.isEmpty();
    if (int{watches} + int{!options.item.isEmpty()} + int{!options.why.isEmpty()} != 1 ||
        options.line.isEmpty() != options.watch.isEmpty())
        throw InputError(Tr::tr("Give --item, or --why, or both --line and --watch."));
    std::optional<qsizetype> launch;
    if (!options.launch.isEmpty())
        launch = integerOption("--launch", options.launch, 1, std::numeric_limits<int>::max()) - 1;

    const Job job = options.builtJob(invocation);
    Report &report = invocation.report;
    DebugRun run(invocation.session, job, invocation.control);
    const PlannedLaunch &chosen = run.launch(launch.value_or(0));
    const WorkItem item{launch.value_or(0), options.item.isEmpty() ? 0 : numberOf(chosen, options.item)};
    run.compareWithPlainRun(job);
    if (!watches) {
        options.why.isEmpty() ? reportSteps(report, run, item) : reportWrites(report, run, options.why);
        return reportDifference(report, run.findDifference());
    }

    WatchedExpression expression(invocation.session, job, run, lineOption(options.line, run), options.watch,
                                 invocation.control);
    const WatchedValues watched = expression.values(launch);
    QJsonArray list;
    for (const auto &[item, value] : watched.all) {
        // Without --launch, it is the first launch that gets to the line.
        if (item.launch != watched.all[0].item.launch)
            break;
        list.append(
            QJsonObject{{"item", jsonOf(globalIdOf(run.launch(item.launch), item.number))}, {"value", value.json}});
        report.say(idTextOf(run.launch(item.launch), item.number) + "  " + value.text);
    }
    if (list.isEmpty())
        report.say(Tr::tr("No work-item gets to that line."));
    finishList(report, "watched", list, watched.isCut && list.size() == watched.all.size());
    reportDifference(report, expression.findDifference());
}

} // namespace

Command debugCommand()
{
    auto options = std::make_shared<DebugOptions>();
    QJsonObject keys = buildKeys();
    for (const QString &key : QStringList{"steps", "watched", "writes"})
        keys[key] = QJsonArray();
    return {
        "debug", Tr::tr("Follow a work-item, watch an expression, or see who wrote an element"),
        options->forRunning() +
            QList<Command::Option>{
                {"--launch", "N", Tr::tr("The launch to look at, counted from 1"), &options->launch},
                {"--item", "X[,Y[,Z]]", Tr::tr("List the steps of the work-item with this global id"), &options->item},
                {"--line", "[FILE:]LINE", Tr::tr("Where --watch is evaluated, before the line runs"), &options->line},
                {"--watch", "EXPRESSION", Tr::tr("Evaluate this OpenCL C in each work-item that gets there"),
                 &options->watch},
                {"--why", "NAME=INDEX", Tr::tr("List the writes of this element, in order"), &options->why}},
        keys, [options](Invocation &invocation) { debugExperiment(invocation, *options); }};
}

} // namespace clwb::cli
