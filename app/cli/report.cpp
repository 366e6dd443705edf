// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/report.h"

#include "app/cli/terminal.h"
#include "engine/base/findingtext.h"
#include "engine/base/printable.h"
#include "engine/base/tr.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"

#include <QDir>
#include <QJsonDocument>

namespace clwb::cli {
namespace {

QJsonValue knownOrNull(int position)
{
    return position > 0 ? QJsonValue(position) : QJsonValue();
}

/// "file:line:column: ", as editors expect it.
QString placeOf(const QString &file, int line, int column = 0)
{
    if (line <= 0)
        return {};
    const QString relative = QDir::current().relativeFilePath(file);
    QString place = (relative.startsWith("..") ? file : relative) + QString(":%1:").arg(line);
    if (column > 0)
        place += QString("%1:").arg(column);
    return place + u' ';
}

QJsonObject toJson(const Finding &finding)
{
    const FindingText text = describe(finding);
    QJsonObject object = {
        {"id", finding.id}, {"severity", severityName(finding.severity)}, {"message", text.message}, {"fix", text.fix}};
    if (!text.meaning.isEmpty())
        object["meaning"] = text.meaning;
    const auto assessment = finding.as<Assessment>();
    if (!assessment.certainty.isEmpty())
        object["certainty"] = assessment.certainty;
    if (assessment.helped)
        object["helped"] = *assessment.helped;
    if (!text.command.isEmpty()) {
        object["command"] = text.command;
        object["fix"] = QString(text.fix + u'\n' + text.command);
    }
    if (finding.line > 0) {
        object["file"] = finding.file;
        object["line"] = finding.line;
    }
    return object;
}

QJsonObject toJson(const KernelArgument &argument)
{
    static const QStringList kinds = {"value",   "global",  "constant", "local",
                                      "image2d", "image3d", "sampler",  "unsupported"};
    // A struct with arrays in it has thousands.
    constexpr qsizetype mostFields = 64;
    QJsonArray fields;
    for (const Component &component : argument.type.components.mid(0, argument.type.opaque ? 0 : mostFields)) {
        if (!component.name.isEmpty())
            fields.append(QJsonObject{
                {"name", component.name}, {"type", scalarName(component.scalar)}, {"offset", component.offset}});
    }
    return {{"name", argument.name},
            {"type", argument.typeName},
            {"kind", kinds.value(static_cast<int>(argument.kind))},
            {"read_only", argument.readOnly},
            {"size", argument.type.size > 0 ? QJsonValue(argument.type.size) : QJsonValue()},
            {"components", argument.type.components.size()},
            {"fields", fields}};
}

QJsonObject toJson(const QList<Property> &properties)
{
    QJsonObject object;
    for (const Property &property : properties)
        object[property.name] = property.value.toJsonValue();
    return object;
}

} // namespace

QJsonArray toJson(const QList<Finding> &findings)
{
    QJsonArray array;
    for (const Finding &finding : findings)
        array.append(toJson(finding));
    return array;
}

QJsonArray toJson(const QList<Platform> &platforms, const std::optional<QString> &best)
{
    QJsonArray array;
    for (const Platform &platform : platforms) {
        QJsonArray devices;
        for (const Device &device : platform.devices) {
            QJsonObject object = {{"id", device.id},
                                  {"name", device.name},
                                  {"type", device.type},
                                  {"properties", toJson(device.properties)}};
            if (best)
                object["default"] = device.id == *best;
            devices.append(object);
        }
        array.append(
            QJsonObject{{"name", platform.name}, {"properties", toJson(platform.properties)}, {"devices", devices}});
    }
    return array;
}

void Report::add(const Outcome &part)
{
    // A check and the run after it both bring the warnings of the build.
    for (const Finding &finding : part.findings) {
        if (std::ranges::none_of(outcome.findings,
                                 [&](const Finding &known) { return toCbor(known) == toCbor(finding); }))
            outcome.findings.append(finding);
    }
    if (outcome.ok() || (outcome.status == Status::CheckIncomplete && !part.ok()))
        outcome.status = part.status;
}

int Report::finish(bool asJson)
{
    for (const Finding &finding : outcome.findings.mid(findingsShown)) {
        const FindingText text = describe(finding);
        say(placeOf(finding.file, finding.line) +
            QString("%1: %2 [%3]").arg(describe(finding.severity), text.message, finding.id));
        if (!text.fix.isEmpty())
            say("  " + text.fix);
        if (!text.command.isEmpty())
            say("    " + text.command);
    }
    if (outcome.status == Status::Cancelled)
        say(describe(outcome.status));
    json["status"] = statusName(outcome.status);
    json["findings"] = toJson(outcome.findings);

    const QByteArray text = asJson ? QJsonDocument(json).toJson() : printable(lines.join(u'\n')).toUtf8() + '\n';
    const bool toErrors = outputIsData || (!asJson && outcome.status == Status::BadInput);
    Terminal::write(toErrors ? Terminal::Errors : Terminal::Output, text);
    return outcome.ok() ? 0 : outcome.status == Status::BadInput ? 2 : 1;
}

QJsonObject buildKeys()
{
    return {{"log", ""}, {"diagnostics", QJsonArray()}, {"kernels", QJsonArray()}};
}

void reportBuild(Report &report, const BuildResult &build)
{
    QJsonArray diagnostics;
    for (const Diagnostic &diagnostic : build.diagnostics) {
        diagnostics.append(QJsonObject{{"severity", severityName(diagnostic.severity)},
                                       {"file", diagnostic.file.isEmpty() ? QJsonValue() : diagnostic.file},
                                       {"line", knownOrNull(diagnostic.line)},
                                       {"column", knownOrNull(diagnostic.column)},
                                       {"message", diagnostic.message}});
        report.say(placeOf(diagnostic.file, diagnostic.line, diagnostic.column) + describe(diagnostic.severity) + ": " +
                   diagnostic.message);
    }
    if (build.diagnostics.isEmpty() && !build.log.trimmed().isEmpty())
        report.say(build.log.trimmed());

    QJsonArray kernels;
    for (const KernelInfo &kernel : build.kernels) {
        QJsonArray arguments;
        for (const KernelArgument &argument : kernel.arguments)
            arguments.append(toJson(argument));
        kernels.append(QJsonObject{{"name", kernel.name},
                                   {"arguments", arguments},
                                   {"max_group_size", kernel.maxGroupSize},
                                   {"local_bytes", kernel.localBytes}});
    }
    report.json["log"] = build.log;
    report.json["diagnostics"] = diagnostics;
    report.json["kernels"] = kernels;
}

QJsonObject toJson(const Samples &samples)
{
    QJsonArray values;
    for (const qint64 value : samples.values)
        values.append(value);
    const auto figure = [&](double ns) { return samples.isEmpty() ? QJsonValue() : QJsonValue(qRound64(ns)); };
    return {{"median", figure(samples.median())},
            {"min", figure(samples.min())},
            {"max", figure(samples.max())},
            {"spread", figure(samples.spread())},
            {"samples", values}};
}

QJsonArray toJson(const QList<LaunchShape> &launches)
{
    QJsonArray array;
    for (const LaunchShape &launch : launches) {
        array.append(
            QJsonObject{{"kernel", launch.kernel},
                        {"global", toCbor(launch.global).toJsonValue()},
                        {"local", launch.local.isEmpty() ? QJsonValue() : toCbor(launch.local).toJsonValue()}});
    }
    return array;
}

void reportSetup(Report &report, const RunRecord &record)
{
    QStringList guessed;
    for (const Guess &guess : record.guessed)
        guessed.append(guess.name);
    guessed.removeDuplicates();
    QJsonArray files;
    for (const FileRead &file : record.filesRead) {
        files.append(QJsonObject{
            {"buffer", file.buffer},
            {"path", file.path},
            {"format", file.format},
            {"expected", file.isExpected},
            {"type", file.shape.type.name},
            {"count", file.shape.count},
            {"shape",
             toCbor(file.shape.extent.isEmpty() ? QList{file.shape.count} : file.shape.extent).toJsonValue()}});
    }
    report.json["launches"] = toJson(record.launches);
    report.json["guessed"] = QJsonArray::fromStringList(guessed);
    report.json["files_read"] = files;
    for (const QString &line : describeSetup(record))
        report.say("  " + line);
}

void reportTiming(Report &report, const RunRecord &record)
{
    const Timing timing = timingOf(record);
    report.json["verdict"] = verdictName(record.verdict);
    report.json["kernel_ns"] = toJson(timing.kernel);
    report.json["enqueue_ns"] = toJson(timing.enqueue);
    report.json["write_ns"] = toJson(timing.write);
    report.json["read_ns"] = toJson(timing.read);
    report.json["total_ns"] = toJson(timing.total);
    report.say(summarise(record, timing));
    for (const StageTiming &stage : timing.stages) {
        const QString amount =
            stage.kind == CommandKind::Kernel ? Tr::tr("launches: %1").arg(stage.commands) : formatBytes(stage.bytes);
        report.say(QString("  %1 %2 %3")
                       .arg((describe(stage.kind) + u' ' + stage.label).leftJustified(28),
                            formatSamples(stage.ns).leftJustified(18), amount));
    }
    if (!timing.enqueue.isEmpty()) {
        report.say("  " + Tr::tr("The enqueue calls took %1 by the host's clock. That is not the kernel's time.")
                              .arg(formatSamples(timing.enqueue)));
    }
}

} // namespace clwb::cli
