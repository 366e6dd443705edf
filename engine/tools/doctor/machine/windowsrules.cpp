// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/casebook.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct WinLoaderMissing {
    CLWB_FINDING("win-loader-missing", Error)
    CLWB_WORDING(Findings::tr("Windows has no OpenCL.dll."),
                 Findings::tr("Install your GPU's driver from its vendor, or Intel's CPU Runtime for OpenCL. Never "
                              "take the DLL from a download site."),
                 Findings::tr("The loader is installed with a driver, and no OpenCL program starts without it."))
};

struct WinNoDriver {
    CLWB_FINDING("win-no-driver", Error)
    CLWB_WORDING(
        Findings::tr("Neither a display adapter nor the registry names an OpenCL driver."),
        Findings::tr("Install your GPU's driver from its vendor, or Intel's CPU Runtime for OpenCL."),
        Findings::tr("Windows' basic display driver and most virtual machines have no OpenCL, so programs get -1001."))
};

struct WinVendorDisabled {
    QString value;
    CLWB_FINDING("win-vendor-disabled", Error, value)
    CLWB_WORDING(Findings::tr("The registry's Vendors key has {value}, but its data is not the DWORD 0."),
                 Findings::tr("Make it the DWORD 0, in a terminal that runs as administrator."),
                 Findings::tr("The loader skips every other value, so this driver is switched off."))
};

struct WinVendorBadType {
    QString value;
    qint64 hidden = 0;
    CLWB_FINDING("win-vendor-bad-type", Error, value, hidden)
    CLWB_WORDING(
        Findings::tr(
            "The value “{value}” in the registry's Vendors key holds more than four bytes. Values after it: {hidden}."),
        Findings::tr("Delete it, in a terminal that runs as administrator. A driver's entry has the DLL as its name "
                     "and the DWORD 0 as its data."),
        Findings::tr("The loader stops reading at this value, and misses all later drivers."))
};

struct WinDriverDllMissing {
    qint64 code = 0;
    QString source, library;
    CLWB_FINDING("win-driver-dll-missing", Error, code, source, library)
    CLWB_WORDING(
        Findings::tr("{library}, named by {source}, cannot be loaded (error {code})."),
        Findings::tr("Remove the entry, and install the driver again."),
        Findings::tr("The DLL or one that it needs is missing, as when an update has replaced the driver's folder."))
    CLWB_CASE(asBitness, "bitness",
              Findings::tr("{library}, named by {source}, does not match this program: one is 32-bit and the other "
                           "64-bit (error {code})."),
              Findings::tr("Remove the entry, and install the driver again."),
              Findings::tr("32-bit drivers belong under WOW6432Node, and 64-bit ones outside it."))
};

struct WinAdapterKeyMissing {
    QString adapter;
    CLWB_FINDING("win-adapter-key-missing", Error, adapter)
    CLWB_WORDING(
        Findings::tr("{adapter} names no OpenCL driver."),
        Findings::tr("Install the vendor's full driver package. Do not add a Vendors entry by hand: the next update "
                     "would leave it stale."),
        Findings::tr("The GPU works for graphics, but its driver came without OpenCL, as those from Windows Update "
                     "sometimes do."))
};

struct WinWow64Mismatch {
    QString driver;
    qint64 theirs = 0, ours = 0;
    CLWB_FINDING("win-wow64-mismatch", Error, driver, theirs, ours)
    CLWB_WORDING(Findings::tr("{driver} is registered for {theirs}-bit programs only, and this one is {ours}-bit."),
                 Findings::tr("Use a {theirs}-bit build of the program, or install the driver for both."),
                 Findings::tr("32-bit and 64-bit drivers are registered separately."))
};

struct WinRebootPending {
    QString adapter;
    CLWB_FINDING("win-reboot-pending", Error, adapter)
    CLWB_WORDING(Findings::tr("{adapter} is waiting for a restart."), Findings::tr("Restart the computer."),
                 Findings::tr("Until then the loader skips its driver."))
};

struct WinElevatedEnv {
    QString value;
    CLWB_FINDING("win-elevated-env", Error, value)
    CLWB_WORDING(Findings::tr("This program runs as administrator, and OCL_ICD_FILENAMES is “{value}”."),
                 Findings::tr("Run programs as an ordinary user, or register that driver."),
                 Findings::tr("With administrator rights the loader ignores the variable, so the driver is not found."))
};

struct WinStaleLoader {
    QString loader, date;
    CLWB_FINDING("win-stale-loader", Error, loader, date)
    CLWB_WORDING(Findings::tr("The loader in use is {loader}, beside the program, and not Windows' own."),
                 Findings::tr("Remove that copy."),
                 Findings::tr("The program's folder is searched first. An old loader lacks newer functions, and misses "
                              "current GPU drivers."))
    CLWB_CASE(
        asOld, "old", Findings::tr("The loader {loader} dates from {date}."),
        Findings::tr("Update the GPU's driver, which brings a new loader."),
        Findings::tr("Loaders from before October 2017 read only the Vendors key, which current drivers do not use."))
};

struct WinDuplicateDriver {
    QString adapter, current, value;
    CLWB_FINDING("win-duplicate-driver", Error, adapter, current, value)
    CLWB_WORDING(
        Findings::tr("{adapter} names the driver {current}, and the Vendors key names another copy, {value}."),
        Findings::tr("Delete the Vendors entry, in a terminal that runs as administrator."),
        Findings::tr(
            "An old entry has survived an update. The GPU appears twice, and the two copies can crash together."))
};

struct WinOpenclon12 {
    CLWB_FINDING("win-openclon12", Error)
    CLWB_WORDING(Findings::tr("Microsoft's OpenCL compatibility pack is installed."),
                 Findings::tr("Prefer the vendor's own platform. If programs crash, update or remove the pack."),
                 Findings::tr("It adds devices that run OpenCL over Direct3D 12, one of them in software."))
};

struct WinRemoteDesktop {
    CLWB_FINDING("win-remote-desktop", Error)
    CLWB_WORDING(Findings::tr("This is a remote desktop, and no GPU offers OpenCL."),
                 Findings::tr("Update Windows and the GPU's driver, or try at the console or over VNC."),
                 Findings::tr("Older systems give a remote desktop a virtual adapter in place of the GPU."))
};

struct WinNoDesktop {
    CLWB_FINDING("win-no-desktop", Error)
    CLWB_WORDING(Findings::tr("This program runs without a desktop, and no GPU offers OpenCL."),
                 Findings::tr("Try logging on at the console. If it works there, start your programs there."),
                 Findings::tr("Some drivers hide the GPU from services and from logons over SSH."))
};

struct WinTdr {
    qint64 seconds = 0;
    CLWB_FINDING("win-tdr", Error, seconds)
    CLWB_WORDING(
        Findings::tr("Windows resets a GPU whose kernel runs for more than {seconds} s."),
        Findings::tr(
            "Keep each launch well below that. Microsoft reserves the TdrDelay and TdrLevel keys for testing."),
        Findings::tr("The screen blinks, and the program gets -5 or -36."))
};

struct WinHybridGraphics {
    QStringList platforms;
    QString first;
    CLWB_FINDING("win-hybrid-graphics", Error, platforms, first)
    CLWB_WORDING(Findings::tr("GPUs are on several platforms: {platforms}."),
                 Findings::tr("In your own programs, search every platform for a device."),
                 Findings::tr("A program that takes the first platform gets {first}, which may be the slower GPU."))
};

struct WinPoclProfilePath {
    CLWB_FINDING("win-pocl-profile-path", Error)
    CLWB_WORDING(Findings::tr("PoCL offers no device, and the path of its cache has letters outside ASCII."),
                 Findings::tr("Give it a folder whose path has only ASCII characters."),
                 Findings::tr("PoCL cannot create its cache when the user name has such letters."))
};

QString dllName(const QString &path)
{
    return QString(path).replace(u'\\', u'/').section(u'/', -1).toLower();
}

bool samePath(const QString &first, const QString &second)
{
    return QString(first).replace(u'/', u'\\').compare(QString(second).replace(u'/', u'\\'), Qt::CaseInsensitive) == 0;
}

class WindowsRules
{
public:
    explicit WindowsRules(Casebook &book)
        : m_book(book), m_evidence(book.evidence), m_facts(*book.evidence.onWindows),
          m_vendors(m_facts.is32Bit ? m_facts.vendorsWow : m_facts.vendors)
    {
        for (const Platform &platform : m_evidence.platforms()) {
            // The compatibility pack passes every adapter off as a GPU of its own.
            if (!platform.name.contains("OpenCLOn12") &&
                std::ranges::count(platform.devices, QString("gpu"), &Device::type) > 0)
                m_gpuPlatforms.append(platform.name);
        }
    }

    void checkLoader()
    {
        const QString &file = m_evidence.loader.file;
        if (!m_evidence.hasLoader()) {
            m_book.add(WinLoaderMissing{});
            return;
        }
        const bool beside = samePath(QString(file).replace(u'\\', u'/').section(u'/', 0, -2), m_facts.programFolder);
        if (beside && m_facts.systemHasLoader)
            m_book.add(WinStaleLoader{file}).command(QString("ren %1 OpenCL.dll.off").arg(cmdWord(file)));
        else if (!m_facts.loaderDate.isEmpty() && m_facts.loaderDate < "2017-10")
            m_book.add(WinStaleLoader{file, m_facts.loaderDate}.asOld()).likely();
        if (m_facts.isElevated && !m_evidence.variables.value("OCL_ICD_FILENAMES").isEmpty())
            m_book.add(WinElevatedEnv{m_evidence.variables["OCL_ICD_FILENAMES"]});
    }

    void checkVendorsKey()
    {
        for (qsizetype index = 0; index < m_vendors.size(); ++index) {
            const VendorValue &value = m_vendors[index];
            if (value.bytes > 4) {
                m_book.add(WinVendorBadType{value.name, m_vendors.size() - index - 1}).command(deleteValue(value.name));
            } else if (!value.isDword || value.data != 0) {
                m_book.add(WinVendorDisabled{value.name})
                    .command(QString("reg add %1 /v %2 /t REG_DWORD /d 0 /f").arg(vendorsKey(), cmdWord(value.name)));
            }
        }
    }

    void checkAdapters()
    {
        for (const DisplayAdapter &adapter : m_facts.adapters) {
            const QString &ours = m_facts.is32Bit ? adapter.driverWow : adapter.driver;
            const QString &theirs = m_facts.is32Bit ? adapter.driver : adapter.driverWow;
            if (adapter.needsRestart)
                m_book.add(WinRebootPending{adapter.name}).command("shutdown /r /t 0");
            else if (ours.isEmpty() && !theirs.isEmpty())
                reportBitness(adapter.name);
            else if (ours.isEmpty() && adapter.vendor != "other" && !hasPlatformOf(adapter.vendor))
                m_book.add(WinAdapterKeyMissing{adapter.name}).likely();
            for (const VendorValue &value : m_vendors) {
                if (!ours.isEmpty() && dllName(value.name) == dllName(ours) && !samePath(value.name, ours) &&
                    isLoadable(value.name))
                    m_book.add(WinDuplicateDriver{adapter.name, ours, value.name}).command(deleteValue(value.name));
            }
        }
        const QList<VendorValue> &others = m_facts.is32Bit ? m_facts.vendors : m_facts.vendorsWow;
        if (m_vendors.isEmpty() && !others.isEmpty() && !m_book.somethingWorks && !m_book.has<WinWow64Mismatch>())
            reportBitness(others[0].name);
    }

    void checkLibraries()
    {
        constexpr int wrongBitness = 193;
        for (const Registration &driver : m_evidence.drivers) {
            if (driver.isLoaded() && driver.probe.loadCode != 0) {
                Suspicion &found = m_book.add(WinDriverDllMissing{driver.probe.loadCode}, driver);
                if (driver.probe.loadCode == wrongBitness)
                    found.finding.reword(WinDriverDllMissing{driver.probe.loadCode}.asBitness());
                if (std::ranges::count(m_vendors, driver.library, &VendorValue::name) > 0)
                    found.command(deleteValue(driver.library));
            } else if (driver.isLoaded() && !driver.probe.isDriver && !driver.probe.died()) {
                m_book.add(IcdNotADriver{}, driver);
            } else if (driver.mentions("pocl") && driver.probe.devices().isEmpty() && !driver.probe.died() &&
                       hasForeignCachePath()) {
                m_book.add(WinPoclProfilePath{}, driver)
                    .likely()
                    .curedBy({{"POCL_CACHE_DIR", R"(C:\Users\Public\pocl)"}}, driver.library)
                    .command(R"(setx POCL_CACHE_DIR C:\Users\Public\pocl)");
            }
        }
        const bool explained = m_book.has<WinRebootPending>() || m_book.has<WinWow64Mismatch>();
        if (m_evidence.hasLoader() && m_evidence.drivers.isEmpty() && m_vendors.isEmpty() && !explained &&
            !m_facts.hasMappingLayers)
            m_book.add(WinNoDriver{});
    }

    void checkSurroundings()
    {
        if (m_facts.hasMappingLayers)
            m_book.add(WinOpenclon12{}).harmless();
        if (m_facts.isRemote && m_gpuPlatforms.isEmpty())
            m_book.add(WinRemoteDesktop{}).likely().harmless(m_book.somethingWorks && m_facts.adapters.isEmpty());
        if (!m_facts.hasDesktop && m_gpuPlatforms.isEmpty() && !m_facts.adapters.isEmpty())
            m_book.add(WinNoDesktop{}).likely().harmless(m_book.somethingWorks);
        if (m_gpuPlatforms.size() > 1)
            m_book.add(WinHybridGraphics{m_gpuPlatforms, m_gpuPlatforms[0]}).harmless();
        if (!m_gpuPlatforms.isEmpty() && m_facts.tdrLevel != 0)
            m_book.add(WinTdr{m_facts.tdrDelay.value_or(2)}).harmless();
    }

private:
    /// Neither quotes nor line ends can be part of a Windows path; a damaged name must not end the word early.
    static QString cmdWord(const QString &text)
    {
        static const QRegularExpression breakers(R"(["\r\n])");
        return u'"' + QString(text).remove(breakers) + u'"';
    }

    QString vendorsKey() const
    {
        return QString(R"(HKLM\SOFTWARE\%1Khronos\OpenCL\Vendors)")
            .arg(QLatin1StringView(m_facts.is32Bit ? R"(WOW6432Node\)" : ""));
    }

    QString deleteValue(const QString &name) const
    {
        return QString("reg delete %1 /v %2 /f").arg(vendorsKey(), cmdWord(name));
    }

    void reportBitness(const QString &what)
    {
        m_book.add(WinWow64Mismatch{what, m_facts.is32Bit ? 64 : 32, m_facts.is32Bit ? 32 : 64});
    }

    bool hasPlatformOf(const QString &vendor) const
    {
        return !m_gpuPlatforms.filter(vendor, Qt::CaseInsensitive).isEmpty();
    }

    bool isLoadable(const QString &library) const
    {
        return std::ranges::any_of(m_evidence.drivers, [&](const Registration &driver) {
            return driver.library == library && driver.probe.isDriver;
        });
    }

    bool hasForeignCachePath() const
    {
        const QString path = m_evidence.variables.value("POCL_CACHE_DIR", m_evidence.home);
        return std::ranges::any_of(path, [](QChar letter) { return letter.unicode() > 127; });
    }

    Casebook &m_book;
    const Evidence &m_evidence;
    const WindowsFacts &m_facts;
    const QList<VendorValue> &m_vendors;
    QStringList m_gpuPlatforms;
};

} // namespace

void checkWindows(Casebook &book)
{
    WindowsRules rules(book);
    rules.checkLoader();
    rules.checkVendorsKey();
    rules.checkAdapters();
    rules.checkLibraries();
    rules.checkSurroundings();
}

} // namespace clwb
