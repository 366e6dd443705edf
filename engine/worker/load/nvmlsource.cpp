// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/vendors.h"
#include "engine/worker/load/loadsource.h"

#include <QLibrary>

namespace clwb {
namespace {

/// NVIDIA's management library, which comes with the driver. Its header does not, so the few types are declared here.
/// Every call gives 0 for success.
class NvmlSource : public LoadSource
{
public:
    explicit NvmlSource(const QString &library) : m_library(library) {}

    bool open(const GpuAddress &address)
    {
        // Its numbers for the cards are not OpenCL's. In a container, the PCI address may not be either.
        return call("nvmlInit_v2") &&
               (call("nvmlDeviceGetHandleByUUID", ("GPU-" + address.uuid).toLatin1().constData(), &m_card) ||
                call("nvmlDeviceGetHandleByPciBusId_v2", address.pci.toLatin1().constData(), &m_card));
    }

    QString name() const override { return "NVML"; }
    void restart() override { m_power = {}; }

    void read(LoadSample &sample) override
    {
        // The second figure is the load of the memory, not of the copy engines, of which NVML says nothing.
        struct {
            unsigned kernels, memory;
        } busy{};
        struct {
            unsigned long long total, free, used;
        } memory{};
        constexpr int multiprocessorClock = 1;
        unsigned megahertz = 0;
        if (call("nvmlDeviceGetUtilizationRates", m_card, &busy))
            sample.computing = busy.kernels;
        if (call("nvmlDeviceGetClockInfo", m_card, multiprocessorClock, &megahertz))
            sample.clockMhz = megahertz;
        if (call("nvmlDeviceGetMemoryInfo", m_card, &memory))
            sample.memoryBytes = static_cast<double>(memory.used);
        // Its figure for power is a mean over a second, so that serves only cards that count no energy.
        if (unsigned long long millijoules = 0; call("nvmlDeviceGetTotalEnergyConsumption", m_card, &millijoules))
            m_power.read(static_cast<double>(millijoules) / 1e3, sample);
        else if (unsigned milliwatts = 0; call("nvmlDeviceGetPowerUsage", m_card, &milliwatts))
            sample.watts = milliwatts / 1e3;
    }

private:
    template <class... Arguments>
    bool call(const char *function, Arguments... arguments)
    {
        const auto entry = reinterpret_cast<int (*)(Arguments...)>(m_library.resolve(function));
        return entry && entry(arguments...) == 0;
    }

    QLibrary m_library;
    void *m_card = nullptr;
    PowerMeter m_power;
};

} // namespace

std::unique_ptr<LoadSource> openNvml(const GpuAddress &address, const QString &library)
{
    auto source = std::make_unique<NvmlSource>(library);
    if (address.vendor != nvidiaVendor || !source->open(address))
        return nullptr;
    return source;
}

} // namespace clwb
