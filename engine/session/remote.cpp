// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/session/remote.h"

#include "engine/base/inputerror.h"
#include "engine/base/paths.h"
#include "engine/base/storedfile.h"
#include "engine/session/workerfailures.h"

#include <QRegularExpression>
#include <QSysInfo>

namespace clwb {
namespace {

constexpr int remotesVersion = 1;

QString remotesPath()
{
    return userDataFolder() + "/remotes.json";
}

void writeHosts(const QList<RemoteHost> &hosts)
{
    writeStoredFile(remotesPath(), remotesVersion, {{"hosts", toCbor(hosts)}});
}

} // namespace

void RemoteHost::validate() const
{
    // Nothing that ssh would take for an option, or that a ProxyCommand's shell would act on.
    static const QRegularExpression destination(R"(\A(?:\w[\w.@-]{0,99}@)?\w[\w.:-]{0,252}\z)");
    static const QRegularExpression unusable(R"([\x00-\x1f=]|^-)");
    if (!destination.match(host).hasMatch()) {
        throw InputError(Tr::tr("“%1” is not a host, such as lab or anna@gpu.example.org. Ports and other options go "
                                "into ~/.ssh/config.")
                             .arg(host));
    }
    if (worker.contains(unusable))
        throw InputError(Tr::tr("“%1” is not the path of a program.").arg(worker));
}

QList<RemoteHost> savedHosts()
{
    return fromCbor<QList<RemoteHost>>(readStoredList(remotesPath(), remotesVersion, "hosts"));
}

void saveHost(const RemoteHost &remote)
{
    remote.validate();
    const StoredFileLock lock(remotesPath());
    QList<RemoteHost> hosts = savedHosts();
    const auto known = std::ranges::find(hosts, remote.host, &RemoteHost::host);
    (known == hosts.end() ? hosts.emplace_back() : *known) = remote;
    writeHosts(hosts);
}

void forgetHost(const QString &host)
{
    const StoredFileLock lock(remotesPath());
    QList<RemoteHost> hosts = savedHosts();
    if (hosts.removeIf([&](const RemoteHost &remote) { return remote.host == host; }) == 0)
        throw InputError(Tr::tr("“%1” is not among the remote hosts.").arg(host));
    writeHosts(hosts);
}

RemoteHost hostNamed(const QString &host)
{
    const QList<RemoteHost> hosts = savedHosts();
    const auto known = std::ranges::find(hosts, host, &RemoteHost::host);
    return known == hosts.end() ? RemoteHost{host} : *known;
}

DeviceAddress DeviceAddress::parse(const QString &text)
{
    // The "@" of "CPU @ 3.20GHz" is part of a name. What follows a slash picks a sub-device.
    static const QRegularExpression address(R"(^([^@]*)@([^\s/]+)(/[\d/]+)?$)");
    const QRegularExpressionMatch match = address.match(text.trimmed());
    if (!match.hasMatch())
        return {text.trimmed()};
    return {match.captured(1) + match.captured(3), match.captured(2)};
}

QString remoteHostOf(const Device &device)
{
    return DeviceAddress::parse(device.id).host;
}

QString idInWorker(const Device &device)
{
    return device.driver.isEmpty() ? DeviceAddress::parse(device.id).device : device.idInDriver;
}

DeviceIdentity identityOf(const Device &device)
{
    const QString host = remoteHostOf(device);
    return {host.isEmpty() ? QSysInfo::machineHostName() : host, device.name,
            device.property("CL_DRIVER_VERSION").toString()};
}

bool isLinkFailure(const Outcome &outcome)
{
    const Finding cause = outcome.findings.value(0);
    return !outcome.ok() && (cause.is<RemoteNoSsh>() || cause.is<RemoteUnreachable>() || cause.is<RemoteNoWorker>() ||
                             cause.is<RemoteLinkLost>() || cause.is<RemoteWrapped>() || cause.is<RemoteNoDevice>());
}

} // namespace clwb
