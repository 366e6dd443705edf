// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/probe.h"

// The system's dynamic linker, used directly: QLibrary tries other spellings of a name, which a loader does not.

namespace clwb::libraries {

/// Fills in the probe's file and load error. Null if it cannot be opened.
void *open(const QString &name, Probe &probe);
void *symbol(void *library, const char *name);
/// The path of a loaded library whose name contains `part`, or nothing.
QString loadedWith(const char *part);
/// What a driver's compiler calls the current folder.
QString currentFolderForDrivers();

extern const char *const loaderName;

} // namespace clwb::libraries
