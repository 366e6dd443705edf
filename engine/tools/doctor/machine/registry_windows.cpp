// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/windowsregistry.h"

#include <array>
#include <functional>

#include <qt_windows.h>

#include <cfgmgr32.h>
#include <setupapi.h>

namespace clwb {
namespace {

constexpr GUID displayClass = {0x4d36e968, 0xe325, 0x11ce, {0xbf, 0xc1, 0x08, 0x00, 0x2b, 0xe1, 0x03, 0x18}};
constexpr GUID softwareComponentClass = {0x5c4c3332, 0x344d, 0x483c, {0x87, 0x39, 0x25, 0x9e, 0x93, 0x4c, 0x9c, 0xc8}};

using Text = std::array<wchar_t, 1024>;

QString propertyOf(HDEVINFO set, SP_DEVINFO_DATA &device, DWORD property)
{
    Text text{};
    SetupDiGetDeviceRegistryPropertyW(set, &device, property, nullptr, reinterpret_cast<BYTE *>(text.data()),
                                      sizeof text - sizeof(wchar_t), nullptr);
    return QString::fromWCharArray(text.data());
}

/// Of several strings the loader takes the first.
QString textAt(HKEY key, const wchar_t *name)
{
    Text text{};
    DWORD bytes = sizeof text;
    const LSTATUS status =
        RegGetValueW(key, nullptr, name, RRF_RT_REG_SZ | RRF_RT_REG_MULTI_SZ, nullptr, text.data(), &bytes);
    return status == ERROR_SUCCESS ? QString::fromWCharArray(text.data()) : QString();
}

void addDriversOf(HDEVINFO set, SP_DEVINFO_DATA &device, DisplayAdapter &adapter)
{
    ULONG status = 0;
    ULONG problem = 0;
    CM_Get_DevNode_Status(&status, &problem, device.DevInst, 0);
    adapter.needsRestart |=
        (status & DN_NEED_RESTART) != 0 || ((status & DN_HAS_PROBLEM) != 0 && problem == CM_PROB_NEED_RESTART);
    HKEY software = SetupDiOpenDevRegKey(set, &device, DICS_FLAG_GLOBAL, 0, DIREG_DRV, KEY_QUERY_VALUE);
    if (adapter.driver.isEmpty())
        adapter.driver = textAt(software, L"OpenCLDriverName");
    if (adapter.driverWow.isEmpty())
        adapter.driverWow = textAt(software, L"OpenCLDriverNameWow");
    RegCloseKey(software);
}

void forEachPresent(const GUID &kind, const std::function<void(HDEVINFO, SP_DEVINFO_DATA &)> &visit)
{
    HDEVINFO set = SetupDiGetClassDevsW(&kind, nullptr, nullptr, DIGCF_PRESENT);
    SP_DEVINFO_DATA device{sizeof device};
    for (DWORD index = 0; SetupDiEnumDeviceInfo(set, index, &device); ++index)
        visit(set, device);
    SetupDiDestroyDeviceInfoList(set);
}

} // namespace

QList<VendorValue> readVendorsKey(bool for32Bits)
{
    HKEY key = nullptr;
    if (RegOpenKeyExW(HKEY_LOCAL_MACHINE, LR"(SOFTWARE\Khronos\OpenCL\Vendors)", 0,
                      KEY_READ | (for32Bits ? KEY_WOW64_32KEY : KEY_WOW64_64KEY), &key) != ERROR_SUCCESS)
        return {};
    QList<VendorValue> values;
    for (DWORD index = 0;; ++index) {
        Text name{};
        DWORD letters = name.size();
        DWORD type = 0;
        DWORD bytes = 0;
        if (RegEnumValueW(key, index, name.data(), &letters, nullptr, &type, nullptr, &bytes) != ERROR_SUCCESS)
            break;
        DWORD data = 0;
        DWORD room = sizeof data;
        RegGetValueW(key, nullptr, name.data(), RRF_RT_REG_DWORD, nullptr, &data, &room);
        // The loader reads text in single bytes.
        const bool isText = type == REG_SZ || type == REG_EXPAND_SZ || type == REG_MULTI_SZ;
        values.append({QString::fromWCharArray(name.data()), type == REG_DWORD,
                       static_cast<int>(isText ? bytes / sizeof(wchar_t) : bytes), data});
    }
    RegCloseKey(key);
    return values;
}

QList<DisplayAdapter> readDisplayAdapters()
{
    static const QMap<QString, QString> vendors = {{"1002", "amd"}, {"8086", "intel"}, {"10DE", "nvidia"}};
    QMap<DEVINST, DisplayAdapter> adapters;
    forEachPresent(displayClass, [&](HDEVINFO set, SP_DEVINFO_DATA &device) {
        const QString vendor = propertyOf(set, device, SPDRP_HARDWAREID).toUpper().section("VEN_", 1).left(4);
        adapters[device.DevInst] = {propertyOf(set, device, SPDRP_DEVICEDESC), vendors.value(vendor, "other")};
        addDriversOf(set, device, adapters[device.DevInst]);
    });
    forEachPresent(softwareComponentClass, [&](HDEVINFO set, SP_DEVINFO_DATA &device) {
        if (DEVINST parent = 0; CM_Get_Parent(&parent, device.DevInst, 0) == CR_SUCCESS && adapters.contains(parent))
            addDriversOf(set, device, adapters[parent]);
    });
    return adapters.values();
}

std::optional<int> readWatchdogSetting(const wchar_t *name)
{
    int value = 0;
    DWORD bytes = sizeof value;
    if (RegGetValueW(HKEY_LOCAL_MACHINE, LR"(SYSTEM\CurrentControlSet\Control\GraphicsDrivers)", name, RRF_RT_REG_DWORD,
                     nullptr, &value, &bytes) != ERROR_SUCCESS)
        return std::nullopt;
    return value;
}

} // namespace clwb
