// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/disksync.h"

#include <cerrno>
#include <unistd.h>

namespace clwb {

int syncToDisk(int descriptor)
{
    // Some file systems cannot be asked, which is no failure of the write.
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS ? 0 : errno;
}

} // namespace clwb
