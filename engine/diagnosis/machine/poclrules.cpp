// SPDX-License-Identifier: GPL-3.0-or-later
// PoCL on Linux.
#include "engine/diagnosis/machine/casebook.h"
#include "engine/diagnosis/machine/commands.h"

namespace clwb {
namespace {

void checkEmptyPocl(Casebook &book, const Registration &driver, const QString &spareCache)
{
    const Evidence &evidence = book.evidence;
    const LinuxFacts &facts = *evidence.onLinux;
    if (!facts.poclCacheExists) {
        book.add("pocl-cache-uncreatable", driver)
            .with("cache", facts.poclCache)
            .curedBy({{"POCL_CACHE_DIR", spareCache}}, driver.library);
    }
    if (evidence.variables.contains("POCL_DEVICES")) {
        book.add("pocl-devices-filter", driver)
            .with("value", evidence.variables["POCL_DEVICES"])
            .likely()
            .curedBy({{"POCL_DEVICES", {}}}, driver.library);
    }
    if (facts.poclWithoutPlugins.contains(driver.file)) {
        Suspicion &found = book.add("pocl-plugins-missing", driver).with("folder", driver.file.section(u'/', 0, -2));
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
            book.add("pocl-cache-readonly", driver)
                .with("cache", facts.poclCache)
                .curedBy({{"POCL_CACHE_DIR", spareCache}}, driver.library);
        } else if (probe.reached == Link::Launch &&
                   (facts.linker.isEmpty() || probe.chatter.contains("linking", Qt::CaseInsensitive))) {
            Suspicion &found = book.add("pocl-linker-missing", driver);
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
