// SPDX-License-Identifier: GPL-3.0-or-later
// The Linux loader, and the variables that steer it.
#include "engine/diagnosis/machine/casebook.h"
#include "engine/diagnosis/machine/commands.h"

#include <QRegularExpression>

namespace clwb {
namespace {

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
    Suspicion &found =
        book.add("loader-shadowed").with("loader", file).with("system", *system).harmless(evidence.loader.hasOpenCl2);
    if (evidence.loader.hasOpenCl2)
        return;
    found.as("old");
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
    Suspicion &found = book.add(changes.isEmpty() ? "loader-conda" : "env-vendors-override");
    found.with("devices", toCbor(names)).with("vendors", facts.vendors).with("system", facts.systemVendors);
    found.with("loader", evidence.loader.file)
        .with("variable", toCbor(changes.keys()))
        .harmless(book.somethingWorks && !hidesGpu);
    if (changes.isEmpty())
        changes["OCL_ICD_VENDORS"] = facts.systemVendors;
    // Trying it would cost a second deadline, and would only swap one fault for another.
    if (!dangerous)
        found.curedBy(changes);
}

} // namespace

void checkLoader(Casebook &book)
{
    const Evidence &evidence = book.evidence;
    if (evidence.hasLoader()) {
        checkShadowing(book);
        return;
    }
    book.add("loader-missing")
        .as("doctor")
        .with("reason", evidence.loader.loadError)
        .command(commands::install(*evidence.onLinux, commands::Package::Loader));
}

void checkVariables(Casebook &book)
{
    const Evidence &evidence = book.evidence;
    checkHiddenDrivers(book);
    for (const Registration &driver : evidence.drivers) {
        if (driver.origin == Registration::Origin::Ignored) {
            const QString path = commands::newIcdPath(*evidence.onLinux, driver.library);
            book.add("env-filenames-ignored", driver).command(commands::writeIcd(path, driver.library));
        }
    }
    const QString name = "OCL_ICD_DEFAULT_PLATFORM";
    constexpr int invalidPlatform = -32;
    if (evidence.isOclIcd && evidence.variables.contains(name) &&
        evidence.together.nullPlatformCode == invalidPlatform) {
        book.add("env-default-platform")
            .with("value", evidence.variables[name])
            .with("count", evidence.together.platforms.size())
            .curedBy({{name, {}}});
    }
}

} // namespace clwb
