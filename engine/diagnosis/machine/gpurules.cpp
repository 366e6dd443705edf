// SPDX-License-Identifier: GPL-3.0-or-later
// Linux: why a vendor's driver loads and still offers no device.
#include "engine/diagnosis/machine/casebook.h"
#include "engine/diagnosis/machine/commands.h"

#include <QRegularExpression>

namespace clwb {
namespace {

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
        Suspicion &found = m_book.add("cuda-visible-devices").with("value", m_book.evidence.variables[name]);
        found.likely().curedBy({{name, {}}}, driver.library).onlyIfCured().harmless(!driver.probe.devices().isEmpty());
        if (driver.probe.devices().isEmpty() && !unsettingFailed(driver))
            found.with("source", driver.source).with("library", driver.library);
    }

    void checkWsl()
    {
        const QList<Device> devices = m_book.evidence.together.devices();
        const bool hasGpu = std::ranges::any_of(
            devices, [](const Device &device) { return device.type == "gpu" && !device.isSimulator(); });
        if (m_facts.kernel.contains("microsoft", Qt::CaseInsensitive) && node("/dev/dxg") && !hasGpu) {
            Suspicion &found = m_book.add("wsl-no-gpu-driver").likely().harmless(m_book.somethingWorks);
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

    void reportNode(const char *id, const Registration &driver, const QString &path, const DeviceNode *found)
    {
        Suspicion &suspicion = m_book.add(id, driver).with("node", path);
        if (!found) {
            suspicion.as("absent").likely();
            return;
        }
        suspicion.as("refused").with("group", found->group);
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
        reportNode("render-node-denied", driver, absent ? QString("/dev/dri/renderD128") : nodes[0].path,
                   absent ? nullptr : nodes.constData());
        return true;
    }

    void checkAmd(const Registration &driver)
    {
        if (const DeviceNode *kfd = node("/dev/kfd"); !kfd || !kfd->usable)
            reportNode("kfd-denied", driver, "/dev/kfd", kfd);
        checkRenderNodes(driver);
    }

    void checkNvidia(const Registration &driver)
    {
        static const QRegularExpression suffix(R"(\.so\.(\d+\.[\d.]+)$)");
        const QString version = suffix.match(driver.file).captured(1);
        const QString &module = m_facts.nvidiaModuleVersion;
        if (!module.isEmpty() && !version.isEmpty() && module != version) {
            m_book.add("nvidia-version-mismatch", driver)
                .with("module", module)
                .with("version", version)
                .command("sudo reboot");
        } else if (!module.isEmpty() && !node("/dev/nvidia-uvm")) {
            const QString install = commands::install(m_facts, commands::Package::NvidiaModprobe);
            m_book.add("nvidia-uvm-missing", driver)
                .likely()
                .command((install.isEmpty() ? install : install + " && ") + "nvidia-modprobe -u -c 0");
        } else if (!module.isEmpty() && m_facts.hasSuspended && !m_book.explains(driver)) {
            m_book.add("nvidia-after-suspend", driver)
                .likely()
                .command("sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm");
        }
    }

    void checkMali(const Registration &driver)
    {
        const DeviceNode *mali = node("/dev/mali0");
        const QStringList open = m_facts.modules.filter(QRegularExpression("^(panthor|panfrost)$"));
        if (!mali && !open.isEmpty())
            m_book.add("mali-wrong-kernel-driver", driver)
                .with("module", open[0])
                .command(commands::install(m_facts, commands::Package::Mesa));
        else if (!mali || !mali->usable)
            reportNode("mali-setup", driver, "/dev/mali0", mali);
        else if (driver.mentions("g610") && !m_facts.hasMaliFirmware)
            m_book.add("mali-setup", driver).as("firmware").likely();
        else
            m_book.add("mali-setup", driver).as("mismatch").likely();
    }

    void checkProcessor(const Registration &driver)
    {
        if (m_facts.cpuFlags.size() < 2) {
            m_book.add("cpu-lacks-sse4", driver)
                .with("flag", m_facts.cpuFlags.contains("sse4_1") ? "4.2" : "4.1")
                .command(commands::install(m_facts, commands::Package::Pocl));
        }
    }

    /// Mesa's name for the driver of this machine's GPU, or that of its software device.
    QString galliumDriver() const
    {
        static const QMap<QString, QString> byKernelDriver = {{"amdgpu", "radeonsi"},   {"i915", "iris"},
                                                              {"xe", "iris"},           {"nouveau", "nouveau"},
                                                              {"panfrost", "panfrost"}, {"panthor", "panfrost"}};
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
            m_book.add("mesa-libclc-missing", driver).command(commands::install(m_facts, commands::Package::Libclc));
        } else if ((gallium == "llvmpipe" || !checkRenderNodes(driver)) && driver.mentions("rusticl") &&
                   !enabled.contains(gallium)) {
            const bool hasGpu =
                std::ranges::count(m_book.evidence.together.devices(), QString("gpu"), &Device::type) > 0;
            Suspicion &found =
                m_book.add("rusticl-disabled", driver).likely().curedBy({{"RUSTICL_ENABLE", gallium}}, driver.library);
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
            book.add("mesa-libclc-missing", driver)
                .command(commands::install(*book.evidence.onLinux, commands::Package::Libclc));
    }
    rules.checkWsl();
}

} // namespace clwb
