// SPDX-License-Identifier: GPL-3.0-or-later
// The Linux loader, and the variables that steer it.
#include "engine/tools/doctor/machine/casebook.h"
#include "engine/tools/doctor/machine/commands.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct LoaderAbsent {
    QString reason;
    CLWB_FINDING("loader-missing/doctor", Error, reason)
    CLWB_WORDING(Findings::tr("The OpenCL loader, libOpenCL.so.1, cannot be opened: {reason}"),
                 Findings::tr("Install your distribution's loader."),
                 Findings::tr("Every OpenCL program goes through the loader, and none will start without it."))
};

struct LoaderShadowed {
    QString loader, system;
    CLWB_FINDING("loader-shadowed", Error, loader, system)
    CLWB_WORDING(Findings::tr("Programs get the loader {loader}, not the system's {system}."),
                 Findings::tr("No action is needed, unless two programs list different devices."),
                 Findings::tr("A toolkit has installed its own loader. It works, but may read different environment "
                              "variables from the system's loader."))
    CLWB_CASE(asOld, "old",
              Findings::tr("Programs get the loader {loader}, which lacks OpenCL 2.0, and not the system's {system}."),
              Findings::tr("Put the system's loader first."),
              Findings::tr("Programs built against a newer loader stop with “version OPENCL_2.0 not found”."))
};

struct LoaderConda {
    QString loader, vendors, system;
    QStringList devices;
    CLWB_FINDING("loader-conda", Error, loader, vendors, system, devices)
    CLWB_WORDING(
        Findings::tr("The loader {loader} reads {vendors}, and so misses the drivers in {system}: {devices}."),
        Findings::tr("Point it at the system's folder. In a conda environment, installing ocl-icd-system does that "
                     "permanently."),
        Findings::tr("A loader from conda, or from another private installation, has a folder of its own. Programs "
                     "that use it lack devices that clinfo shows."))
};

struct LoaderNoLinkName {
    CLWB_FINDING("loader-dev-missing", Note)
    CLWB_WORDING(Findings::tr("There is no libOpenCL.so, so a program cannot be linked with -lOpenCL."),
                 Findings::tr("To build programs of your own, install the loader's development files."),
                 Findings::tr("Programs that are built already need only libOpenCL.so.1, which is there."))
};

struct EnvVendorsOverride {
    QStringList variable;
    QString vendors, system;
    QStringList devices;
    CLWB_FINDING("env-vendors-override", Error, variable, vendors, system, devices)
    CLWB_WORDING(
        Findings::tr("{variable} makes the loader read “{vendors}”, which hides the drivers in {system}: {devices}."),
        Findings::tr("Unset it, or link the system's .icd files into that folder."),
        Findings::tr("The variable replaces the system's folder; it does not add to it."))
};

struct EnvFilenamesIgnored {
    QString library;
    CLWB_FINDING("env-filenames-ignored", Error, library)
    CLWB_WORDING(
        Findings::tr(
            "OCL_ICD_FILENAMES names {library}, but this loader is ocl-icd, which does not read that variable."),
        Findings::tr("Register the driver with an .icd file, which both loaders read."),
        Findings::tr("Only programs that use Khronos' loader see this driver."))
};

struct EnvDefaultPlatform {
    QString value;
    qint64 count = 0;
    CLWB_FINDING("env-default-platform", Error, value, count)
    CLWB_WORDING(
        Findings::tr("OCL_ICD_DEFAULT_PLATFORM is “{value}”, which is not a valid platform number. Platforms: {count}, "
                     "counted from 0."),
        Findings::tr("Unset it."),
        Findings::tr("The loader has no default platform. Programs that pass a null platform get -32 or crash."))
};

bool isSystemLibrary(const QString &path)
{
    static const QRegularExpression folder(R"(^(/usr)?/lib(64|32)?(/[\w]+-linux-\w+)?/[^/]+$)");
    return path.contains(folder);
}

void checkShadowing(Casebook &book)
{
    const Evidence &evidence = book.evidence;
    const QString &file = evidence.loader.file;
    const auto system = std::ranges::find_if(evidence.onLinux->loaders, isSystemLibrary);
    const QString conda = evidence.variables.value("CONDA_PREFIX");
    if (isSystemLibrary(file) || system == evidence.onLinux->loaders.end() ||
        (!conda.isEmpty() && file.startsWith(conda)))
        return;
    Suspicion &found = book.add(LoaderShadowed{file, *system}).harmless(evidence.loader.hasOpenCl2);
    if (evidence.loader.hasOpenCl2)
        return;
    found.finding.reword(LoaderShadowed{}.asOld());
    QStringList path = evidence.variables.value("LD_LIBRARY_PATH").split(u':', Qt::SkipEmptyParts);
    static const QRegularExpression closingSlashes("/+$");
    const QString folder = file.section(u'/', 0, -2);
    if (path.removeIf([&](QString entry) { return entry.remove(closingSlashes) == folder; }) > 0)
        found.curedBy({{"LD_LIBRARY_PATH", path.join(u':')}});
    else
        found.curedBy({{"LD_PRELOAD", *system}});
}

void checkHiddenDrivers(Casebook &book)
{
    const Evidence &evidence = book.evidence;
    const LinuxFacts &facts = *evidence.onLinux;
    QStringList names;
    bool hidesGpu = false;
    bool dangerous = false;
    for (const Registration &driver : evidence.drivers) {
        if (driver.origin != Registration::Origin::Hidden)
            continue;
        dangerous = dangerous || driver.probe.diedListing();
        for (const Device &device : driver.probe.devices()) {
            names.append(device.name);
            hidesGpu = hidesGpu || (device.type == "gpu" && !device.isSimulator());
        }
    }
    if (names.isEmpty())
        return;
    QMap<QString, QString> changes;
    for (const QString &name : QStringList{"OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH"}) {
        if (evidence.variables.contains(name) && (evidence.isOclIcd || name == "OCL_ICD_VENDORS"))
            changes[name] = QString();
    }
    Suspicion &found = book.add(
        changes.isEmpty() ? Finding(LoaderConda{evidence.loader.file, facts.vendors, facts.systemVendors, names})
                          : EnvVendorsOverride{changes.keys(), facts.vendors, facts.systemVendors, names});
    found.harmless(book.somethingWorks && !hidesGpu);
    if (changes.isEmpty())
        changes["OCL_ICD_VENDORS"] = facts.systemVendors + u'/'; // ROCm's loader needs the slash.
    // Trying it would cost a second deadline, and would only swap one fault for another.
    if (!dangerous)
        found.curedBy(changes);
}

void checkCondaLoader(Casebook &book)
{
    const LinuxFacts &facts = *book.evidence.onLinux;
    const QList<Device> devices = book.evidence.together.devices();
    const auto missedBy = [&](const Probe &probe) {
        QList<Device> missed = devices;
        missed.removeIf([&](const Device &device) {
            return std::ranges::count(probe.devices(), device.platform, &Device::platform) > 0;
        });
        return missed;
    };
    const QList<Device> missed =
        facts.withCondaLoader.file.isEmpty() ? QList<Device>() : missedBy(facts.withCondaLoader);
    if (missed.isEmpty())
        return;
    QStringList names;
    std::ranges::transform(missed, std::back_inserter(names), &Device::name);
    const bool hidesGpu =
        std::ranges::any_of(missed, [](const Device &device) { return device.type == "gpu" && !device.isSimulator(); });
    book.add(LoaderConda{facts.condaLoader, facts.condaVendors, facts.systemVendors, names})
        .command(commands::changeVariables({{"OCL_ICD_VENDORS", facts.systemVendors + u'/'}}))
        .with({.helped = missedBy(facts.withCondaCure).isEmpty()})
        .harmless(!facts.withCondaLoader.devices().isEmpty() && !hidesGpu);
}

} // namespace

void checkLoader(Casebook &book)
{
    const Evidence &evidence = book.evidence;
    if (evidence.hasLoader()) {
        checkShadowing(book);
        checkCondaLoader(book);
        if (evidence.onLinux->lacksLinkName)
            book.add(LoaderNoLinkName{})
                .harmless()
                .command(commands::install(*evidence.onLinux, commands::Package::LoaderFiles));
        return;
    }
    book.add(LoaderAbsent{evidence.loader.loadError})
        .command(commands::install(*evidence.onLinux, commands::Package::Loader));
}

void checkVariables(Casebook &book)
{
    const Evidence &evidence = book.evidence;
    checkHiddenDrivers(book);
    for (const Registration &driver : evidence.drivers) {
        if (driver.origin == Registration::Origin::Ignored) {
            const QString path = commands::newIcdPath(*evidence.onLinux, driver.library);
            book.add(EnvFilenamesIgnored{}, driver).command(commands::writeIcd(path, driver.library));
        }
    }
    const QString name = "OCL_ICD_DEFAULT_PLATFORM";
    constexpr int invalidPlatform = -32;
    if (evidence.isOclIcd && evidence.variables.contains(name) &&
        evidence.together.nullPlatformCode == invalidPlatform) {
        book.add(EnvDefaultPlatform{evidence.variables[name], evidence.together.platforms.size()})
            .curedBy({{name, {}}});
    }
}

} // namespace clwb
