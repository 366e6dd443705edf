// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/chain.h"

#include "engine/base/tr.h"

#include <QSet>

namespace clwb {
namespace {

/// Where it breaks for all of the driver's devices alike.
std::optional<Link> breakOfDriver(const Evidence &evidence, const Registration &driver)
{
    const Probe &probe = driver.probe;
    if (!evidence.hasLoader())
        return Link::Loader;
    if (!driver.isLoaded())
        return Link::Registration;
    if (!probe.loadError.isEmpty() && !evidence.offers(driver))
        return Link::Library;
    if (probe.diedListing() || probe.devices().isEmpty())
        return probe.reached;
    return evidence.offers(driver) ? std::nullopt : std::optional(Link::Platform);
}

bool onlyNoted(const Registration &driver, QList<Finding> findings)
{
    findings.removeIf([&](const Finding &finding) { return finding.as<AboutDriver>().library != driver.library; });
    return !findings.isEmpty() && std::ranges::count(findings, Severity::Note, &Finding::severity) == findings.size();
}

} // namespace

QList<Chain> chainsOf(const Evidence &evidence, const QList<Finding> &findings)
{
    QList<Chain> chains;
    QSet<QString> drawn;
    for (const Registration &driver : evidence.drivers) {
        const QList<Device> devices = driver.probe.devices();
        const bool bystander = driver.origin != Registration::Origin::Read && devices.isEmpty();
        if (bystander || (driver.isLoaded() && !driver.file.isEmpty() && drawn.contains(driver.file)))
            continue;
        if (driver.isLoaded())
            drawn.insert(driver.file);
        const QString name =
            QString(driver.library.isEmpty() ? driver.source : driver.library).replace(u'\\', u'/').section(u'/', -1);
        const std::optional<Link> broken = breakOfDriver(evidence, driver);
        if (devices.isEmpty())
            chains.append({name, {}, broken, onlyNoted(driver, findings)});
        for (const Device &device : devices) {
            const DeviceTrial trial = driver.probe.trialOf(device);
            chains.append(
                {name, device.name, broken || trial.works ? broken : trial.reached, onlyNoted(driver, findings)});
        }
    }
    if (chains.isEmpty())
        chains.append({{}, {}, evidence.hasLoader() ? Link::Registration : Link::Loader});
    if (evidence.together.died())
        chains.append({Tr::tr("all drivers together"), {}, Link::Platform});
    return chains;
}

QString describe(Link link)
{
    const QStringList texts = {Tr::tr("Loader"), Tr::tr("Registration"), Tr::tr("Library"), Tr::tr("Platform"),
                               Tr::tr("Device"), Tr::tr("Context"),      Tr::tr("Queue"),   Tr::tr("Build"),
                               Tr::tr("Launch"), Tr::tr("Result")};
    return texts.value(static_cast<int>(link));
}

const Listed<FieldForm>
    linkForm({"link", [](const QCborValue &link, const QCborMap &) { return describe(fromCbor<Link>(link)); }});

QString linkName(Link link)
{
    static const QStringList names = {"loader",  "registration", "library", "platform", "device",
                                      "context", "queue",        "build",   "launch",   "result"};
    return names.value(static_cast<int>(link));
}

QString titleOf(const Chain &chain)
{
    return !chain.device.isEmpty() ? chain.device : !chain.driver.isEmpty() ? chain.driver : Tr::tr("no driver");
}

} // namespace clwb
