// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

namespace clwb::cli {

QList<Command> clusterCommands()
{
    return {};
}

} // namespace clwb::cli
