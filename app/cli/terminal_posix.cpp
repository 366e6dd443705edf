// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/terminal.h"

#include <unistd.h>

namespace clwb::cli {

Terminal::Terminal() = default;
Terminal::~Terminal() = default;

bool Terminal::showsProgress()
{
    return isatty(STDERR_FILENO) != 0;
}

} // namespace clwb::cli
