// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace clwb {

/// Waits until the disk has all that was written to the descriptor. Returns 0, or why not as an `errno`.
int syncToDisk(int descriptor);

} // namespace clwb
