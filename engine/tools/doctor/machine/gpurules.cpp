// SPDX-License-Identifier: GPL-3.0-or-later
// Linux: why a vendor's driver loads and still offers no device.
#include "engine/tools/doctor/machine/casebook.h"
#include "engine/tools/doctor/machine/commands.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct RusticlDisabled {
    CLWB_FINDING("rusticl-disabled", Error)
    CLWB_WORDING(
        Findings::tr("Mesa's Rusticl offers no device, and RUSTICL_ENABLE does not name this machine's driver."),
        Findings::tr("To use Rusticl, add the driver to that variable."),
        Findings::tr("Rusticl's devices are disabled by default."))
};

struct MesaLibclcMissing {
    QString library;
    CLWB_FINDING("mesa-libclc-missing", Error, library)
    CLWB_WORDING(
        Findings::tr("{library} cannot find libclc."), Findings::tr("Install or update libclc."),
        Findings::tr("Mesa takes OpenCL's built-in functions from that library, and can build nothing without it."))
};

struct RenderNodeDenied {
    QString node, group, library;
    CLWB_FINDING("render-node-denied", Error, node, group, library)
    CLWB_CASE(asRefused, "refused",
              Findings::tr("You do not have permission to use {node}, which belongs to the group {group}."),
              Findings::tr("Join the group that has access to it, then log out and in again."),
              Findings::tr("The driver cannot reach the GPU, which only root sees."))
    CLWB_CASE(asAbsent, "absent", Findings::tr("The machine has a GPU for {library}, but there is no {node}."),
              Findings::tr("Load the GPU's kernel driver. For a container, pass the folder in: --device /dev/dri."),
              Findings::tr("The driver cannot reach the GPU."))
};

struct KfdDenied {
    QString node, group;
    CLWB_FINDING("kfd-denied", Error, node, group)
    CLWB_CASE(asRefused, "refused",
              Findings::tr("You do not have permission to use {node}, which belongs to the group {group}."),
              Findings::tr("Join the group that has access to it, then log out and in again."),
              Findings::tr("AMD's driver computes through that node, so its platform has no devices."))
    CLWB_CASE(asAbsent, "absent", Findings::tr("The machine has an AMD GPU, but there is no {node}."),
              Findings::tr("Load amdgpu. For a container, pass both nodes in: --device /dev/kfd --device /dev/dri."),
              Findings::tr("AMD's driver computes through that node, so its platform has no devices."))
};

struct NvidiaVersionMismatch {
    QString module, version;
    CLWB_FINDING("nvidia-version-mismatch", Error, module, version)
    CLWB_WORDING(Findings::tr("NVIDIA's kernel module is version {module}, and its library is version {version}."),
                 Findings::tr("Restart the computer. If they still differ, install one version of the driver again."),
                 Findings::tr("The driver was updated while the old module stayed loaded. Their versions must match."))
};

struct NvidiaUvmMissing {
    CLWB_FINDING("nvidia-uvm-missing", Error)
    CLWB_WORDING(
        Findings::tr("NVIDIA's driver offers no device, and there is no /dev/nvidia-uvm."),
        Findings::tr("Install nvidia-modprobe, which lets any user load the module, or load nvidia_uvm at boot."),
        Findings::tr(
            "OpenCL needs that module and only root can load it, so programs may work once one has run under sudo."))
};

struct NvidiaAfterSuspend {
    CLWB_FINDING("nvidia-after-suspend", Error)
    CLWB_WORDING(Findings::tr("NVIDIA's driver offers no device, although its versions and nodes are right. The "
                              "machine has been asleep."),
                 Findings::tr("End all programs that use the GPU and load nvidia_uvm again, or restart the computer."),
                 Findings::tr("That module's state often does not survive sleep."))
};

struct CudaVisibleDevices {
    QString value;
    CLWB_FINDING("cuda-visible-devices", Error, value)
    CLWB_WORDING(Findings::tr("CUDA_VISIBLE_DEVICES is “{value}”, and hides NVIDIA GPUs."),
                 Findings::tr("Unset it, unless a job scheduler has set it to give you your share."),
                 Findings::tr("NVIDIA's OpenCL obeys this variable too. An empty value hides every GPU."))
};

struct WslNoGpuDriver {
    CLWB_FINDING("wsl-no-gpu-driver", Error)
    CLWB_WORDING(Findings::tr("This is the Windows Subsystem for Linux, and no GPU offers OpenCL."),
                 Findings::tr("Use PoCL, Intel's runtime for an Intel GPU, or the Windows build of your program."),
                 Findings::tr("NVIDIA offers CUDA there, but no OpenCL."))
};

struct MaliSetup {
    QString node, group, library;
    CLWB_FINDING("mali-setup", Error, node, group, library)
    CLWB_CASE(asRefused, "refused",
              Findings::tr("You do not have permission to use {node}, which belongs to the group {group}."),
              Findings::tr("Join the group that has access to it, then log out and in again."),
              Findings::tr("Arm's library cannot reach the GPU."))
    CLWB_CASE(asAbsent, "absent", Findings::tr("{library} is installed, but there is no {node}."),
              Findings::tr("Use a kernel with Arm's Mali driver. For a container, pass the node in."),
              Findings::tr("Arm's library cannot reach the GPU."))
    CLWB_CASE(asFirmware, "firmware",
              Findings::tr("{library} offers no device, and /lib/firmware has no mali_csffw.bin."),
              Findings::tr("Install the firmware of the same release as the library."),
              Findings::tr("The Mali G610 does not start without it."))
    CLWB_CASE(asMismatch, "mismatch", Findings::tr("{library} can reach the GPU, and still offers no device."),
              Findings::tr("Install the library that your board's vendor gives for this kernel."),
              Findings::tr("Library, firmware and kernel driver are installed separately, and must match."))
};

struct MaliWrongKernelDriver {
    QString module, library;
    CLWB_FINDING("mali-wrong-kernel-driver", Error, module, library)
    CLWB_WORDING(Findings::tr("{library} is installed, but the GPU is driven by {module}."),
                 Findings::tr("Use the vendor's kernel with Arm's library, or Mesa's Rusticl with this one."),
                 Findings::tr("Arm's library works only with Arm's own kernel driver."))
};

struct CpuLacksSse4 {
    QString flag;
    CLWB_FINDING("cpu-lacks-sse4", Error, flag)
    CLWB_WORDING(Findings::tr("Intel's CPU runtime offers no device, and this processor does not show SSE {flag}."),
                 Findings::tr("In a virtual machine, pass the host's processor type through. Otherwise use PoCL."),
                 Findings::tr("Old releases of the runtime need SSE 4.1, and current ones SSE 4.2."))
};

class GpuRules
{
public:
    explicit GpuRules(Casebook &book) : m_book(book), m_facts(*book.evidence.onLinux) {}

    void checkEmpty(const Registration &driver)
    {
        if (driver.mentions("nvidia"))
            checkNvidia(driver);
        else if (driver.mentions("mali"))
            checkMali(driver);
        else if (driver.mentions("libintelocl"))
            checkProcessor(driver);
        else if (driver.mentions("amdocl") && hasCard("amd"))
            checkAmd(driver);
        else if (driver.mentions("igdrcl") && hasCard("intel"))
            checkRenderNodes(driver);
        else if (driver.mentions("rusticl") || driver.mentions("MesaOpenCL"))
            checkMesa(driver);
    }

    /// Its cure is tried even where some GPU is left: the variable may hide others.
    void checkHiddenCudaDevices(const Registration &driver)
    {
        const QString name = "CUDA_VISIBLE_DEVICES";
        if (!driver.mentions("nvidia") || !m_book.evidence.variables.contains(name))
            return;
        Suspicion &found = m_book.add(CudaVisibleDevices{m_book.evidence.variables[name]});
        found.likely().curedBy({{name, {}}}, driver.library).onlyIfCured().harmless(!driver.probe.devices().isEmpty());
        if (driver.probe.devices().isEmpty() && !unsettingFailed(driver))
            found.finding.add(AboutDriver{driver.source, driver.library});
    }

    void checkWsl()
    {
        const QList<Device> devices = m_book.evidence.together.devices();
        const bool hasGpu = std::ranges::any_of(
            devices, [](const Device &device) { return device.type == "gpu" && !device.isSimulator(); });
        if (m_facts.kernel.contains("microsoft", Qt::CaseInsensitive) && node("/dev/dxg") && !hasGpu) {
            Suspicion &found = m_book.add(WslNoGpuDriver{}).likely().harmless(m_book.somethingWorks);
            found.command(m_book.somethingWorks ? QString() : commands::install(m_facts, commands::Package::Pocl));
        }
    }

private:
    bool hasCard(const QString &vendor) const
    {
        return std::ranges::count(m_facts.cards, vendor, &GraphicsCard::vendor) > 0;
    }

    const DeviceNode *node(const QString &path) const
    {
        const auto found = std::ranges::find(m_facts.nodes, path, &DeviceNode::path);
        return found == m_facts.nodes.end() ? nullptr : &*found;
    }

    bool unsettingFailed(const Registration &driver) const
    {
        return std::ranges::any_of(m_book.evidence.remedies, [&](const Remedy &remedy) {
            return remedy.driver == driver.library && !remedy.helped;
        });
    }

    template <class Denied>
    void reportNode(const Registration &driver, const QString &path, const DeviceNode *found)
    {

        if (!found) {
            m_book.add(Denied{path}.asAbsent(), driver).likely();
            return;
        }
        Suspicion &suspicion = m_book.add(Denied{path, found->group}.asRefused(), driver);
        // Joining root's group would be the wrong cure for a missing udev rule.
        suspicion.command(found->group == "root"
                              ? "sudo chgrp video " + commands::quoted(path) + " && sudo chmod g+rw " +
                                    commands::quoted(path) + " && sudo usermod -aG video \"$USER\""
                              : "sudo usermod -aG " + commands::quoted(found->group) + " \"$USER\"");
    }

    bool checkRenderNodes(const Registration &driver)
    {
        QList<DeviceNode> nodes = m_facts.nodes;
        nodes.removeIf([](const DeviceNode &candidate) { return !candidate.path.contains("renderD"); });
        if (std::ranges::any_of(nodes, &DeviceNode::usable))
            return false;
        const bool absent = nodes.isEmpty();
        reportNode<RenderNodeDenied>(driver, absent ? QString("/dev/dri/renderD128") : nodes[0].path,
                                     absent ? nullptr : nodes.constData());
        return true;
    }

    void checkAmd(const Registration &driver)
    {
        if (const DeviceNode *kfd = node("/dev/kfd"); !kfd || !kfd->usable)
            reportNode<KfdDenied>(driver, "/dev/kfd", kfd);
        checkRenderNodes(driver);
    }

    void checkNvidia(const Registration &driver)
    {
        static const QRegularExpression suffix(R"(\.so\.(\d+\.[\d.]+)$)");
        const QString version = suffix.match(driver.file).captured(1);
        const QString &module = m_facts.nvidiaModuleVersion;
        if (!module.isEmpty() && !version.isEmpty() && module != version) {
            m_book.add(NvidiaVersionMismatch{module, version}, driver).command("sudo reboot");
        } else if (!module.isEmpty() && !node("/dev/nvidia-uvm")) {
            const QString install = commands::install(m_facts, commands::Package::NvidiaModprobe);
            m_book.add(NvidiaUvmMissing{}, driver)
                .likely()
                .command((install.isEmpty() ? install : install + " && ") + "nvidia-modprobe -u -c 0");
        } else if (!module.isEmpty() && m_facts.hasSuspended && !m_book.explains(driver)) {
            m_book.add(NvidiaAfterSuspend{}, driver)
                .likely()
                .command("sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm");
        }
    }

    void checkMali(const Registration &driver)
    {
        const DeviceNode *mali = node("/dev/mali0");
        const QStringList open = m_facts.modules.filter(QRegularExpression("^(panthor|panfrost)$"));
        if (!mali && !open.isEmpty())
            m_book.add(MaliWrongKernelDriver{open[0]}, driver)
                .command(commands::install(m_facts, commands::Package::Mesa));
        else if (!mali || !mali->usable)
            reportNode<MaliSetup>(driver, "/dev/mali0", mali);
        else if (driver.mentions("g610") && !m_facts.hasMaliFirmware)
            m_book.add(MaliSetup{}.asFirmware(), driver).likely();
        else
            m_book.add(MaliSetup{}.asMismatch(), driver).likely();
    }

    void checkProcessor(const Registration &driver)
    {
        if (m_facts.cpuFlags.size() < 2) {
            m_book.add(CpuLacksSse4{m_facts.cpuFlags.contains("sse4_1") ? "4.2" : "4.1"}, driver)
                .command(commands::install(m_facts, commands::Package::Pocl));
        }
    }

    /// Mesa's name for the driver of this machine's GPU, or that of its software device.
    QString galliumDriver() const
    {
        static const QMap<QString, QString> byKernelDriver = {
            {"amdgpu", "radeonsi"},   {"i915", "iris"},        {"xe", "iris"},          {"nouveau", "nouveau"},
            {"panfrost", "panfrost"}, {"panthor", "panfrost"}, {"adreno", "freedreno"}, {"msm", "freedreno"}};
        for (const GraphicsCard &card : m_facts.cards) {
            if (byKernelDriver.contains(card.kernelDriver))
                return byKernelDriver[card.kernelDriver];
        }
        return "llvmpipe";
    }

    void checkMesa(const Registration &driver)
    {
        const QString gallium = galliumDriver();
        const QString enabled = m_book.evidence.variables.value("RUSTICL_ENABLE");
        if (driver.probe.chatter.contains("libclc", Qt::CaseInsensitive)) {
            m_book.add(MesaLibclcMissing{}, driver).command(commands::install(m_facts, commands::Package::Libclc));
        } else if ((gallium == "llvmpipe" || !checkRenderNodes(driver)) && driver.mentions("rusticl") &&
                   !enabled.contains(gallium)) {
            const bool hasGpu =
                std::ranges::count(m_book.evidence.together.devices(), QString("gpu"), &Device::type) > 0;
            Suspicion &found =
                m_book.add(RusticlDisabled{}, driver).likely().curedBy({{"RUSTICL_ENABLE", gallium}}, driver.library);
            found.harmless(m_book.somethingWorks && (gallium == "llvmpipe" || hasGpu));
        }
    }

    Casebook &m_book;
    const LinuxFacts &m_facts;
};

} // namespace

void checkGpus(Casebook &book)
{
    GpuRules rules(book);
    for (const Registration &driver : book.evidence.drivers) {
        if (!driver.isLoaded() || !driver.probe.isDriver || driver.probe.died() || book.explains(driver))
            continue;
        rules.checkHiddenCudaDevices(driver);
        if (driver.probe.devices().isEmpty())
            rules.checkEmpty(driver);
        // Clover lists its device, and finds out at the first build.
        else if (std::ranges::any_of(driver.probe.trials,
                                     [](const DeviceTrial &trial) { return trial.log.contains(".bc"); }) &&
                 driver.mentions("Mesa"))
            book.add(MesaLibclcMissing{}, driver)
                .command(commands::install(*book.evidence.onLinux, commands::Package::Libclc));
    }
    rules.checkWsl();
}

} // namespace clwb
