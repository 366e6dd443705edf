// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/device.h"

namespace clwb {

QCborValue Device::property(const char *key) const
{
    for (const Property &entry : properties) {
        if (entry.name == QLatin1StringView(key))
            return entry.value;
    }
    return {};
}

bool Device::hasExtension(const QString &extension) const
{
    return property("CL_DEVICE_EXTENSIONS").toString().split(u' ').contains(extension);
}

bool Device::isSimulator() const
{
    return platform.contains("Oclgrind") || name.contains("Simulator", Qt::CaseInsensitive) ||
           name.contains("Emulation", Qt::CaseInsensitive);
}

QList<Device> DeviceList::devices() const
{
    QList<Device> all;
    for (const Platform &platform : platforms)
        all += platform.devices;
    return all;
}

} // namespace clwb
