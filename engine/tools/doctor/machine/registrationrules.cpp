// SPDX-License-Identifier: GPL-3.0-or-later
// Linux: from an .icd file to a loaded library.
#include "engine/tools/doctor/machine/casebook.h"
#include "engine/tools/doctor/machine/commands.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct IcdNone {
    QString vendors;
    CLWB_FINDING("icd-none", Error, vendors)
    CLWB_CASE(
        asDoctor, "doctor", Findings::tr("No driver is registered: there is no .icd file in “{vendors}”."),
        Findings::tr("Install or register your GPU's OpenCL driver, or PoCL to run on the CPU."),
        Findings::tr("The loader and the headers are not a driver. Without a driver, clGetPlatformIDs returns -1001."))
    CLWB_CASE(
        asInstalled, "installed", Findings::tr("No driver is registered: there is no .icd file in “{vendors}”."),
        Findings::tr(
            "A working driver is already installed. Another finding explains why the loader does not find it."),
        Findings::tr("The loader and the headers are not a driver. Without a driver, clGetPlatformIDs returns -1001."))
};

struct IcdUnregistered {
    QString device, library;
    CLWB_FINDING("icd-unregistered", Error, device, library)
    CLWB_WORDING(Findings::tr("{library} is installed and offers {device}, but no .icd file names it."),
                 Findings::tr("Register it. In a container, a newer container toolkit may do that by itself."),
                 Findings::tr("The loader finds drivers only through .icd files, so programs do not see this one."))
};

struct MaliUnregistered {
    QString device, library;
    CLWB_FINDING("mali-setup", Error, device, library)
    CLWB_WORDING(Findings::tr("{library} is installed and offers {device}, but no .icd file names it."),
                 Findings::tr("Register it."),
                 Findings::tr("Packages of Arm's library often leave the registration out."))
};

struct IcdWrongName {
    QString vendors, source, library;
    CLWB_FINDING("icd-wrong-name", Error, vendors, source, library)
    CLWB_WORDING(Findings::tr("{source} names the driver {library}, but the loader does not read it."),
                 Findings::tr("Register the driver under a name and in a place that the loader reads."),
                 Findings::tr("The loader reads only files in {vendors} whose names end in .icd, in lower case."))
};

struct IcdUnreadable {
    QString reason, target, source;
    CLWB_FINDING("icd-unreadable", Error, reason, target, source)
    CLWB_WORDING(Findings::tr("{source} cannot be read: {reason}."), Findings::tr("Make it readable by all users."),
                 Findings::tr("The loader skips it silently, so the driver may work only for root."))
    CLWB_CASE(asLink, "link", Findings::tr("{source} is a link to {target}, which does not exist."),
              Findings::tr("Install that driver again, or remove the link."),
              Findings::tr("The loader skips it silently. The driver was probably removed."))
};

struct IcdEmpty {
    QString source;
    CLWB_FINDING("icd-empty", Error, source)
    CLWB_WORDING(Findings::tr("{source} names no library."),
                 Findings::tr("Remove it, or write the name of the driver's library into it."),
                 Findings::tr("This loader skips it. Programs that use Khronos' loader hang on it."))
    CLWB_CASE(
        asKhronos, "khronos", Findings::tr("{source} names no library."),
        Findings::tr("Remove it, or write the name of the driver's library into it."),
        Findings::tr(
            "Khronos' loader treats the empty name as the program itself, and programs hang at their first call."))
};

struct IcdStrayBytes {
    QString read, source, library;
    CLWB_FINDING("icd-stray-bytes", Error, read, source, library)
    CLWB_WORDING(Findings::tr("The loader reads {source} as “{read}”, where {library} was meant."),
                 Findings::tr("Rewrite the file with only the library's name and one line feed."),
                 Findings::tr("Loaders do not trim the text. A carriage return, a space, a byte order mark or a "
                              "comment becomes part of the name."))
};

struct IcdDuplicate {
    QString other, source, library;
    CLWB_FINDING("icd-duplicate", Error, other, source, library)
    CLWB_WORDING(Findings::tr("{source} and {other} name the same driver, {library}."),
                 Findings::tr("Keep one of the two."),
                 Findings::tr("This loader lists its platform and devices twice."))
};

struct IcdLibraryMissing {
    QString source, library;
    CLWB_FINDING("icd-library-missing/doctor", Error, source, library)
    CLWB_WORDING(Findings::tr("{source} names {library}, which does not exist on the linker's path."),
                 Findings::tr("Install the driver again, or correct the name and run ldconfig. If the driver is no "
                              "longer needed, move the file out of the folder."),
                 Findings::tr("The loader skips it silently. The driver was removed or moved."))
};

struct IcdDependencyMissing {
    QString dependency, library;
    CLWB_FINDING("icd-dependency-missing", Error, dependency, library)
    CLWB_WORDING(Findings::tr("The driver {library} needs {dependency}, which cannot be found."),
                 Findings::tr("Find the package that has this file, and install it."),
                 Findings::tr("The driver is only partly installed, and the loader skips it silently."))
};

struct IcdSymbolMissing {
    QString symbol, library;
    CLWB_FINDING("icd-symbol-missing", Error, symbol, library)
    CLWB_WORDING(Findings::tr("The driver {library} needs {symbol}, which none of its libraries has."),
                 Findings::tr("Install the driver and its libraries again, as one set."),
                 Findings::tr("They are from different releases. Khronos' loader skips such a driver. With ocl-icd a "
                              "program ends with “symbol lookup error” once the driver calls it."))
};

struct IcdWrongArch {
    QString theirs, ours, source, library;
    CLWB_FINDING("icd-wrong-arch", Error, theirs, ours, source, library)
    CLWB_WORDING(Findings::tr("{source} names {library}, which is built for {theirs}. This program is for {ours}."),
                 Findings::tr("Install the driver for this architecture. If no program needs the other one, move its "
                              "file out of the folder."),
                 Findings::tr("A program can load only drivers of its own architecture, and skips the others."))
};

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
        book.add(IcdUnreadable{.target = driver.linkTarget}.asLink(), driver)
            .command("sudo rm " + commands::quoted(driver.source));
    } else if (!driver.readError.isEmpty()) {
        book.add(IcdUnreadable{driver.readError}, driver).command("sudo chmod a+rX " + commands::quoted(driver.source));
    } else if (driver.library.isEmpty()) {
        Suspicion &found = book.add(hangs ? IcdEmpty{}.asKhronos() : IcdEmpty{}, driver)
                               .command("sudo rm " + commands::quoted(driver.source));
        if (hangs)
            found.fatal();
    } else if (driver.asRead != driver.library) {
        book.add(IcdStrayBytes{escaped(driver.asRead)}, driver)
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
        Suspicion &found = book.add(IcdSymbolMissing{match.captured(1) + match.captured(2)}, driver);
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
        book.add(IcdWrongArch{driver.architecture, book.evidence.architecture}, driver)
            .command(commands::setAside(driver))
            .harmless(hasTwin);
    } else if (!error.isEmpty() && driver.file.isEmpty()) {
        book.add(IcdLibraryMissing{}, driver).command(commands::setAside(driver));
    } else if (error.contains("No such file") && named != driver.library && named.section(u'/', -1) != driver.library) {
        book.add(IcdDependencyMissing{named}, driver).command(commands::findPackageWith(facts, named));
    } else if (!error.isEmpty()) {
        book.add(IcdNotADriver{error}.asDamaged(), driver).command(commands::reinstallOwnerOf(facts, driver.file));
    } else if (!driver.probe.isDriver && !driver.probe.died()) {
        Suspicion &found = book.add(IcdNotADriver{}, driver).command(commands::setAside(driver));
        if (book.evidence.breaksLoader(driver))
            found.fatal().finding.reword(IcdNotADriver{}.asKhronos());
    } else if (book.evidence.hasLoader() && !driver.probe.platforms.isEmpty() && !driver.probe.died() &&
               !book.evidence.offers(driver)) {
        book.add(IcdNotADriver{}.asRefused(), driver).likely().command(commands::reinstallOwnerOf(facts, driver.file));
    }
}

void checkUnread(Casebook &book, const Registration &driver)
{
    const LinuxFacts &facts = *book.evidence.onLinux;
    if (driver.origin == Origin::Misnamed) {
        const QString name = driver.source.section(u'/', -1);
        const QString right = facts.vendors + u'/' + name.left(name.indexOf(".icd", 0, Qt::CaseInsensitive)) + ".icd";
        book.add(IcdWrongName{facts.vendors}, driver).command(commands::writeIcd(right, driver.library));
    } else if (driver.origin == Origin::Unregistered && !driver.probe.devices().isEmpty()) {
        const QString device = driver.probe.devices()[0].name;
        book.add(driver.mentions("mali") ? Finding(MaliUnregistered{device}) : IcdUnregistered{device}, driver)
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
    Suspicion &found = book.add(IcdNone{facts.vendors}.asDoctor());
    // With a driver already on the disk, another finding has the better command.
    if (std::ranges::all_of(book.evidence.drivers,
                            [](const Registration &driver) { return driver.probe.devices().isEmpty(); }))
        found.command(commands::install(facts, package));
    else
        found.finding.reword(IcdNone{}.asInstalled());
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
                book.add(IcdDuplicate{firstSource[driver.file]}, driver).command(commands::setAside(driver));
            firstSource.insert(driver.file, firstSource.value(driver.file, driver.source));
        }
    }
}

} // namespace clwb
