// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputguard.h"
#include "engine/tools/accesses/accesses.h"

// A recording as a file, NAME.accesses. It holds no path and no time, so the same run gives the same file.
namespace clwb::inside {

constexpr int accessFileVersion = 1;

FileKind accessFiles();

// Both throw InputError. What loadAccesses() returns is safe to index.
void saveAccesses(const QString &path, const AccessRecording &recording);
AccessRecording loadAccesses(const QString &path);

/// Whether every number lies in its range.
bool isSound(const AccessRecording &recording);

} // namespace clwb::inside
