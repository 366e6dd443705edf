// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

namespace clwb::cli {

QList<Command> recordingCommands()
{
    return {};
}

} // namespace clwb::cli
