// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>

// What the layer asks of the operating system, apart from its journal.
namespace clwb::layer {

/// The file, with links resolved, of the library that holds `address`; empty if that is not known.
std::string libraryAt(const void *address);
std::string executablePath();
long processId();
/// Where processes fork: `before` runs first, and then one of the others on each side.
void aroundFork(void (*before)(), void (*inParent)(), void (*inChild)());

} // namespace clwb::layer
