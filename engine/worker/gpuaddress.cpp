// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/gpuaddress.h"

#include "engine/model/vendors.h"

#include <QUuid>

namespace clwb {

GpuAddress gpuAddressOf(const cl::Device &device)
{
    const QStringList extensions = extensionsOf(device);
    const auto ask = [&](const QString &extension, cl_device_info name, auto &value) {
        return extensions.contains(extension) &&
               clGetDeviceInfo(device(), name, sizeof value, &value, nullptr) == CL_SUCCESS;
    };
    GpuAddress address{device.getInfo<CL_DEVICE_VENDOR_ID>()};
    if (std::array<char, CL_UUID_SIZE_KHR> uuid{}; ask("cl_khr_device_uuid", CL_DEVICE_UUID_KHR, uuid))
        address.uuid = QUuid::fromRfc4122(QByteArray(uuid.data(), uuid.size())).toString(QUuid::WithoutBraces);

    constexpr cl_device_info nvidiaBus = 0x4008;
    constexpr cl_device_info nvidiaSlot = 0x4009;
    cl_device_pci_bus_info_khr pci{};
    if (!ask("cl_khr_pci_bus_info", CL_DEVICE_PCI_BUS_INFO_KHR, pci)) {
        // AMD's topology ends with the bus, the device and the function.
        if (std::array<cl_uchar, 24> amd{}; ask("cl_amd_device_attribute_query", CL_DEVICE_TOPOLOGY_AMD, amd))
            pci = {0, amd[21], amd[22], amd[23]};
        else if (cl_uint slot = 0; ask(nvidiaQueries, nvidiaBus, pci.pci_bus) && ask(nvidiaQueries, nvidiaSlot, slot))
            pci = {0, pci.pci_bus, slot >> 3, slot & 7};
        else
            return address;
    }
    address.pci = QString::asprintf("%04x:%02x:%02x.%x", pci.pci_domain, pci.pci_bus, pci.pci_device, pci.pci_function);
    return address;
}

} // namespace clwb
