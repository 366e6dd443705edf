// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/session/devicechoice.h"

#include "engine/session/remote.h"

#include <QRegularExpression>

namespace clwb {
namespace {

bool isMeant(const Device &device, const QString &wanted)
{
    static const QRegularExpression id(R"(^\d+:\d+$)");
    if (wanted.contains(id))
        return DeviceAddress::parse(device.id).device == wanted;
    if (wanted.isEmpty() || QStringList{"gpu", "cpu", "accelerator"}.contains(wanted, Qt::CaseInsensitive))
        return !device.isSimulator() && (wanted.isEmpty() || device.type == wanted.toLower());
    return device.name.contains(wanted, Qt::CaseInsensitive) || device.platform.contains(wanted, Qt::CaseInsensitive);
}

/// Compares by kind first, as compute units mean different things on different kinds.
auto promise(const Device &device)
{
    const bool usable =
        device.property("CL_DEVICE_AVAILABLE").toBool() && device.property("CL_DEVICE_COMPILER_AVAILABLE").toBool();
    const bool software = device.name.contains("llvmpipe") || device.name.contains("Basic Render");
    const int kind =
        software ? 0 : static_cast<int>(QStringList{"custom", "cpu", "accelerator", "gpu"}.indexOf(device.type));
    const bool ownMemory = device.type == "gpu" && !device.property("CL_DEVICE_HOST_UNIFIED_MEMORY").toBool();
    const double speed = static_cast<double>(device.number("CL_DEVICE_MAX_COMPUTE_UNITS")) *
                         static_cast<double>(std::max<qint64>(device.number("CL_DEVICE_MAX_CLOCK_FREQUENCY"), 1));
    return std::tuple(usable, !device.isSimulator(), kind, ownMemory, speed);
}

} // namespace

QList<Device> candidatesFor(const QString &wanted, const QList<Device> &devices)
{
    QList<Device> candidates = devices;
    const DeviceAddress address = DeviceAddress::parse(wanted);
    candidates.removeIf(
        [&](const Device &device) { return remoteHostOf(device) != address.host || !isMeant(device, address.device); });
    std::ranges::stable_sort(candidates, std::greater<>(), promise);
    return candidates;
}

} // namespace clwb
