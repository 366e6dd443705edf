// SPDX-License-Identifier: GPL-3.0-or-later
// A driver without a platform. Named crash.dll, it crashes at its first call.
#include <windows.h>

namespace {

int listPlatforms(unsigned /*room*/, void * /*platforms*/, unsigned * /*count*/)
{
    if (GetModuleHandleW(L"crash.dll"))
        RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, nullptr);
    return -1001;
}

} // namespace

extern "C" __declspec(dllexport) void *clGetExtensionFunctionAddress(const char * /*name*/)
{
    return reinterpret_cast<void *>(listPlatforms);
}
