// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/cluster/commands.h"

namespace clwb::cli {

QList<Command> clusterCommands()
{
    return remoteCommands() << rc5MergeCommand() << slurmCommand();
}

} // namespace clwb::cli
