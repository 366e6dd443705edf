// SPDX-License-Identifier: GPL-3.0-or-later
// Linux: from an .icd file to a loaded library.
#include "engine/diagnosis/machine/casebook.h"
#include "engine/diagnosis/machine/commands.h"

#include <QRegularExpression>

namespace clwb {
namespace {

using Origin = Registration::Origin;

/// Makes what is wrong with a name visible.
QString escaped(const QString &text)
{
    return text.left(200)
        .replace(QChar(0xFEFF), "<BOM>")
        .replace(u'\r', "<CR>")
        .replace(u'\n', "<LF>")
        .replace(u'\t', "<TAB>")
        .replace(QChar(0), "<NUL>");
}

/// True if the loader does not get the library's name from it.
bool checkFile(Casebook &book, const Registration &driver)
{
    const bool hangs = book.evidence.breaksLoader(driver);
    if (!driver.linkTarget.isEmpty()) {
        book.add("icd-unreadable", driver)
            .as("link")
            .with("target", driver.linkTarget)
            .command("sudo rm " + commands::quoted(driver.source));
    } else if (!driver.readError.isEmpty()) {
        book.add("icd-unreadable", driver)
            .with("reason", driver.readError)
            .command("sudo chmod a+rX " + commands::quoted(driver.source));
    } else if (driver.library.isEmpty()) {
        Suspicion &found = book.add("icd-empty", driver).command("sudo rm " + commands::quoted(driver.source));
        if (hangs)
            found.as("khronos").fatal();
    } else if (driver.asRead != driver.library) {
        book.add("icd-stray-bytes", driver)
            .with("read", escaped(driver.asRead))
            .command(commands::writeIcd(driver.source, driver.library));
    }
    return !driver.isLoaded();
}

void checkLibrary(Casebook &book, const Registration &driver)
{
    static const QRegularExpression symbol(R"(undefined symbol: ([^\s,]+)|version [`']([^']+)' not found)");
    const LinuxFacts &facts = *book.evidence.onLinux;
    const QString &error = driver.probe.loadError;
    const QString named = error.section(": ", 0, 0);
    if (const QRegularExpressionMatch match = symbol.match(error); match.hasMatch()) {
        Suspicion &found = book.add("icd-symbol-missing", driver).with("symbol", match.captured(1) + match.captured(2));
        found.command(commands::reinstallOwnerOf(facts, driver.file))
            .harmless(book.evidence.isOclIcd && driver.probe.workingCount() > 0);
        if (book.evidence.breaksLoader(driver))
            found.fatal();
    } else if (!driver.architecture.isEmpty() && !error.isEmpty()) {
        // Distributions register the 32-bit driver beside the 64-bit one, and each program skips the other.
        const bool hasTwin = std::ranges::any_of(book.evidence.drivers, [&](const Registration &other) {
            static const QRegularExpression bitness("32|64");
            const auto stem = [](const QString &name) {
                return name.section(u'/', -1).section(".so", 0, 0).remove(bitness);
            };
            return book.evidence.offers(other) && stem(other.library) == stem(driver.library);
        });
        book.add("icd-wrong-arch", driver)
            .with("theirs", driver.architecture)
            .with("ours", book.evidence.architecture)
            .command(commands::setAside(driver))
            .harmless(hasTwin);
    } else if (!error.isEmpty() && driver.file.isEmpty()) {
        book.add("icd-library-missing", driver).as("doctor").command(commands::setAside(driver));
    } else if (error.contains("No such file") && named != driver.library && named.section(u'/', -1) != driver.library) {
        book.add("icd-dependency-missing", driver)
            .with("dependency", named)
            .command(commands::findPackageWith(facts, named));
    } else if (!error.isEmpty()) {
        book.add("icd-not-a-driver", driver)
            .as("damaged")
            .with("reason", error)
            .command(commands::reinstallOwnerOf(facts, driver.file));
    } else if (!driver.probe.isDriver && !driver.probe.died()) {
        Suspicion &found = book.add("icd-not-a-driver", driver).command(commands::setAside(driver));
        if (book.evidence.breaksLoader(driver))
            found.as("khronos").fatal();
    } else if (book.evidence.hasLoader() && !driver.probe.platforms.isEmpty() && !driver.probe.died() &&
               !book.evidence.offers(driver)) {
        book.add("icd-not-a-driver", driver)
            .as("refused")
            .likely()
            .command(commands::reinstallOwnerOf(facts, driver.file));
    }
}

void checkUnread(Casebook &book, const Registration &driver)
{
    const LinuxFacts &facts = *book.evidence.onLinux;
    if (driver.origin == Origin::Misnamed) {
        const QString name = driver.source.section(u'/', -1);
        const QString right = facts.vendors + u'/' + name.left(name.indexOf(".icd", 0, Qt::CaseInsensitive)) + ".icd";
        book.add("icd-wrong-name", driver)
            .with("vendors", facts.vendors)
            .command(commands::writeIcd(right, driver.library));
    } else if (driver.origin == Origin::Unregistered && !driver.probe.devices().isEmpty()) {
        book.add(driver.mentions("mali") ? "mali-setup" : "icd-unregistered", driver)
            .with("device", driver.probe.devices()[0].name)
            .command(commands::writeIcd(commands::newIcdPath(facts, driver.library), driver.library))
            .harmless(book.somethingWorks);
    }
}

void reportNoRegistration(Casebook &book)
{
    const LinuxFacts &facts = *book.evidence.onLinux;
    const auto hasCard = [&](const QString &vendor) {
        return std::ranges::count(facts.cards, vendor, &GraphicsCard::vendor) > 0;
    };
    using commands::Package;
    const Package package = hasCard("intel") ? Package::IntelRuntime : hasCard("amd") ? Package::Mesa : Package::Pocl;
    Suspicion &found = book.add("icd-none").as("doctor").with("vendors", facts.vendors);
    // With a driver already on the disk, another finding has the better command.
    if (std::ranges::all_of(book.evidence.drivers,
                            [](const Registration &driver) { return driver.probe.devices().isEmpty(); }))
        found.command(commands::install(facts, package));
    else
        found.as("installed");
}

} // namespace

void checkRegistrations(Casebook &book)
{
    const Evidence &evidence = book.evidence;
    if (std::ranges::count(evidence.drivers, Origin::Read, &Registration::origin) == 0)
        reportNoRegistration(book);
    QMap<QString, QString> firstSource;
    for (const Registration &driver : evidence.drivers) {
        if (driver.origin != Origin::Read) {
            checkUnread(book, driver);
        } else if (!checkFile(book, driver)) {
            if (driver.file.isEmpty() || !firstSource.contains(driver.file))
                checkLibrary(book, driver);
            else if (evidence.isOclIcd) // Khronos' loader merges them.
                book.add("icd-duplicate", driver)
                    .with("other", firstSource[driver.file])
                    .command(commands::setAside(driver));
            firstSource.insert(driver.file, firstSource.value(driver.file, driver.source));
        }
    }
}

} // namespace clwb
