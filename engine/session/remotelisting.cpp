// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/session/remotelisting.h"

#include "engine/session/remote.h"

#include <future>

namespace clwb {
namespace {

struct RemoteSuggested {
    QString host;
    CLWB_FINDING("remote-suggested", Note, host)
    CLWB_WORDING(Findings::tr("A remote device is used only if you name its host."),
                 Findings::tr("For the best device of {host}, add: --device @{host}"))
};

QList<Finding> asWarnings(QList<Finding> findings)
{
    for (Finding &finding : findings)
        finding.severity = std::max(finding.severity, Severity::Warning);
    return findings;
}

} // namespace

DeviceList listSavedHosts(const WorkerSpec &local, const Control &control)
{
    QList<RemoteHost> hosts;
    DeviceList all;
    all.outcome.findings = asWarnings(attempt([&] { hosts = savedHosts(); }).findings);
    std::vector<std::future<DeviceList>> lists;
    for (const RemoteHost &remote : std::as_const(hosts)) {
        lists.push_back(
            std::async(std::launch::async, [&] { return Session(local).devicesOn(remote.host, {control.stop}); }));
    }
    for (std::future<DeviceList> &future : lists) {
        const DeviceList list = future.get();
        all.platforms += list.platforms;
        all.outcome.findings += asWarnings(list.outcome.findings);
    }
    return all;
}

DeviceList withRemoteDevices(DeviceList local, const DeviceList &remote)
{
    if (local.outcome.status != Status::Cancelled && !remote.devices().isEmpty())
        local.outcome = {Status::Ok, asWarnings(local.outcome.findings)};
    local.outcome.findings += remote.outcome.findings;
    local.platforms += remote.platforms;
    return local;
}

QList<Finding> suggestSavedHost()
{
    QList<RemoteHost> hosts;
    if (!attempt([&] { hosts = savedHosts(); }).ok() || hosts.isEmpty())
        return {};
    return {RemoteSuggested{hosts[0].host}};
}

} // namespace clwb
