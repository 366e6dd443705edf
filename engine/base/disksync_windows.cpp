// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/disksync.h"

namespace clwb {

int syncToDisk(int)
{
    return 0; // Windows takes the room as it writes, and QSaveFile flushes its buffers.
}

} // namespace clwb
