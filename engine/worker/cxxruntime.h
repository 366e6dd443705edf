// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace clwb {

/// A driver in a conda environment needs that environment's C++ library, but a process has only one, and the system's
/// is loaded before main(). So if a driver has a newer one beside it, this starts the worker again with that, and does
/// not return. `driver` is the only one that will be loaded, or null for all that are registered.
void adoptDriversCxxRuntime(char **argv, const char *driver);

} // namespace clwb
