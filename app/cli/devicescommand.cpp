// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "engine/base/tr.h"
#include "engine/model/statistics/units.h"
#include "engine/session/remote.h"
#include "engine/session/remotelisting.h"
#include "engine/tools/doctor/listing.h"

namespace clwb::cli {
namespace {

void sayProperties(Report &report, const QList<Property> &properties, const QString &indent)
{
    for (const Property &property : properties)
        report.say(indent + property.name.leftJustified(52) + u' ' + formatProperty(property));
}

void listDevices(Invocation &invocation, bool withProperties)
{
    Report &report = invocation.report;
    Session &session = invocation.session;
    const Control &control = invocation.control;
    const QString host = DeviceAddress::parse(invocation.wantedDevice).host;
    const DeviceList list =
        host.isEmpty() ? withRemoteDevices(listDevices(session, control), listSavedHosts(session.spec(), control))
                       : session.devicesOn(host, control);
    Device best;
    const Outcome choice = list.outcome.ok()
                               ? attempt([&] { best = session.chooseDevice(list, invocation.wantedDevice, control); })
                               : list.outcome;
    if (list.outcome.ok())
        report.add(list.outcome);
    // A list of devices that are not fit to be the default is still a list.
    const bool allRemote = std::ranges::count(list.devices(), QString(), remoteHostOf) == 0;
    if (list.outcome.ok() && invocation.wantedDevice.isEmpty() && choice.status == Status::NoDevice)
        report.add({Status::Ok, allRemote ? suggestSavedHost() : choice.findings});
    else
        report.add(choice);

    for (const Platform &platform : list.platforms) {
        report.say(platform.name);
        if (withProperties)
            sayProperties(report, platform.properties, "  ");
        for (const Device &device : platform.devices) {
            const QString line = Tr::tr("%1  %2  (%3; compute units: %4; memory: %5)")
                                     .arg(device.id, device.name, device.type,
                                          QString::number(device.number("CL_DEVICE_MAX_COMPUTE_UNITS")),
                                          formatBytes(device.number("CL_DEVICE_GLOBAL_MEM_SIZE")));
            report.say("  " + (device.id == best.id ? Tr::tr("%1  the default").arg(line) : line));
            if (withProperties)
                sayProperties(report, device.properties, "    ");
        }
    }
    report.json["platforms"] = toJson(list.platforms, best.id);
}

} // namespace

Command devicesCommand()
{
    auto withProperties = std::make_shared<bool>(false);
    return {"devices",
            Tr::tr("List the OpenCL platforms and devices"),
            {{"--all", {}, Tr::tr("Show every property"), withProperties.get()}},
            {{"platforms", QJsonArray()}},
            [withProperties](Invocation &invocation) { listDevices(invocation, *withProperties); }};
}

} // namespace clwb::cli
