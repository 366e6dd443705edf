// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/libraries.h"

#include <QDir>

#include <array>
#include <span>

#include <qt_windows.h>

#include <psapi.h>

namespace clwb::libraries {
namespace {

QString fileOf(HMODULE module)
{
    std::array<wchar_t, 4096> path{};
    GetModuleFileNameW(module, path.data(), path.size() - 1);
    return QString::fromWCharArray(path.data());
}

} // namespace

const char *const loaderName = "OpenCL.dll";

void *open(const QString &name, Probe &probe)
{
    // As the loader does it, so that a driver finds the libraries beside it.
    HMODULE library = LoadLibraryExW(QDir::toNativeSeparators(name).toStdWString().c_str(), nullptr,
                                     QDir::isAbsolutePath(name) ? LOAD_WITH_ALTERED_SEARCH_PATH : 0);
    if (library) {
        probe.file = fileOf(library);
    } else {
        probe.loadCode = static_cast<int>(GetLastError());
        probe.loadError = qt_error_string(probe.loadCode);
    }
    return library;
}

void *symbol(void *library, const char *name)
{
    return reinterpret_cast<void *>(GetProcAddress(static_cast<HMODULE>(library), name));
}

QString loadedWith(const char *part)
{
    std::array<HMODULE, 1024> modules{};
    DWORD bytes = 0;
    EnumProcessModules(GetCurrentProcess(), modules.data(), sizeof modules, &bytes);
    for (HMODULE module : std::span(modules).first(std::min(bytes / sizeof(HMODULE), modules.size()))) {
        if (QString file = fileOf(module); file.contains(QLatin1StringView(part), Qt::CaseInsensitive))
            return file;
    }
    return {};
}

QString currentFolderForDrivers()
{
    // Wine's OpenCL is its host's, where this process has another current folder.
    const auto hostsName =
        reinterpret_cast<char *(*)(const wchar_t *)>(symbol(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name"));
    char *name = hostsName ? hostsName(QDir::currentPath().toStdWString().c_str()) : nullptr;
    QString folder = QString::fromUtf8(name ? name : ".");
    HeapFree(GetProcessHeap(), 0, name);
    return folder;
}

} // namespace clwb::libraries
