// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/cluster/commands.h"
#include "engine/base/tr.h"
#include "engine/session/remote.h"

namespace clwb::cli {
namespace {

void reportHosts(Report &report)
{
    report.json["hosts"] = toCbor(savedHosts()).toJsonValue();
}

void addHost(Invocation &invocation, const RemoteHost &remote)
{
    Report &report = invocation.report;
    saveHost(remote);
    reportHosts(report);
    const DeviceList list = invocation.session.devicesOn(remote.host, invocation.control);
    report.add(list.outcome);
    report.json["platforms"] = cli::toJson(list.platforms);
    if (!list.outcome.ok()) {
        report.say(Tr::tr("%1 was added, but cannot be used yet. To undo: clwb remote remove %1").arg(remote.host));
        return;
    }
    report.say(Tr::tr("%1 was added. Use its best device with --device @%1, or one of these:").arg(remote.host));
    for (const Device &device : list.devices())
        report.say("  " + device.id + "  " + device.name);
}

void listHosts(Invocation &invocation)
{
    reportHosts(invocation.report);
    const QList<RemoteHost> hosts = savedHosts();
    for (const RemoteHost &remote : hosts)
        invocation.report.say(QString(remote.host + "  " + remote.worker).trimmed());
    if (hosts.isEmpty())
        invocation.report.say(Tr::tr("There is no remote host. Add one with clwb remote add HOST."));
}

} // namespace

QList<Command> remoteCommands()
{
    auto remote = std::make_shared<RemoteHost>();
    const Command::Option host = {
        "HOST", {}, Tr::tr("The host name, as you would give it to ssh"), &remote->host, true};
    const QJsonObject keys = {{"hosts", QJsonArray()}};
    return {{"remote add",
             Tr::tr("Add another machine's devices, through ssh"),
             {host,
              {"--worker", "PATH", Tr::tr("The path of clwb-worker on that host, if it is not on the PATH"),
               &remote->worker}},
             {{"hosts", QJsonArray()}, {"platforms", QJsonArray()}},
             [remote](Invocation &invocation) { addHost(invocation, *remote); }},
            {"remote remove",
             Tr::tr("Remove a machine that was added"),
             {host},
             keys,
             [remote](Invocation &invocation) {
                 forgetHost(remote->host);
                 reportHosts(invocation.report);
                 invocation.report.say(Tr::tr("%1 was removed.").arg(remote->host));
             }},
            {"remote list", Tr::tr("List the machines that were added"), {}, keys, listHosts}};
}

} // namespace clwb::cli
