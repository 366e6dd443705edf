// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/tr.h"
#include <span>

namespace clwb {

struct HelpEntry {
    /// Braces list alternatives as in a shell, so that `T {native,half}_sin(T x)` stands for two functions.
    /// `T` is any fitting scalar or vector type. `#` repeats the vector width in the name, and `@` the type in it.
    const char *signature;
    const char *meaning;
};

std::span<const HelpEntry> executionHelp();
std::span<const HelpEntry> imageHelp();
std::span<const HelpEntry> mathsHelp();
std::span<const HelpEntry> memoryHelp();

} // namespace clwb
