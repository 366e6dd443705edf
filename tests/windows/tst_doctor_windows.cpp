// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/examination.h"
#include "tests/support/commandline.h"
#include "tests/support/doctor.h"

#include <QSettings>

#include <qt_windows.h>

using namespace clwb;
using namespace clwb::test;

/// Stages faults in the registry, and so runs only under Wine, whose registry is the build folder's own.
class TestDoctorOnWindows : public QObject
{
    Q_OBJECT

    static constexpr auto vendors = LR"(SOFTWARE\Khronos\OpenCL\Vendors)";
    static constexpr auto vendorsWow = LR"(SOFTWARE\WOW6432Node\Khronos\OpenCL\Vendors)";
    static constexpr auto watchdog = LR"(SYSTEM\CurrentControlSet\Control\GraphicsDrivers)";
    static constexpr auto adapterKey =
        LR"(SYSTEM\CurrentControlSet\Control\Class\{4D36E968-E325-11CE-BFC1-08002BE10318}\0000)";
    static constexpr auto overrides = LR"(Software\Wine\AppDefaults\clwb-worker.exe\DllOverrides)";

    Scratch m_folder;
    bool m_isWine = GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr;

    static void setNumber(const wchar_t *key, const QString &name, DWORD number)
    {
        QCOMPARE(RegSetKeyValueW(HKEY_LOCAL_MACHINE, key, name.toStdWString().c_str(), REG_DWORD, &number, 4), 0);
    }

    static void setText(const wchar_t *key, const QString &name, const QString &text, HKEY root = HKEY_LOCAL_MACHINE)
    {
        QCOMPARE(RegSetKeyValueW(root, key, name.toStdWString().c_str(), REG_SZ, text.toStdWString().c_str(),
                                 static_cast<DWORD>(2 * text.size() + 2)),
                 0);
    }

    static QString besideUs() { return QCoreApplication::applicationDirPath() + "/OpenCL.dll"; }

    QString driverNamed(const QString &name) const
    {
        return QDir::toNativeSeparators(m_folder.write(name, readFile(STAND_IN_DRIVER)));
    }

    static Checkup checkup(const WorkerSpec &spec = WorkerSpec::local())
    {
        return Checkup::of(examineMachine(spec, {}, 60));
    }

private slots:
    void init()
    {
        if (!m_isWine)
            QSKIP("this would change the machine's registry");
    }

    void cleanup()
    {
        if (!m_isWine)
            return;
        for (const wchar_t *key : {vendors, vendorsWow, watchdog})
            RegDeleteTreeW(HKEY_LOCAL_MACHINE, key);
        for (const wchar_t *name : {L"OpenCLDriverName", L"OpenCLDriverNameWow"})
            RegDeleteKeyValueW(HKEY_LOCAL_MACHINE, adapterKey, name);
        RegDeleteTreeW(HKEY_CURRENT_USER, overrides);
        QFile::remove(besideUs());
    }

    void findsWhatTheLoaderAloneOffers()
    {
        const Checkup healthy = checkup();
        QCOMPARE(faultsIn(healthy.findings), "");
        QVERIFY(healthy.works());
        QVERIFY(healthy.evidence.loader.file.endsWith(R"(\system32\OpenCL.dll)", Qt::CaseInsensitive));
    }

    void startsWithoutALoader()
    {
        setText(overrides, "opencl", "", HKEY_CURRENT_USER);
        const Reply reply = runClwb({"doctor"});
        QCOMPARE(reply.exitCode, 1);
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "win-loader-missing");
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "CPU Runtime");
    }

    void aLoaderBesideTheProgram()
    {
        QVERIFY(QFile::copy(STAND_IN_DRIVER, besideUs()));
        QCOMPARE(faultsIn(checkup().findings), "win-stale-loader");
    }

    void theVendorsKey()
    {
        setNumber(vendors, driverNamed("a.dll"), 1);
        setNumber(vendors, m_folder.path("b.dll").replace(u'/', u'\\'), 0);
        setText(vendors, "zz", "a driver's path as data");
        const Checkup found = checkup();
        QCOMPARE(faultsIn(found.findings), "win-driver-dll-missing win-vendor-bad-type win-vendor-disabled");
        VERIFY_CONTAINS(wordsOf(findingWithId(found.findings, "win-driver-dll-missing")), "error 126");
    }

    void aDriverOfAnotherBitness()
    {
        QByteArray library = readFile(STAND_IN_DRIVER);
        library.replace(library.indexOf(QByteArrayView("PE\0\0", 4)) + 4, 2, "\x4c\x01"); // its machine: i386
        setNumber(vendors, QDir::toNativeSeparators(m_folder.write("old.dll", library)), 0);
        VERIFY_CONTAINS(wordsOf(findingWithId(checkup().findings, "win-driver-dll-missing")), "the other 64-bit");
    }

    void aDriverFor32BitsOnly()
    {
        setNumber(vendorsWow, driverNamed("a.dll"), 0);
        setText(overrides, "opencl", "", HKEY_CURRENT_USER);
        QCOMPARE(faultsIn(checkup().findings), "win-loader-missing win-wow64-mismatch");
    }

    void aDriverThatCrashes()
    {
        setNumber(vendors, driverNamed("crash.dll"), 0);
        VERIFY_CONTAINS(wordsOf(findingWithId(checkup().findings, "driver-crash")), "0xC0000005");
    }

    void anAdaptersDriverTwice()
    {
        if (checkup().evidence.onWindows.value_or(WindowsFacts()).adapters.isEmpty())
            QSKIP("Wine has no display adapter without a display");
        setText(adapterKey, "OpenCLDriverName", driverNamed("new/gpu.dll"));
        setNumber(vendors, driverNamed("old/gpu.dll"), 0);
        VERIFY_CONTAINS(faultsIn(checkup().findings), "win-duplicate-driver");
    }

    void anAdministratorsVariable()
    {
        WorkerSpec spec = WorkerSpec::local();
        spec.environment.insert("OCL_ICD_FILENAMES", driverNamed("a.dll"));
        QCOMPARE(faultsIn(checkup(spec).findings), "win-elevated-env"); // Wine's user is always one.
    }

    void theWatchdog()
    {
        setNumber(watchdog, "TdrDelay", 8);
        const WindowsFacts facts = checkup().evidence.onWindows.value_or(WindowsFacts());
        QCOMPARE(facts.tdrDelay, 8);
        QVERIFY(!facts.tdrLevel);
    }
};

QTEST_GUILESS_MAIN(TestDoctorOnWindows)
#include "tst_doctor_windows.moc"
