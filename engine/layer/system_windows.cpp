// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/system.h"

#include "engine/layer/format.h"

#include <array>
#include <filesystem>

#include <windows.h>

namespace clwb::layer {
namespace {

std::string fileOf(HMODULE module)
{
    std::array<wchar_t, 4096> path{};
    GetModuleFileNameW(module, path.data(), path.size() - 1);
    return utf8Of(path.data());
}

HANDLE openShared(const std::filesystem::path &path, DWORD disposition)
{
    return CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                       disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

} // namespace

std::string libraryAt(const void *address)
{
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       static_cast<const wchar_t *>(address), &module);
    return module ? fileOf(module) : std::string();
}

std::string executablePath()
{
    return fileOf(nullptr);
}

long processId()
{
    return static_cast<long>(GetCurrentProcessId());
}

bool isRunning(long process)
{
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    const bool running = handle && WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    if (handle)
        CloseHandle(handle);
    return running;
}

std::string variable(const char *name)
{
    // Not getenv(), which knows only the letters of the program's code page.
    std::array<wchar_t, 4096> value{};
    GetEnvironmentVariableW(pathOf(name).c_str(), value.data(), value.size());
    return utf8Of(value.data());
}

void aroundFork(void (* /*before*/)(), void (* /*inParent*/)(), void (* /*inChild*/)()) {}

void atExit(void (*action)())
{
    // A library's own atexit() runs when it is unloaded, so it must stay until the end, as its callbacks must.
    HMODULE self = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       reinterpret_cast<const wchar_t *>(action), &self);
    std::atexit(action);
}

std::string makeJournalFile(const std::string &folder)
{
    std::string path =
        folder + '/' + std::to_string(processId()) + '-' + std::to_string(GetTickCount64()) + journalEnding;
    HANDLE file = openShared(pathOf(path), CREATE_NEW);
    return file != INVALID_HANDLE_VALUE && CloseHandle(file) ? path : std::string();
}

void *mapFile(const std::string &path, std::uint64_t offset, std::uint64_t bytes)
{
    // The mapping makes the file that long, or fails. A journal's limit fits the lower half of a size.
    HANDLE file = openShared(pathOf(path), OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return nullptr;
    HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READWRITE, 0, static_cast<DWORD>(offset + bytes), nullptr);
    void *memory = mapping ? MapViewOfFile(mapping, FILE_MAP_WRITE, 0, static_cast<DWORD>(offset), bytes) : nullptr;
    if (mapping)
        CloseHandle(mapping);
    CloseHandle(file);
    return memory;
}

void unmapFile(void *memory, std::uint64_t /*bytes*/)
{
    UnmapViewOfFile(memory);
}

} // namespace clwb::layer
