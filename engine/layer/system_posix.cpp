// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/system.h"

#include <dlfcn.h>
#include <filesystem>
#include <pthread.h>
#include <unistd.h>

namespace clwb::layer {
namespace {

std::string resolved(const char *path)
{
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(path, error);
    return error ? path : real.string();
}

} // namespace

std::string libraryAt(const void *address)
{
    Dl_info found{};
    return dladdr(address, &found) != 0 && found.dli_fname ? resolved(found.dli_fname) : std::string();
}

std::string executablePath()
{
    return resolved("/proc/self/exe");
}

long processId()
{
    return getpid();
}

void aroundFork(void (*before)(), void (*inParent)(), void (*inChild)())
{
    pthread_atfork(before, inParent, inChild);
}

} // namespace clwb::layer
