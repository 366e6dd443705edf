// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "engine/base/article.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/sharing.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/accesses/recorder.h"
#include "engine/tools/accesses/story.h"
#include "engine/tools/exchange/hostcalls.h"

namespace clwb::cli {

namespace {

using namespace inside;

struct InsideOptions : ExperimentOptions {
    QString groups;
    QStringList wanted;
    QString warp = QString::number(MemoryModel().warp);
    QString segment = QString::number(MemoryModel().segmentBytes);
    QString banks = QString::number(MemoryModel().banks);
    QString element;
    bool steps = false;
    QString save;
    bool noSource = false;
    bool includeOutside = false;
    QString host;
};

QJsonArray jsonOf(const QList<qint64> &numbers)
{
    return toCbor(numbers).toArray().toJsonArray();
}

QJsonArray jsonOf(const Launch &launch, const Triple &id)
{
    return jsonOf(QList<qint64>(id.begin(), id.begin() + launch.global.size()));
}

QJsonObject jsonOf(const Cost &cost)
{
    return {{"requests", std::round(cost.requests)},
            {"accesses", std::round(cost.accesses)},
            {"needed", std::round(cost.needed)},
            {"ideal", std::round(cost.ideal)}};
}

QJsonObject jsonOf(const AccessRecording &recording, const AccessStep &step)
{
    return {{"kind", keyOf(step.kind)}, {"file", recording.sources[step.source].name}, {"line", step.line}};
}

QJsonObject jsonOf(const Launch &launch, const Group &group, const Access &access)
{
    const Array &array = launch.arrays[access.array];
    const QString value = valueText(access, array);
    return {{"item", access.item < 0 ? QJsonValue() : jsonOf(launch, launch.globalId(group.number, access.item))},
            {"array", array.name},
            {"index", elementsOf(access, array).first},
            {"bytes", access.bytes},
            {"value", value.isEmpty() ? QJsonValue() : value}};
}

QJsonArray reportSteps(Report &report, const AccessRecording &recording, const Launch &launch, const Group &group)
{
    report.say("  " + Tr::tr("Group %1").arg(launch.idText(launch.groupId(group.number))));
    QJsonArray steps;
    for (const AccessStep &step : group.steps) {
        report.say("    " + describeStep(recording, launch, step));
        QJsonArray accesses;
        for (const Access &access : step.accesses)
            accesses.append(jsonOf(launch, group, access));
        QJsonObject json = jsonOf(recording, step);
        json["accesses"] = accesses;
        steps.append(json);
    }
    return steps;
}

void reportLaunches(Report &report, const AccessRecording &recording, bool withSteps)
{
    QJsonArray launches;
    for (const Launch &launch : recording.launches) {
        report.say(describeLaunch(launch));
        QJsonArray arrays;
        for (const Array &array : launch.arrays) {
            arrays.append(QJsonObject{{"name", array.name},
                                      {"space", keyOf(array.space)},
                                      {"type", array.type.name},
                                      {"count", array.count}});
        }
        QJsonArray groups;
        for (const Group &group : launch.groups) {
            QJsonObject json = {{"id", jsonOf(launch, launch.groupId(group.number))}, {"cut", group.cut}};
            if (withSteps)
                json["steps"] = reportSteps(report, recording, launch, group);
            groups.append(json);
        }
        launches.append(QJsonObject{{"kernel", launch.kernel},
                                    {"number", launch.number},
                                    {"global", jsonOf(launch.global)},
                                    {"local", jsonOf(launch.local)},
                                    {"arrays", arrays},
                                    {"groups", groups}});
    }
    report.json["launches"] = launches;
}

void reportCosts(Report &report, const AccessRecording &recording, const MemoryModel &model)
{
    const AccessCounts counts = countsOf(recording, model);
    QJsonArray lines;
    for (const LineCost &line : counts.lines) {
        QJsonObject json = jsonOf(recording, {line.kind, line.source, line.line});
        json["kernel"] = line.kernel;
        json["array"] = line.array;
        json["space"] = keyOf(line.space);
        json["cost"] = jsonOf(line.cost);
        lines.append(json);
    }
    report.json["lines"] = lines;
    report.json["model"] = QJsonObject{{"warp", model.warp}, {"segment", model.segmentBytes}, {"banks", model.banks}};
    report.json["counts"] = QJsonObject{{"transactions", std::round(counts.transactions())},
                                        {"bank_conflicts", std::round(counts.bankConflicts())},
                                        {"barriers", std::round(counts.barriers)},
                                        {"global", jsonOf(counts.global)},
                                        {"local", jsonOf(counts.local)},
                                        {"constant", jsonOf(counts.constant)},
                                        {"image", jsonOf(counts.image)},
                                        {"scaled", counts.scaled},
                                        {"cut", counts.cut}};
    report.say(model.description());
    report.say(Article().table(costTable(recording, counts)));
    report.say(totalsText(counts));
}

void reportElement(Report &report, const AccessRecording &recording, const QString &assignment)
{
    const auto [name, text] = assignmentOption("--element", assignment);
    const qint64 index = withPlace("--element", [&] { return evaluateInteger(text, {}); });
    QStringList names;
    for (int launch = 0; launch < recording.launches.size(); ++launch) {
        const QList<Array> &arrays = recording.launches[launch].arrays;
        for (int array = 0; array < arrays.size(); ++array) {
            names.append(arrays[array].name);
            if (arrays[array].name != name && arrays[array].buffer != name)
                continue;
            const QList<Visit> visits = visitsOf(recording, {launch}, {array, index});
            report.say(arrays[array].elementName(index));
            report.say(visits.isEmpty() ? Tr::tr("No recorded work-item touches this element.")
                                        : Article().table(visitTable(recording, visits)).toText());
            QJsonArray list;
            for (const auto &[position, barriers, access] : visits) {
                const Launch &within = recording.launches[position.launch];
                const Group &group = within.groups[position.group];
                QJsonObject json = jsonOf(recording, group.steps[position.step]);
                json["launch"] = within.number;
                json["barriers"] = barriers;
                json["access"] = jsonOf(within, group, access);
                list.append(json);
            }
            report.json["element"] = list;
            return;
        }
    }
    names.removeDuplicates();
    throw InputError(Tr::tr("No array “%1” was accessed. The accessed arrays are: %2.").arg(name, names.join(", ")));
}

void reportHostCalls(Invocation &invocation, const InsideOptions &options)
{
    const qsizetype language = QStringList{"c", "cpp", "c++"}.indexOf(options.host.toLower());
    if (language < 0)
        throw InputError(Tr::tr("--host takes c or cpp."));
    if (options.file.endsWith(".accesses", Qt::CaseInsensitive) || !(options.save + options.element).isEmpty())
        throw InputError(Tr::tr("--host lists the calls of an experiment. It neither makes nor reads a recording."));
    const Job job = options.builtJob(invocation);
    const HostProgram program = describeHostProgram(invocation.session, job, invocation.control);
    const QString text = listHostCalls(program, job.device, language == 0 ? HostLanguage::C : HostLanguage::Cpp).text;
    invocation.report.add({Status::Ok, program.findings});
    invocation.report.json["host"] = text;
    invocation.report.lines = {text};
}

AccessRecording recordingFor(Invocation &invocation, const InsideOptions &options)
{
    RecordOptions how;
    how.groups = options.groups.isEmpty() ? 0 : integerOption("--groups", options.groups, 1, RecordOptions::mostGroups);
    for (const QString &group : options.wanted)
        how.wanted.append(integerOption("--group", group, 0, std::numeric_limits<qint64>::max()));
    invocation.willWrite(options.save, accessFiles());
    if (options.file.endsWith(".accesses", Qt::CaseInsensitive)) {
        const QStringList changes =
            QStringList{options.kernel, options.global, options.local, options.options, options.groups} +
            options.parameters + options.arguments + options.wanted;
        if (!changes.join(QString()).isEmpty())
            throw InputError(Tr::tr("%1 is already recorded, so its launch cannot be changed.").arg(options.file));
        invocation.willRead({options.file});
        return loadAccesses(options.file);
    }
    const Job job = options.builtJob(invocation);
    // A recording holds the lines that ran, and the values that they read.
    const QStringList outside = options.save.isEmpty() || options.includeOutside
                                    ? QStringList()
                                    : inputsOutside(job.experiment, {}, job.device);
    if (!outside.isEmpty())
        refuseOutsideFiles(outside);
    Invocation::showProgress(Tr::tr("Recording…"));
    return recordAccesses(invocation.session, job, invocation.control, how);
}

void lookInside(Invocation &invocation, const InsideOptions &options)
{
    if (!options.host.isEmpty())
        return reportHostCalls(invocation, options);
    const MemoryModel model{static_cast<int>(integerOption("--warp", options.warp, 1, 1024)),
                            static_cast<int>(integerOption("--segment", options.segment, 4, 1024)),
                            static_cast<int>(integerOption("--banks", options.banks, 1, 1024))};
    AccessRecording recording = recordingFor(invocation, options);
    Report &report = invocation.report;
    report.add({Status::Ok, recording.findings});
    report.json["accesses"] = recording.accessCount();
    report.json["groups"] = recording.groupCount();
    report.json["all_groups"] = recording.allGroups;
    reportLaunches(report, recording, options.steps);
    reportCosts(report, recording, model);
    if (options.noSource)
        recording.dropSourceTexts();
    if (!options.save.isEmpty()) {
        saveAccesses(options.save, recording);
        report.say(Tr::tr("Saved %1").arg(options.save));
    }
    if (!options.element.isEmpty())
        reportElement(report, recording, options.element);
}

} // namespace

QList<Command> insideCommands()
{
    auto options = std::make_shared<InsideOptions>();
    QJsonObject keys = buildKeys();
    for (const QString &key : QStringList{"launches", "lines", "element"})
        keys[key] = QJsonArray();
    for (const QString &key : QStringList{"accesses", "groups", "all_groups", "model", "counts", "host"})
        keys[key] = QJsonValue();
    QList<Command::Option> list = options->forRunning();
    list[0].help = Tr::tr("A kernel (.cl), an experiment (.clwb) or a recording (.accesses)");
    // A recording is one plain run, and its results are not compared.
    list.removeIf([](const Command::Option &option) {
        return QStringList{"--repeat", "--expect", "--memory", "--queues"}.contains(option.name);
    });
    list += QList<Command::Option>{
        {"--groups", "N", Tr::tr("How many work-groups of each launch to record"), &options->groups},
        {"--group", "NUMBER", Tr::tr("A work-group to include, numbered along x first"), &options->wanted},
        {"--steps", {}, Tr::tr("List every step, and with --json every access"), &options->steps},
        {"--element", "NAME=INDEX", Tr::tr("List who wrote and read this element"), &options->element},
        {"--warp", "N", Tr::tr("Work-items per warp in the model; by default 32"), &options->warp},
        {"--segment", "BYTES", Tr::tr("Bytes per transaction in the model; by default 32"), &options->segment},
        {"--banks", "N", Tr::tr("Local memory banks in the model; by default 32"), &options->banks},
        {"--save", "PATH", Tr::tr("Save the recording, as NAME.accesses"), &options->save},
        {"--no-source", {}, Tr::tr("Leave the kernel's text out of the saved recording"), &options->noSource},
        includeOutsideOption(&options->includeOutside),
        {"--host", "c|cpp", Tr::tr("Record nothing, and list the experiment's host calls"), &options->host}};
    return {{"inside", Tr::tr("Record which work-item touches which element, and model what that costs"), list, keys,
             [options](Invocation &invocation) { lookInside(invocation, *options); }}};
}

} // namespace clwb::cli
