// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/largedata.h"

#include <sys/mman.h>
#include <unistd.h>

namespace clwb {

void preferLargePages(void *memory, qint64 size)
{
    auto rest = static_cast<size_t>(size);
    if (size >= largeDataBytes && std::align(sysconf(_SC_PAGESIZE), 1, memory, rest))
        madvise(memory, rest, MADV_HUGEPAGE);
}

QString nameForChild(const QFileDevice &file)
{
    return QString("/proc/%1/fd/%2").arg(getpid()).arg(file.handle());
}

} // namespace clwb
