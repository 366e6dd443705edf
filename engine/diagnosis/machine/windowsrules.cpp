// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/machine/casebook.h"

#include <QRegularExpression>

namespace clwb {
namespace {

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
            m_book.add("win-loader-missing");
            return;
        }
        const bool beside = samePath(QString(file).replace(u'\\', u'/').section(u'/', 0, -2), m_facts.programFolder);
        if (beside && m_facts.systemHasLoader)
            m_book.add("win-stale-loader")
                .with("loader", file)
                .command(QString("ren %1 OpenCL.dll.off").arg(cmdWord(file)));
        else if (!m_facts.loaderDate.isEmpty() && m_facts.loaderDate < "2017-10")
            m_book.add("win-stale-loader").as("old").with("loader", file).with("date", m_facts.loaderDate).likely();
        if (m_facts.isElevated && !m_evidence.variables.value("OCL_ICD_FILENAMES").isEmpty())
            m_book.add("win-elevated-env").with("value", m_evidence.variables["OCL_ICD_FILENAMES"]);
    }

    void checkVendorsKey()
    {
        for (qsizetype index = 0; index < m_vendors.size(); ++index) {
            const VendorValue &value = m_vendors[index];
            if (value.bytes > 4) {
                m_book.add("win-vendor-bad-type")
                    .with("value", value.name)
                    .with("hidden", m_vendors.size() - index - 1)
                    .command(deleteValue(value.name));
            } else if (!value.isDword || value.data != 0) {
                m_book.add("win-vendor-disabled")
                    .with("value", value.name)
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
                m_book.add("win-reboot-pending").with("adapter", adapter.name).command("shutdown /r /t 0");
            else if (ours.isEmpty() && !theirs.isEmpty())
                reportBitness(adapter.name);
            else if (ours.isEmpty() && adapter.vendor != "other" && !hasPlatformOf(adapter.vendor))
                m_book.add("win-adapter-key-missing").with("adapter", adapter.name).likely();
            for (const VendorValue &value : m_vendors) {
                if (!ours.isEmpty() && dllName(value.name) == dllName(ours) && !samePath(value.name, ours) &&
                    isLoadable(value.name))
                    m_book.add("win-duplicate-driver")
                        .with("adapter", adapter.name)
                        .with("value", value.name)
                        .with("current", ours)
                        .command(deleteValue(value.name));
            }
        }
        const QList<VendorValue> &others = m_facts.is32Bit ? m_facts.vendors : m_facts.vendorsWow;
        if (m_vendors.isEmpty() && !others.isEmpty() && !m_book.somethingWorks && !m_book.has("win-wow64-mismatch"))
            reportBitness(others[0].name);
    }

    void checkLibraries()
    {
        constexpr int wrongBitness = 193;
        for (const Registration &driver : m_evidence.drivers) {
            if (driver.isLoaded() && driver.probe.loadCode != 0) {
                Suspicion &found = m_book.add("win-driver-dll-missing", driver).with("code", driver.probe.loadCode);
                if (driver.probe.loadCode == wrongBitness)
                    found.as("bitness");
                if (std::ranges::count(m_vendors, driver.library, &VendorValue::name) > 0)
                    found.command(deleteValue(driver.library));
            } else if (driver.isLoaded() && !driver.probe.isDriver && !driver.probe.died()) {
                m_book.add("icd-not-a-driver", driver);
            } else if (driver.mentions("pocl") && driver.probe.devices().isEmpty() && !driver.probe.died() &&
                       hasForeignCachePath()) {
                m_book.add("win-pocl-profile-path", driver)
                    .likely()
                    .curedBy({{"POCL_CACHE_DIR", R"(C:\Users\Public\pocl)"}}, driver.library)
                    .command(R"(setx POCL_CACHE_DIR C:\Users\Public\pocl)");
            }
        }
        const bool explained = m_book.has("win-reboot-pending") || m_book.has("win-wow64-mismatch");
        if (m_evidence.hasLoader() && m_evidence.drivers.isEmpty() && m_vendors.isEmpty() && !explained &&
            !m_facts.hasMappingLayers)
            m_book.add("win-no-driver");
    }

    void checkSurroundings()
    {
        if (m_facts.hasMappingLayers)
            m_book.add("win-openclon12").harmless();
        if (m_facts.isRemote && m_gpuPlatforms.isEmpty())
            m_book.add("win-remote-desktop").likely().harmless(m_book.somethingWorks && m_facts.adapters.isEmpty());
        if (!m_facts.hasDesktop && m_gpuPlatforms.isEmpty() && !m_facts.adapters.isEmpty())
            m_book.add("win-no-desktop").likely().harmless(m_book.somethingWorks);
        if (m_gpuPlatforms.size() > 1)
            m_book.add("win-hybrid-graphics")
                .with("platforms", toCbor(m_gpuPlatforms))
                .with("first", m_gpuPlatforms[0])
                .harmless();
        if (!m_gpuPlatforms.isEmpty() && m_facts.tdrLevel != 0)
            m_book.add("win-tdr").with("seconds", m_facts.tdrDelay.value_or(2)).harmless();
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
        m_book.add("win-wow64-mismatch")
            .with("driver", what)
            .with("ours", m_facts.is32Bit ? 32 : 64)
            .with("theirs", m_facts.is32Bit ? 64 : 32);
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
