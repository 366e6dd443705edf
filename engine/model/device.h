// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"

namespace clwb {

/// How a property's value is shown to people.
enum class Unit { None, Bytes, Bits, Megahertz, Nanoseconds, Pixels, Hexadecimal };

/// One answer of clGetPlatformInfo or clGetDeviceInfo: a number, a truth value, a text or a list of these.
struct Property {
    QString name;
    QCborValue value;
    Unit unit = Unit::None;
    CLWB_FIELDS(name, value, unit)
};

struct Device {
    QString id; ///< "platform:device"; it holds only until the drivers change, so it is never stored
    QString name;
    QString type; ///< "gpu", "cpu", "accelerator" or "custom"
    QString platform;
    QList<Property> properties;
    /// Set where another driver breaks the loader: the library that a worker loads alone, and the device's id there.
    QString driver;
    QString idInDriver;
    CLWB_FIELDS(id, name, type, platform, properties, driver, idInDriver)

    QCborValue property(const char *key) const;
    qint64 number(const char *key) const { return integerOf(property(key)); }
    bool hasExtension(const QString &extension) const;
    bool isSimulator() const;
};

struct Platform {
    QString name;
    QList<Property> properties;
    QList<Device> devices;
    CLWB_FIELDS(name, properties, devices)
};

struct DeviceList {
    Outcome outcome;
    QString host;
    QList<Platform> platforms;
    CLWB_FIELDS(outcome, host, platforms)

    QList<Device> devices() const;
};

/// Names a device in stored records.
struct DeviceIdentity {
    QString host;
    QString name;
    QString driver;
    CLWB_FIELDS(host, name, driver)

    bool operator==(const DeviceIdentity &) const = default;
};

CLWB_SERIALISED_ONCE(Device)
CLWB_SERIALISED_ONCE(DeviceList)

} // namespace clwb
