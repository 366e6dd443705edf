// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QLockFile>

namespace clwb {

constexpr int usualLockWaitMs = 5000;

/// A dead program's lock does not count. On failure `lock.error()` tells why.
bool takeLock(QLockFile &lock, int waitMs = usualLockWaitMs);

} // namespace clwb
