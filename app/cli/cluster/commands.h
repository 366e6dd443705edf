// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"
#include "engine/workloads/rc5/checkpoint.h"

namespace clwb::cli {

QList<Command> remoteCommands();
Command rc5MergeCommand();
Command slurmCommand();

/// The key or its absence, and how many keys were searched: for `rc5 search` and `rc5 merge`.
void reportKey(Report &report, const rc5::Checkpoint &checkpoint);

} // namespace clwb::cli
