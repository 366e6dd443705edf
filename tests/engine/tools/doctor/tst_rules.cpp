// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/commands.h"
#include "engine/tools/doctor/machine/rules.h"
#include "tests/support/doctor.h"

#include <QProcess>

using namespace clwb;
using namespace clwb::test;

/// The rules alone, which need neither the system nor the hardware that they are about. Evidence that could not be
/// recorded is a recording changed as users' reports describe it.
class TestRules : public QObject
{
    Q_OBJECT

    Evidence m_evidence;

    LinuxFacts &facts() { return *m_evidence.onLinux; }
    WindowsFacts &windows() { return *m_evidence.onWindows; }

    /// It loads, and offers no device.
    Registration &addDriver(const QString &library)
    {
        Probe probe{.reached = Link::Device, .file = library, .isDriver = true, .platforms = {{library}}};
        m_evidence.together.platforms += probe.platforms;
        return m_evidence.drivers.emplace_back(
            Registration{"/etc/OpenCL/vendors/gpu.icd", {}, library, library, {}, {}, library, {}, probe});
    }

    void addGpu(const QString &library, const QString &platform)
    {
        Registration &driver = addDriver(library);
        driver.probe.platforms = {{platform, {}, {{"0:0", "GPU", "gpu", platform}}}};
        driver.probe.trials = {{"0:0", Link::Result, true}};
        m_evidence.together.platforms.last() = driver.probe.platforms[0];
    }

    void useWindows()
    {
        m_evidence = {.home = R"(C:\Users\lab)", .loader = {.file = R"(C:\Windows\System32\OpenCL.dll)"}};
        m_evidence.onWindows =
            WindowsFacts{.programFolder = R"(C:\Program Files\CL Workbench)", .loaderDate = "2024-03-01"};
        windows().adapters = {
            {"NVIDIA GeForce", "nvidia", R"(C:\Store\new\nvopencl64.dll)", R"(C:\Store\new\nvopencl32.dll)"}};
        addGpu(windows().adapters[0].driver, "NVIDIA CUDA");
    }

    QString faults() const { return faultsIn(diagnose(m_evidence)); }
    QString words(const QString &id) const { return wordsOf(findingWithId(diagnose(m_evidence), id)); }

private slots:
    void init() { m_evidence = recorded("healthy"); }

    void recordingsGiveWhatWasFoundThen_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file : QDir(fixture("doctor")).entryInfoList({"*.json"}))
            QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath();
    }

    void recordingsGiveWhatWasFoundThen()
    {
        QFETCH(QString, path);
        const Checkup checkup = Checkup::load(path);
        const QList<Finding> findings = diagnose(checkup.evidence);
        QCOMPARE(faultsIn(findings), faultsIn(checkup.findings));
        if (path.contains("/healthy"))
            QCOMPARE(faultsIn(findings), "");
        for (const Finding &finding : findings) {
            const FindingText text = describe(finding);
            QVERIFY2(!text.meaning.isEmpty() && !text.fix.isEmpty() && !describeCertainty(finding).isEmpty(),
                     qPrintable(text.message));
        }
    }

    void renderNodeAndKfd()
    {
        addDriver("libamdocl64.so");
        QCOMPARE(faults(), "");
        facts().cards = {{"amd", "amdgpu"}};
        facts().nodes = {{"/dev/dri/renderD128", false, "render"}};
        QCOMPARE(faults(), "kfd-denied render-node-denied");
        VERIFY_CONTAINS(words("render-node-denied"), "sudo usermod -aG render");
        VERIFY_CONTAINS(words("kfd-denied"), "--device /dev/kfd");
        facts().nodes = {{"/dev/dri/renderD128", true, "render"}, {"/dev/kfd", false, "video"}};
        VERIFY_CONTAINS(words("kfd-denied"), "-aG video");
        facts().nodes[1].usable = true;
        QCOMPARE(faults(), "driver-no-hardware");
    }

    void nvidia()
    {
        addDriver("libnvidia-opencl.so.1").file = "/usr/lib/libnvidia-opencl.so.550.90.07";
        facts().nvidiaModuleVersion = "535.183.01";
        QCOMPARE(faults(), "nvidia-version-mismatch");
        VERIFY_CONTAINS(words("nvidia-version-mismatch"), "535.183.01, and its library is version 550.90.07");
        facts().nvidiaModuleVersion = "550.90.07";
        QCOMPARE(faults(), "nvidia-uvm-missing");
        facts().nodes = {{"/dev/nvidia-uvm", true, "root"}};
        facts().hasSuspended = true;
        QCOMPARE(faults(), "nvidia-after-suspend");
        VERIFY_CONTAINS(words("nvidia-after-suspend"), "likely, but not proven");
    }

    void mali()
    {
        addDriver("libmali-valhall-g610.so");
        VERIFY_CONTAINS(words("mali-setup"), "there is no /dev/mali0");
        facts().modules = QStringList{"panthor"};
        QCOMPARE(faults(), "mali-wrong-kernel-driver");
        facts().nodes = {{"/dev/mali0", false, "video"}};
        VERIFY_CONTAINS(words("mali-setup"), "-aG video");
        facts().nodes[0].usable = true;
        VERIFY_CONTAINS(words("mali-setup"), "mali_csffw.bin");
        facts().hasMaliFirmware = true;
        VERIFY_CONTAINS(words("mali-setup"), "must match");
    }

    void processorAndSubsystem()
    {
        addDriver("libintelocl.so");
        facts().cpuFlags = QStringList{"sse4_1"};
        VERIFY_CONTAINS(words("cpu-lacks-sse4"), "SSE 4.2");
        facts().kernel = "5.15.153.1-microsoft-standard-WSL2";
        facts().nodes = {{"/dev/dxg", true, "root"}};
        VERIFY_CONTAINS(words("wsl-no-gpu-driver"), "no OpenCL");
        addGpu("libigdrcl.so", "Intel");
        QVERIFY(findingWithId(diagnose(m_evidence), "wsl-no-gpu-driver").id.isEmpty());
    }

    void crashOnlyTogether()
    {
        addGpu("libigdrcl.so", "Intel");
        m_evidence.together = {.ending = Status::Crashed, .how = "Segmentation fault"};
        QCOMPARE(faults(), "driver-crash");
        m_evidence.loader.loaderVersion = "2.3.3";
        QCOMPARE(faults(), "loader-sort-crash");
        QCOMPARE(m_evidence.workingDevices().size(), 2);
        QCOMPARE(m_evidence.workingDevices()[1].id, "1:0");
        QCOMPARE(m_evidence.workingDevices()[1].idInDriver, "0:0");
    }

    void commandsFitTheDistribution()
    {
        m_evidence.loader.file.clear();
        const QMap<QString, QString> commands = {{"ubuntu debian", "sudo apt install ocl-icd-libopencl1"},
                                                 {"rocky rhel fedora", "sudo dnf install ocl-icd"},
                                                 {"manjaro arch", "sudo pacman -S ocl-icd"},
                                                 {"opensuse-leap suse", "sudo zypper install libOpenCL1"},
                                                 {"gentoo", ""}};
        for (const QString &family : commands.keys()) {
            facts().distribution = family.split(u' ');
            QCOMPARE(describe(diagnose(m_evidence)[0]).command, commands[family]);
        }
        const QString awkward = "it's $HOME; `id` \"x\"\n";
        QProcess shell;
        shell.start("sh", {"-c", "printf %s " + commands::quoted(awkward)});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAll()), awkward);
    }

    void windowsWithAnEmptyVendorsKeyIsHealthy()
    {
        useWindows();
        QCOMPARE(faults(), "");
        VERIFY_CONTAINS(words("win-tdr"), "more than 2 s");
        windows().tdrDelay = 10;
        VERIFY_CONTAINS(words("win-tdr"), "more than 10 s");
        windows().tdrLevel = 0;
        QVERIFY(diagnose(m_evidence).isEmpty());
        addGpu("igdrcl64.dll", "Intel(R) OpenCL Graphics");
        windows().hasMappingLayers = windows().isRemote = true;
        QCOMPARE(faults(), "");
        VERIFY_CONTAINS(words("win-hybrid-graphics"), "gets NVIDIA CUDA");
        VERIFY_CONTAINS(words("win-openclon12"), "Direct3D 12");
    }

    void windowsLoader()
    {
        useWindows();
        windows().isElevated = true;
        m_evidence.variables["OCL_ICD_FILENAMES"] = "pocl.dll";
        windows().loaderDate = "2015-06-01";
        QCOMPARE(faults(), "win-elevated-env win-stale-loader");
        m_evidence.loader.file = "c:/program files/CL Workbench/OpenCL.dll";
        VERIFY_CONTAINS(words("win-stale-loader"), "beside the program");
        m_evidence.loader.file.clear();
        QCOMPARE(faults(), "win-loader-missing");
    }

    void windowsRegistry()
    {
        useWindows();
        windows().vendors = {{"off.dll", true, 4, 1}, {"Path", false, 40}, {R"(C:\Store\old\nvopencl64.dll)"}};
        addGpu(windows().vendors[2].name, "NVIDIA CUDA");
        addDriver("gone.dll").probe = {.loadCode = 126};
        QCOMPARE(faults(), "win-driver-dll-missing win-duplicate-driver win-vendor-bad-type win-vendor-disabled");
        VERIFY_CONTAINS(words("win-vendor-bad-type"), "Values after it: 1.");
        VERIFY_CONTAINS(words("win-vendor-disabled"), R"(reg add HKLM\SOFTWARE\Khronos\OpenCL\Vendors /v "off.dll")");
        m_evidence.drivers.last().probe.loadCode = 193;
        VERIFY_CONTAINS(words("win-driver-dll-missing"), "one is 32-bit and the other 64-bit");
    }

    void windowsWithoutADevice()
    {
        useWindows();
        m_evidence.drivers.clear();
        m_evidence.together = {};
        DisplayAdapter &adapter = windows().adapters[0];
        adapter.needsRestart = true;
        QCOMPARE(faults(), "win-reboot-pending");
        adapter = {adapter.name, adapter.vendor, {}, adapter.driverWow};
        QCOMPARE(faults(), "win-wow64-mismatch");
        adapter.driverWow.clear();
        QCOMPARE(faults(), "win-adapter-key-missing win-no-driver");
        adapter = {"Microsoft Remote Display Adapter", "other"};
        windows().isRemote = true;
        QCOMPARE(faults(), "win-no-driver win-remote-desktop");
        windows().isRemote = false;
        windows().hasDesktop = false;
        QCOMPARE(faults(), "win-no-desktop win-no-driver");
        windows().hasDesktop = true;
        addDriver("pocl.dll");
        m_evidence.home = "C:\\Users\\研究室";
        QCOMPARE(faults(), "win-pocl-profile-path");
        m_evidence.drivers[0].probe = {.reached = Link::Platform, .isDriver = true, .ending = Status::TimedOut};
        QCOMPARE(faults(), "driver-hang");
    }
};

QTEST_GUILESS_MAIN(TestRules)
#include "tst_rules.moc"
