// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/evidence.h"

#include <QRegularExpression>
#include <QSet>

namespace clwb {

bool Registration::mentions(const char *part) const
{
    // Not the folders: a user's own may be named anything.
    static const QRegularExpression separator(R"([/\\])");
    QStringList names = {library.section(separator, -1), file.section(separator, -1)};
    for (const Platform &platform : probe.platforms)
        names.append(platform.name);
    return names.join(u'\n').contains(QLatin1StringView(part), Qt::CaseInsensitive);
}

bool Evidence::breaksLoader(const Registration &driver) const
{
    if (driver.origin != Registration::Origin::Read || !driver.readError.isEmpty())
        return false;
    // Khronos' loader calls itself, and waits for its own start to end.
    const bool namesLoader =
        driver.asRead.isEmpty() || (driver.isLoaded() && !driver.probe.isDriver && driver.mentions("libOpenCL.so"));
    const bool skipped = !isOclIcd && !driver.probe.loadError.isEmpty();
    return (driver.isLoaded() && driver.probe.diedListing() && !skipped) || (onLinux && !isOclIcd && namesLoader);
}

bool Evidence::loaderIsBroken() const
{
    return together.died() ||
           std::ranges::any_of(drivers, [this](const Registration &driver) { return breaksLoader(driver); });
}

bool Evidence::offers(const Registration &driver) const
{
    if (!hasLoader() || !driver.isLoaded() || driver.probe.diedListing() || driver.probe.platforms.isEmpty())
        return false;
    return loaderIsBroken() ||
           std::ranges::count(together.platforms, driver.probe.platforms[0].name, &Platform::name) > 0;
}

QList<Platform> Evidence::platforms() const
{
    if (!loaderIsBroken())
        return together.platforms;
    QList<Platform> all;
    QSet<QString> seen;
    for (const Registration &driver : drivers) {
        if (!offers(driver) || seen.contains(driver.file))
            continue;
        seen.insert(driver.file);
        for (Platform platform : driver.probe.platforms) {
            for (Device &device : platform.devices) {
                device.driver = driver.library;
                device.idInDriver =
                    std::exchange(device.id, QString("%1:%2").arg(all.size()).arg(device.id.section(u':', 1)));
            }
            all.append(platform);
        }
    }
    return all;
}

QList<Platform> Evidence::workingPlatforms() const
{
    // The loader numbers platforms its own way, so a device is known by its names and its place on its platform.
    const auto keyOf = [](const Device &device) {
        return QStringList{device.platform, device.name, device.id.section(u':', 1)};
    };
    QList<QStringList> working;
    for (const Registration &driver : drivers) {
        for (const Device &device : offers(driver) ? driver.probe.devices() : QList<Device>()) {
            if (driver.probe.trialOf(device).works)
                working.append(keyOf(device));
        }
    }
    QList<Platform> result = platforms();
    for (Platform &platform : result)
        platform.devices.removeIf([&](const Device &device) { return !working.contains(keyOf(device)); });
    result.removeIf([](const Platform &platform) { return platform.devices.isEmpty(); });
    return result;
}

} // namespace clwb
