// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/filelock.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace clwb {

bool takeLock(QLockFile &lock, int waitMs)
{
    // A program that is killed as it takes the lock leaves one without a name, which only its age shows to be stale.
    // That of a living program is safe at any age, as it also holds the system's lock on the file.
    constexpr int staleMs = 1000;
    lock.setStaleLockTime(staleMs);
    // QLockFile's own pauses double, so it would try only a few times.
    constexpr int pauseMs = 10;
    const QDeadlineTimer deadline(waitMs);
    while (!lock.tryLock(std::min(pauseMs, waitMs))) {
        if (lock.error() != QLockFile::LockFailedError || deadline.hasExpired())
            return false;
    }
    return true;
}

} // namespace clwb
