// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/gather.h"
#include "engine/tools/doctor/machine/windowsregistry.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QLibrary>
#include <QRegularExpression>
#include <QSysInfo>

#include <array>

#include <qt_windows.h>

namespace clwb {
namespace {

using Origin = Registration::Origin;

QString systemLoader()
{
    std::array<wchar_t, MAX_PATH> folder{};
    GetSystemDirectoryW(folder.data(), folder.size());
    return QString::fromWCharArray(folder.data()) + R"(\OpenCL.dll)";
}

/// By the loader's own test: an integrity above medium.
bool isElevated()
{
    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return false;
    struct {
        TOKEN_MANDATORY_LABEL label;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> roomForItsSid;
    } level{};
    DWORD bytes = 0;
    const bool known = GetTokenInformation(token, TokenIntegrityLevel, &level, sizeof level, &bytes) != 0;
    CloseHandle(token);
    PSID sid = level.label.Label.Sid;
    return known && *GetSidSubAuthority(sid, *GetSidSubAuthorityCount(sid) - 1) > SECURITY_MANDATORY_MEDIUM_RID;
}

/// A service, and a logon over SSH, have a window station that no screen shows.
bool hasDesktop()
{
    USEROBJECTFLAGS station{.dwFlags = WSF_VISIBLE};
    GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station, nullptr);
    return (station.dwFlags & WSF_VISIBLE) != 0;
}

bool hasMappingLayers()
{
    // Looked up, because MinGW and Wine lack it.
    const auto find = reinterpret_cast<LONG(WINAPI *)(PCWSTR, UINT32 *, PWSTR *, UINT32 *, WCHAR *)>(
        QLibrary::resolve("kernel32", "GetPackagesByPackageFamily"));
    UINT32 packages = 0;
    UINT32 letters = 0;
    if (find)
        find(L"Microsoft.D3DMappingLayers_8wekyb3d8bbwe", &packages, nullptr, &letters, nullptr);
    return packages > 0;
}

QString versionOf(const QString &file)
{
    const std::wstring path = file.toStdWString();
    std::vector<char> resource(GetFileVersionInfoSizeW(path.c_str(), nullptr));
    void *found = nullptr;
    UINT bytes = 0;
    if (!GetFileVersionInfoW(path.c_str(), 0, static_cast<DWORD>(resource.size()), resource.data()) ||
        !VerQueryValueW(resource.data(), L"\\", &found, &bytes) || bytes < sizeof(VS_FIXEDFILEINFO))
        return {};
    const auto &info = *static_cast<VS_FIXEDFILEINFO *>(found);
    return QString::asprintf("%d.%d.%d.%d", HIWORD(info.dwFileVersionMS), LOWORD(info.dwFileVersionMS),
                             HIWORD(info.dwFileVersionLS), LOWORD(info.dwFileVersionLS));
}

} // namespace

Evidence describeMachine(const QProcessEnvironment &environment)
{
    static const QRegularExpression relevant("^(OCL_ICD_|OPENCL_|POCL_)|^(PATH|CONDA_PREFIX|(CUDA|HIP)_VISIBLE_DEVICES|"
                                             "GPU_DEVICE_ORDINAL)$",
                                             QRegularExpression::CaseInsensitiveOption);
    Evidence evidence{QSysInfo::prettyProductName(), QSysInfo::buildCpuArchitecture(), QSysInfo::machineHostName(),
                      environment.value("USERNAME"), environment.value("USERPROFILE")};
    for (const QString &name : environment.keys().filter(relevant))
        evidence.variables[name.toUpper()] = environment.value(name);
    evidence.onWindows = {.systemHasLoader = QFile::exists(systemLoader()),
                          .programFolder = QDir::toNativeSeparators(QCoreApplication::applicationDirPath()),
                          .vendors = readVendorsKey(false),
                          .vendorsWow = readVendorsKey(true),
                          .adapters = readDisplayAdapters(),
                          .hasMappingLayers = hasMappingLayers(),
                          .isRemote = GetSystemMetrics(SM_REMOTESESSION) != 0,
                          .isElevated = isElevated(),
                          .tdrDelay = readWatchdogSetting(L"TdrDelay"),
                          .tdrLevel = readWatchdogSetting(L"TdrLevel"),
                          .hasDesktop = hasDesktop()};
    return evidence;
}

void findRegistrations(Evidence &evidence)
{
    WindowsFacts &facts = *evidence.onWindows;
    if (evidence.hasLoader()) {
        evidence.loader.loaderVersion = versionOf(evidence.loader.file);
        facts.loaderDate = QFileInfo(evidence.loader.file).lastModified().date().toString(Qt::ISODate);
    }
    const auto add = [&](const QString &source, bool isRead, const QString &library) {
        evidence.drivers.append({.source = source,
                                 .origin = isRead ? Origin::Read : Origin::Ignored,
                                 .asRead = library,
                                 .library = library,
                                 .file = QDir::toNativeSeparators(QFileInfo(library).canonicalFilePath())});
    };
    for (const QString &library : evidence.variables.value("OCL_ICD_FILENAMES").split(u';', Qt::SkipEmptyParts))
        add("OCL_ICD_FILENAMES", !facts.isElevated, library);
    for (const DisplayAdapter &adapter : std::as_const(facts.adapters)) {
        // The loader asks the graphics kernel first, which pays no heed to a pending restart.
        if (!adapter.driver.isEmpty())
            add(adapter.name, true, adapter.driver);
    }
    bool stillReading = true;
    for (const VendorValue &value : std::as_const(facts.vendors)) {
        stillReading = stillReading && value.bytes <= 4;
        if (value.bytes <= 4)
            add(R"(HKLM\SOFTWARE\Khronos\OpenCL\Vendors)", stillReading && value.isDword && value.data == 0,
                value.name);
    }
}

void completeEvidence(Evidence &evidence)
{
    for (Registration &driver : evidence.drivers) {
        if (!driver.probe.file.isEmpty())
            driver.file = driver.probe.file;
    }
}

/// Nothing hides the registry from the loader, so here it offers those drivers too.
QProcessEnvironment withOnlyDrivers(QProcessEnvironment environment, const QStringList &libraries,
                                    const QString & /*folder*/)
{
    environment.remove("OCL_ICD_FILENAMES");
    if (!libraries.isEmpty())
        environment.insert("OCL_ICD_FILENAMES", libraries.join(u';'));
    return environment;
}

} // namespace clwb
