// SPDX-License-Identifier: GPL-3.0-or-later
// On any system: what a driver does once it is loaded, alone and with the others.
#include "engine/model/errors/errorcodes.h"
#include "engine/source/buildfaults.h"
#include "engine/tools/doctor/machine/casebook.h"
#include "engine/tools/doctor/machine/commands.h"

namespace clwb {
namespace {

struct DriverCrashesAlone {
    QString how;
    Link link{};
    QString text, source, library;
    CLWB_FINDING("driver-crash", Error, how, link, text, source, library)
    CLWB_CASE(
        asListing, "listing",
        Findings::tr("The driver {library}, named by {source}, crashed ({how}) at the step “{link:link}”. {text}"),
        Findings::tr("Update the driver, or disable it. CL Workbench continues with the other drivers."),
        Findings::tr("Every driver is loaded during a program's first call, so this one crashes every OpenCL program, "
                     "including clinfo."))
    CLWB_CASE(
        asTrial, "trial",
        Findings::tr("The driver {library}, named by {source}, crashed ({how}) at the step “{link:link}”. {text}"),
        Findings::tr("Update the driver, or disable it."),
        Findings::tr("Its devices are listed, but a program that uses one crashes."))
};

struct DriverHangsAlone {
    Link link{};
    QString source, library;
    CLWB_FINDING("driver-hang", Error, link, source, library)
    CLWB_CASE(
        asListing, "listing",
        Findings::tr("The driver {library}, named by {source}, did not answer in time at the step “{link:link}”."),
        Findings::tr("Restart the computer. If that does not help, update the driver or disable it. CL Workbench "
                     "continues with the other drivers."),
        Findings::tr("The driver or its GPU is stuck, and every OpenCL program waits for it, including clinfo."))
    CLWB_CASE(
        asTrial, "trial",
        Findings::tr("The driver {library}, named by {source}, did not answer in time at the step “{link:link}”."),
        Findings::tr("Restart the computer. If that does not help, update the driver or disable it."),
        Findings::tr("Its devices are listed, but a program that uses one hangs. A machine under very heavy load can "
                     "look the same."))
};

struct DriversCrashTogether {
    QString how;
    QStringList libraries;
    QString text;
    CLWB_FINDING("driver-crash/together", Error, how, libraries, text)
    CLWB_WORDING(
        Findings::tr("Each of these drivers works alone, but together they crash ({how}): {libraries}. {text}"),
        Findings::tr("Update them, or disable one that you do not need. CL Workbench loads them one at a time."),
        Findings::tr("Every OpenCL program loads all of them, and crashes."))
};

struct DriversHangTogether {
    QStringList libraries;
    CLWB_FINDING("driver-hang/together", Error, libraries)
    CLWB_WORDING(
        Findings::tr("Each of these drivers works alone, but together they do not answer: {libraries}."),
        Findings::tr("Update them, or disable one that you do not need. CL Workbench loads them one at a time."),
        Findings::tr("Every OpenCL program loads all of them, and hangs."))
};

struct LlvmClash {
    QStringList libraries;
    QString text;
    CLWB_FINDING("llvm-clash", Error, libraries, text)
    CLWB_WORDING(
        Findings::tr("These drivers work alone, but abort when they are loaded together: {libraries}. {text}"),
        Findings::tr("Disable one that you do not need. CL Workbench loads them one at a time."),
        Findings::tr(
            "Both register the same option in an LLVM library that they share, and every OpenCL program aborts."))
};

struct LoaderSortCrash {
    QStringList libraries;
    QString how;
    CLWB_FINDING("loader-sort-crash", Error, libraries, how)
    CLWB_WORDING(Findings::tr("With {libraries} together, ocl-icd 2.3.3 crashes ({how}). Each works alone."),
                 Findings::tr("Update the loader. Until then switch its sorting off, or register one driver only."),
                 Findings::tr("This release sorts the platforms in a way that breaks recent drivers."))
};

struct DriverNoHardware {
    QString name;
    qint64 code = 0;
    QString library;
    CLWB_FINDING("driver-no-hardware", Error, name, code, library)
    CLWB_CASE(asAbsent, "absent", Findings::tr("The driver {library} loads, and offers no device."),
              Findings::tr("If this machine has no hardware for it, nothing is wrong with the driver. Otherwise "
                           "install one that matches the GPU."),
              Findings::tr("The GPU is absent, or too old or too new for this driver."))
    CLWB_CASE(
        asPresent, "present",
        Findings::tr("The driver {library} loads and offers no device, although the machine has a GPU of its vendor."),
        Findings::tr(
            "Install the release of the driver that supports this GPU, and check that its kernel driver is loaded."),
        Findings::tr("The GPU is too old or too new for this driver, or is not passed into this container."))
    CLWB_CASE(
        asError, "error", Findings::tr("The driver {library} loads, but clGetDeviceIDs returns {name} ({code})."),
        Findings::tr("Check that the GPU's kernel driver is loaded, matches this library, and that you have permission "
                     "to use it."),
        Findings::tr(
            "It cannot reach its hardware. Programs that stop at the first error cannot use the other drivers either."))
};

struct DeviceFails {
    QString device;
    Link link{};
    QString call, name;
    qint64 code = 0;
    QString log;
    CLWB_FINDING("device-fails", Error, device, link, call, name, code, log)
    CLWB_WORDING(Findings::tr("{device} fails at the step “{link:link}”: {call} returned {name} ({code}). {log}"),
                 Findings::tr("Close other programs that use the device, and try again. Then update its driver."),
                 Findings::tr("The device is listed, but cannot run even the smallest kernel."))
    CLWB_CASE(asResult, "result", Findings::tr("{device} ran a small kernel and gave the wrong result."),
              Findings::tr("Update its driver, and undo any overclocking."),
              Findings::tr("No result from this device can be trusted."))
};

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
        const auto atItsStage = [&](const auto &death) {
            return probe.diedListing() ? death.asListing() : death.asTrial();
        };
        Suspicion &found = book.add(probe.ending == Status::Crashed
                                        ? atItsStage(DriverCrashesAlone{probe.how, probe.reached, lastLine(probe)})
                                        : atItsStage(DriverHangsAlone{probe.reached}),
                                    driver);
        found.command(commands::setAside(driver));
        if (probe.diedListing())
            found.fatal();
        else if (probe.ending == Status::TimedOut)
            found.likely();
        return;
    }
    constexpr int deviceNotFound = -1;
    if (probe.devicesCode != 0 && probe.devicesCode != deviceNotFound) {
        book.add(DriverNoHardware{errorName(probe.devicesCode), probe.devicesCode}.asError(), driver).likely();
    } else if (probe.isDriver && probe.devices().isEmpty()) {
        const bool present = hasItsHardware(book.evidence, driver);
        book.add(present ? DriverNoHardware{}.asPresent() : DriverNoHardware{}.asAbsent(), driver)
            .likely()
            .harmless(book.somethingWorks && !present);
    }
    for (const Device &device : probe.devices()) {
        const DeviceTrial trial = probe.trialOf(device);
        if (trial.works)
            continue;
        if (const std::optional<Finding> broken = CompilerUnknownCpu::in(trial.log)) {
            book.add(*broken, driver);
            continue;
        }
        const DeviceFails fails{device.name, trial.reached, trial.call, errorName(trial.code), trial.code, trial.log};
        book.add(trial.reached == Link::Result ? fails.asResult() : fails, driver);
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
    if (clash && sharing != byLlvm.end()) {
        survivors = *sharing;
        libraries = {survivors.first().library, survivors.last().library};
    }
    const QString &how = evidence.together.how;
    const QString text = lastLine(evidence.together);
    Suspicion &found =
        book.add(clash                                         ? Finding(LlvmClash{libraries, text})
                 : sortCrash                                   ? Finding(LoaderSortCrash{libraries, how})
                 : evidence.together.ending == Status::Crashed ? Finding(DriversCrashTogether{how, libraries, text})
                                                               : DriversHangTogether{libraries})
            .fatal();
    // The one to do without has no device, or else did not come with the system.
    std::ranges::stable_sort(survivors, {}, [](const Registration &driver) {
        return std::pair(driver.probe.devices().isEmpty(), !driver.file.startsWith("/usr/lib"));
    });
    if (sortCrash)
        found.likely().curedBy({{"OCL_ICD_PLATFORM_SORT", "none"}});
    else if (survivors.size() > 1)
        found.command(commands::setAside(survivors.last()));
    if (!clash && !sortCrash)
        found.likely();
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
