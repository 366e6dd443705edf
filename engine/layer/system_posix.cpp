// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/system.h"

#include "engine/layer/format.h"

#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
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

bool isRunning(long process)
{
    return kill(static_cast<pid_t>(process), 0) == 0;
}

std::string variable(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

void aroundFork(void (*before)(), void (*inParent)(), void (*inChild)())
{
    pthread_atfork(before, inParent, inChild);
}

void atExit(void (*action)())
{
    std::atexit(action);
}

std::string makeJournalFile(const std::string &folder)
{
    std::string path = folder + '/' + std::to_string(getpid()) + "-XXXXXX" + journalEnding;
    const int file = mkostemps(path.data(), sizeof journalEnding - 1, O_CLOEXEC);
    return file >= 0 && close(file) == 0 ? path : std::string();
}

void *mapFile(const std::string &path, std::uint64_t offset, std::uint64_t bytes)
{
    // The space is reserved first: a full disk would otherwise be a SIGBUS in the program, and a limit a SIGXFSZ.
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const int file = offset + bytes > limit.rlim_cur ? -1 : open(path.c_str(), O_RDWR | O_CLOEXEC);
    if (file < 0)
        return nullptr;
    void *memory = MAP_FAILED;
    if (posix_fallocate(file, static_cast<off_t>(offset), static_cast<off_t>(bytes)) == 0)
        memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, static_cast<off_t>(offset));
    close(file);
    return memory == MAP_FAILED ? nullptr : memory;
}

void unmapFile(void *memory, std::uint64_t bytes)
{
    munmap(memory, bytes);
}

} // namespace clwb::layer
