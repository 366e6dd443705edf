// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/properties.h"

#include "engine/model/datatype.h"
#include "engine/worker/propertytable.h"
#include "engine/worker/runtime/opendevice.h"

#include <QRegularExpression>
#include <QSysInfo>
#include <QUuid>

namespace clwb {
namespace {

using Getter = std::function<cl_int(cl_uint code, size_t size, void *value, size_t *sizeOut)>;

std::optional<QByteArray> query(const Getter &get, cl_uint code)
{
    // Room is offered at once, because Wine 8 writes one answer even when it is asked only for the size.
    size_t size = 0;
    if (QByteArray room(256, '\0'); get(code, room.size(), room.data(), &size) == CL_SUCCESS && size < 256)
        return room.left(static_cast<qsizetype>(size));
    if (get(code, 0, nullptr, &size) != CL_SUCCESS || size > (1 << 20))
        return std::nullopt;
    QByteArray bytes(static_cast<qsizetype>(size), '\0');
    if (size > 0 && get(code, size, bytes.data(), nullptr) != CL_SUCCESS)
        return std::nullopt;
    return bytes;
}

/// Drivers answer with 4 or 8 bytes, not always as the specification says.
qint64 toNumber(const QByteArray &bytes)
{
    return loadUnaligned<qint64>(bytes.leftJustified(sizeof(qint64), '\0').constData());
}

QString versionText(cl_version version)
{
    return QString("%1.%2.%3")
        .arg(CL_VERSION_MAJOR(version))
        .arg(CL_VERSION_MINOR(version))
        .arg(CL_VERSION_PATCH(version));
}

QString constantName(const PropertySpec &spec, qint64 value)
{
    const auto found = std::ranges::find(spec.constants, value, &Constant::value);
    return found == spec.constants.end() ? "0x" + QString::number(value, 16) : QString::fromLatin1(found->name);
}

QCborValue decodeList(const PropertySpec &spec, const QByteArray &bytes)
{
    const qsizetype itemSize = spec.form == Form::NamedVersions ? sizeof(cl_name_version)
                               : spec.form == Form::Integers    ? sizeof(cl_uint)
                                                                : sizeof(size_t);
    QCborArray items;
    for (qsizetype at = 0; at + itemSize <= bytes.size(); at += itemSize) {
        const QByteArray item = bytes.mid(at, itemSize);
        if (spec.form == Form::NamedVersions) {
            items.append(driverText(item.mid(offsetof(cl_name_version, name)).toStdString()) + u' ' +
                         versionText(loadUnaligned<cl_version>(item.constData())));
        } else if (spec.form != Form::Choices) {
            items.append(toNumber(item));
        } else if (toNumber(item) != 0) {
            items.append(constantName(spec, toNumber(item)));
        }
    }
    return items;
}

QCborValue decode(const PropertySpec &spec, const QByteArray &bytes)
{
    const qint64 number = toNumber(bytes);
    switch (spec.form) {
    case Form::Text:
        return driverText(bytes.toStdString());
    case Form::Integer:
        return number;
    case Form::Truth:
        return number != 0;
    case Form::Version:
        return versionText(static_cast<cl_version>(number));
    case Form::Choice:
        return constantName(spec, number);
    case Form::Flags: {
        QCborArray flags;
        for (int bit = 0; bit < 63; ++bit) {
            if ((number >> bit) & 1)
                flags.append(constantName(spec, qint64{1} << bit));
        }
        return flags;
    }
    case Form::Identifier:
        return bytes.size() == 16 ? QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces)
                                  : QString::fromLatin1(bytes.toHex());
    default:
        return decodeList(spec, bytes);
    }
}

QList<Property> readProperties(const std::vector<PropertyGroup> &table, const Getter &get, cl_uint versionCode,
                               cl_uint extensionsCode)
{
    const auto text = [&](cl_uint code) { return driverText(query(get, code).value_or(QByteArray()).toStdString()); };
    static const QRegularExpression versionPattern(R"(OpenCL (\d+)\.(\d))");
    const QRegularExpressionMatch match = versionPattern.match(text(versionCode));
    const int version = match.captured(1).toInt() * 10 + match.captured(2).toInt();
    const QStringList extensions = text(extensionsCode).split(u' ');

    QList<Property> properties;
    for (const PropertyGroup &group : table) {
        if (version < group.since || (group.extension && !extensions.contains(QLatin1StringView(group.extension))))
            continue;
        for (const PropertySpec &spec : group.properties) {
            if (const auto bytes = query(get, spec.code))
                properties.append({QString::fromLatin1(spec.name), decode(spec, *bytes), spec.unit});
        }
    }
    return properties;
}

Device describeDevice(const cl::Device &handle, const QString &id, const QString &platform)
{
    const Getter get = std::bind_front(clGetDeviceInfo, handle());
    Device device{.id = id, .platform = platform};
    device.properties = readProperties(deviceProperties(), get, CL_DEVICE_VERSION, CL_DEVICE_EXTENSIONS);
    device.name = device.property("CL_DEVICE_NAME").toString();
    const qint64 type = toNumber(query(get, CL_DEVICE_TYPE).value_or(QByteArray()));
    device.type = QString::fromLatin1(type & CL_DEVICE_TYPE_GPU           ? "gpu"
                                      : type & CL_DEVICE_TYPE_CPU         ? "cpu"
                                      : type & CL_DEVICE_TYPE_ACCELERATOR ? "accelerator"
                                                                          : "custom");
    return device;
}

} // namespace

DeviceList listDevices()
{
    DeviceList list{.host = QSysInfo::machineHostName()};
    for (const cl::Platform &handle : allPlatforms()) {
        const Getter get = std::bind_front(clGetPlatformInfo, handle());
        Platform platform{driverText(query(get, CL_PLATFORM_NAME).value_or(QByteArray()).toStdString()),
                          readProperties(platformProperties(), get, CL_PLATFORM_VERSION, CL_PLATFORM_EXTENSIONS)};
        for (const cl::Device &device : devicesOf(handle)) {
            const QString id = QString("%1:%2").arg(list.platforms.size()).arg(platform.devices.size());
            platform.devices.append(describeDevice(device, id, platform.name));
        }
        list.platforms.append(platform);
    }
    return list;
}

} // namespace clwb
