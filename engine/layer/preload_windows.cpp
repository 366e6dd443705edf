// SPDX-License-Identifier: GPL-3.0-or-later
// The way in that asks nothing of the loader. A copy of this library named OpenCL.dll is found before the system's, and
// passes every call on to that.
#include "engine/layer/slots.h"
#include "engine/layer/system.h"

#include <array>
#include <bit>

#include <windows.h>

namespace clwb::layer {
namespace {

HMODULE openSystemLoader()
{
    std::array<wchar_t, MAX_PATH> folder{};
    GetSystemDirectoryW(folder.data(), folder.size());
    const std::filesystem::path path = std::filesystem::path(folder.data()) / "OpenCL.dll";
    HMODULE loader = LoadLibraryExW(path.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (!loader)
        return nullptr;
    cl_icd_dispatch target{};
    const auto find = [loader]<class Function>(Function &entry, const char *name) {
        entry = std::bit_cast<Function>(GetProcAddress(loader, name));
    };
#define CLWB_FIND(name, role, parameters) find(target.name, #name);
    CLWB_LOADER_CALLS(CLWB_FIND)
#undef CLWB_FIND
    standBefore(target, utf8Of(path));
    return loader;
}

HMODULE systemLoader()
{
    static HMODULE loader = openSystemLoader();
    return loader;
}

AnyFunction callable(void *function)
{
    return function ? reinterpret_cast<AnyFunction>(function) : findNoPlatform;
}

} // namespace

// The headers have declared the functions under their true names and types.
#ifdef _MSC_VER
#define CLWB_EXPORT_AS(name)                                                                                           \
    __pragma(comment(linker, "/EXPORT:" #name "=" #name "Export")) extern "C" Slot name##Export(CLWB_SLOTS(Slot))
#else
#define CLWB_EXPORT_AS(name)                                                                                           \
    __declspec(dllexport) Slot name##Export(CLWB_SLOTS(Slot)) __asm__(#name);                                          \
    Slot name##Export(CLWB_SLOTS(Slot))
#endif

#define CLWB_EXPORT(name, role, parameters)                                                                            \
    CLWB_EXPORT_AS(name)                                                                                               \
    {                                                                                                                  \
        return callable(systemLoader() ? reinterpret_cast<void *>(ownFunctions()->name) : nullptr)(CLWB_SLOTS());      \
    }
CLWB_LOADER_CALLS(CLWB_EXPORT)
#undef CLWB_EXPORT

/// It is newer than our headers, and so not recorded. But a program that imports it must still start.
CLWB_EXPORT_AS(clGetKernelSuggestedLocalWorkSize)
{
    return callable(reinterpret_cast<void *>(GetProcAddress(systemLoader(), "clGetKernelSuggestedLocalWorkSize")))(
        CLWB_SLOTS());
}
#undef CLWB_EXPORT_AS

} // namespace clwb::layer
