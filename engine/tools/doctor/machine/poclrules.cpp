// SPDX-License-Identifier: GPL-3.0-or-later
// PoCL on Linux.
#include "engine/tools/doctor/machine/casebook.h"
#include "engine/tools/doctor/machine/commands.h"

namespace clwb {
namespace {

struct PoclCacheUncreatable {
    QString cache;
    CLWB_FINDING("pocl-cache-uncreatable", Error, cache)
    CLWB_WORDING(Findings::tr("PoCL offers no device, and its cache folder {cache} cannot be made."),
                 Findings::tr("Give it a folder that you can write to."),
                 Findings::tr("PoCL needs to write files to compile, so it offers no device without a cache folder."))
};

struct PoclCacheReadonly {
    QString cache;
    CLWB_FINDING("pocl-cache-readonly", Error, cache)
    CLWB_WORDING(Findings::tr("PoCL cannot build, and its cache folder {cache} cannot be written to."),
                 Findings::tr("Give it a folder that you can write to."),
                 Findings::tr("Even valid source gives -11, with nothing in the log."))
};

struct PoclDevicesFilter {
    QString value;
    CLWB_FINDING("pocl-devices-filter", Error, value)
    CLWB_WORDING(Findings::tr("PoCL offers no device, and POCL_DEVICES is “{value}”."), Findings::tr("Unset it."),
                 Findings::tr("The variable lists the devices that PoCL may offer. Their names differ between "
                              "releases: pthread up to 3.1, and cpu since."))
};

struct PoclPluginsMissing {
    QString folder;
    CLWB_FINDING("pocl-plugins-missing", Error, folder)
    CLWB_WORDING(Findings::tr("PoCL offers no device, and there is no pocl/libpocl-devices-*.so in {folder}."),
                 Findings::tr("Install all of PoCL, and register the library at its installed path."),
                 Findings::tr("The library was copied without the plug-ins that hold its devices."))
};

struct PoclLinkerMissing {
    CLWB_FINDING("pocl-linker-missing", Error)
    CLWB_WORDING(Findings::tr("PoCL builds a kernel, but cannot link it at its first launch."),
                 Findings::tr("Install binutils, and keep ld on the PATH."),
                 Findings::tr("PoCL runs the system's linker, and aborts the program if there is none."))
};

void checkEmptyPocl(Casebook &book, const Registration &driver, const QString &spareCache)
{
    const Evidence &evidence = book.evidence;
    const LinuxFacts &facts = *evidence.onLinux;
    if (!facts.poclCacheExists) {
        book.add(PoclCacheUncreatable{facts.poclCache}, driver)
            .curedBy({{"POCL_CACHE_DIR", spareCache}}, driver.library);
    }
    if (evidence.variables.contains("POCL_DEVICES")) {
        book.add(PoclDevicesFilter{evidence.variables["POCL_DEVICES"]}, driver)
            .likely()
            .curedBy({{"POCL_DEVICES", {}}}, driver.library);
    }
    if (facts.poclWithoutPlugins.contains(driver.file)) {
        Suspicion &found = book.add(PoclPluginsMissing{driver.file.section(u'/', 0, -2)}, driver);
        found.likely().command(commands::install(facts, commands::Package::Pocl));
    }
}

} // namespace

void checkPocl(Casebook &book)
{
    const LinuxFacts &facts = *book.evidence.onLinux;
    const QString spareCache = "/tmp/pocl-cache-" + book.evidence.user;
    for (const Registration &driver : book.evidence.drivers) {
        const Probe &probe = driver.probe;
        if (!driver.isLoaded() || !driver.mentions("pocl") || probe.platforms.isEmpty() || book.explains(driver))
            continue;
        if (probe.devices().isEmpty()) {
            checkEmptyPocl(book, driver, spareCache);
        } else if (probe.reached == Link::Build && !facts.poclCacheWritable) {
            book.add(PoclCacheReadonly{facts.poclCache}, driver)
                .curedBy({{"POCL_CACHE_DIR", spareCache}}, driver.library);
        } else if (probe.reached == Link::Launch &&
                   (facts.linker.isEmpty() || probe.chatter.contains("linking", Qt::CaseInsensitive))) {
            Suspicion &found = book.add(PoclLinkerMissing{}, driver);
            if (facts.linkerElsewhere.isEmpty()) {
                found.command(commands::install(facts, commands::Package::Binutils));
            } else {
                const QStringList path = {book.evidence.variables.value("PATH"),
                                          facts.linkerElsewhere.section(u'/', 0, -2)};
                found.curedBy({{"PATH", path[0].isEmpty() ? path[1] : path.join(u':')}}, driver.library);
            }
            if (!facts.linker.isEmpty())
                found.likely();
        }
    }
}

} // namespace clwb
