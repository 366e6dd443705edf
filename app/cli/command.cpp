// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "engine/base/inputerror.h"
#include "engine/base/printable.h"
#include "engine/session/remote.h"
#include "engine/session/remotelisting.h"
#include "engine/tools/doctor/listing.h"

#include <QDir>

#include <cstdio>

namespace clwb::cli {

Device Invocation::device()
{
    const bool remote = !DeviceAddress::parse(wantedDevice).host.isEmpty();
    DeviceList local = remote ? DeviceList() : listDevices(session, control);
    if (local.outcome.status == Status::NoDevice)
        local.outcome.findings += suggestSavedHost();
    m_devices = local.devices();
    Device chosen = session.chooseDevice(local, wantedDevice, control);
    report.json["device"] = QJsonObject{{"id", chosen.id}, {"name", chosen.name}, {"type", chosen.type}};
    report.say(Tr::tr("Device %1: %2").arg(chosen.id, chosen.name));
    return chosen;
}

Job Invocation::jobFor(const Experiment &experiment)
{
    Job job{experiment, device()};
    job.otherDevices = m_devices;
    return job;
}

void Invocation::willRead(const QStringList &paths)
{
    m_inputs.add(paths);
    for (const auto &[path, kind] : std::as_const(m_outputs))
        checkOutput(path, kind);
}

void Invocation::willWrite(const QString &path, const FileKind &kind)
{
    if (path.isEmpty())
        return;
    const QFileInfo folder(QFileInfo(path).absolutePath());
    if (!QFileInfo::exists(path) && !(folder.isDir() && folder.isWritable()))
        throw InputError(Tr::tr("Cannot write %1: its folder does not exist, or is read-only.").arg(path));
    if (m_outputFiles.contains(path))
        throw InputError(Tr::tr("%1 is given for two outputs. Give each its own file.").arg(path));
    checkOutput(path, kind);
    m_outputs.append({path, kind});
    m_outputFiles.insert(path);
}

void Invocation::showProgress(const QString &text)
{
    if (Terminal::showsProgress())
        Terminal::write(Terminal::Errors, "\r\033[K" + printable(text).toUtf8());
}

qint64 integerOption(const QString &option, const QString &text, qint64 least, qint64 most)
{
    const qint64 value = withPlace(option, [&] { return evaluateInteger(text, {}); });
    if (value < least || value > most)
        throw InputError(Tr::tr("%1 takes a number from %2 to %3.").arg(option).arg(least).arg(most));
    return value;
}

double numberOption(const QString &option, const QString &text, double least, double most)
{
    const double value = withPlace(option, [&] { return toDouble(evaluate(text, {})); });
    if (qIsNaN(value) || value < least || value > most)
        throw InputError(Tr::tr("%1 takes a number from %2 to %3.").arg(option).arg(least).arg(most));
    return value;
}

std::pair<QString, QString> assignmentOption(const QString &option, const QString &text)
{
    const QString name = text.section(u'=', 0, 0).trimmed();
    const QString value = text.section(u'=', 1).trimmed();
    if (name.isEmpty() || value.isEmpty())
        throw InputError(Tr::tr("%1 takes NAME=VALUE, not “%2”.").arg(option, text));
    return {name, value};
}

Command::Option includeOutsideOption(bool *given)
{
    return {"--include-outside", {}, Tr::tr("Allow files from outside the experiment's folder to be included"), given};
}

Command::Option coldCacheOption(bool *given)
{
    return {"--cold-cache", {}, Tr::tr("Empty the device's caches before each repeat"), given};
}

} // namespace clwb::cli
