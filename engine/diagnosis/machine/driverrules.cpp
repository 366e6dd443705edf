// SPDX-License-Identifier: GPL-3.0-or-later
// On any system: what a driver does once it is loaded, alone and with the others.
#include "engine/diagnosis/errorcodes.h"
#include "engine/diagnosis/machine/casebook.h"
#include "engine/diagnosis/machine/commands.h"

namespace clwb {
namespace {

QString lastLine(const Probe &probe)
{
    return probe.chatter.trimmed().section(u'\n', -1);
}

/// Whether the machine has a GPU that this driver is meant for.
bool hasItsHardware(const Evidence &evidence, const Registration &driver)
{
    const QString vendor = QString::fromLatin1(driver.mentions("nvidia") || driver.mentions("nvopencl") ? "nvidia"
                                               : driver.mentions("amdocl")                              ? "amd"
                                               : driver.mentions("igdrcl")                              ? "intel"
                                                                                                        : "");
    return (evidence.onLinux && std::ranges::count(evidence.onLinux->cards, vendor, &GraphicsCard::vendor) > 0) ||
           (evidence.onWindows &&
            std::ranges::count(evidence.onWindows->adapters, vendor, &DisplayAdapter::vendor) > 0);
}

void checkAlone(Casebook &book, const Registration &driver)
{
    const Probe &probe = driver.probe;
    if (probe.died()) {
        Suspicion &found = book.add(probe.ending == Status::Crashed ? "driver-crash" : "driver-hang", driver);
        found.as(probe.diedListing() ? "listing" : "trial").with("how", probe.how).with("text", lastLine(probe));
        found.with("link", static_cast<int>(probe.reached)).command(commands::setAside(driver));
        if (probe.diedListing())
            found.fatal();
        else if (probe.ending == Status::TimedOut)
            found.likely();
        return;
    }
    constexpr int deviceNotFound = -1;
    if (probe.devicesCode != 0 && probe.devicesCode != deviceNotFound) {
        book.add("driver-no-hardware", driver)
            .as("error")
            .with("code", probe.devicesCode)
            .with("name", errorName(probe.devicesCode))
            .likely();
    } else if (probe.isDriver && probe.devices().isEmpty()) {
        const bool present = hasItsHardware(book.evidence, driver);
        book.add("driver-no-hardware", driver)
            .as(present ? "present" : "absent")
            .likely()
            .harmless(book.somethingWorks && !present);
    }
    for (const Device &device : probe.devices()) {
        const DeviceTrial trial = probe.trialOf(device);
        if (trial.works)
            continue;
        Suspicion &found =
            book.add("device-fails", driver).with("device", device.name).with("link", static_cast<int>(trial.reached));
        found.with("call", trial.call)
            .with("code", trial.code)
            .with("name", errorName(trial.code))
            .with("log", trial.log);
        if (trial.reached == Link::Result)
            found.as("result");
    }
}

void checkTogether(Casebook &book)
{
    const Evidence &evidence = book.evidence;
    QList<Registration> survivors = evidence.drivers;
    survivors.removeIf([&](const Registration &driver) {
        return !driver.isLoaded() || !driver.probe.isDriver || driver.probe.diedListing();
    });
    QStringList libraries;
    QMap<QString, QList<Registration>> byLlvm;
    for (const Registration &driver : survivors) {
        libraries.append(driver.library);
        if (!driver.probe.llvm.isEmpty())
            byLlvm[driver.probe.llvm].append(driver);
    }
    const auto sharing =
        std::ranges::find_if(byLlvm, [](const QList<Registration> &users) { return users.size() > 1; });
    const bool clash = evidence.together.chatter.contains("registered more than once");
    const bool sortCrash = !clash && evidence.isOclIcd && evidence.loader.loaderVersion == "2.3.3" &&
                           survivors.size() > 1 && evidence.together.ending == Status::Crashed;
    const char *other = evidence.together.ending == Status::Crashed ? "driver-crash" : "driver-hang";
    Suspicion &found = book.add(clash ? "llvm-clash" : sortCrash ? "loader-sort-crash" : other).fatal();
    if (clash && sharing != byLlvm.end()) {
        survivors = *sharing;
        libraries = {survivors.first().library, survivors.last().library};
    }
    found.with("libraries", toCbor(libraries))
        .with("how", evidence.together.how)
        .with("text", lastLine(evidence.together));
    // The one to do without has no device, or else did not come with the system.
    std::ranges::stable_sort(survivors, {}, [](const Registration &driver) {
        return std::pair(driver.probe.devices().isEmpty(), !driver.file.startsWith("/usr/lib"));
    });
    if (sortCrash)
        found.likely().curedBy({{"OCL_ICD_PLATFORM_SORT", "none"}});
    else if (survivors.size() > 1)
        found.command(commands::setAside(survivors.last()));
    if (!clash && !sortCrash)
        found.as("together").likely();
}

} // namespace

void checkDrivers(Casebook &book)
{
    for (const Registration &driver : book.evidence.drivers) {
        if (!driver.isLoaded())
            continue;
        const bool repeated =
            !driver.file.isEmpty() && std::ranges::find_if(book.evidence.drivers, [&](const Registration &other) {
                                          return other.isLoaded() && other.file == driver.file;
                                      })->source != driver.source;
        if (!repeated && !book.explains(driver))
            checkAlone(book, driver);
    }
    if (book.evidence.together.died())
        checkTogether(book);
}

} // namespace clwb
