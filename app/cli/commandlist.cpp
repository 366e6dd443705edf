// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

namespace clwb::cli {

// Each is defined in its tool's folder, or beside this file.
Command devicesCommand();
Command doctorCommand();
Command explainCommand();
Command buildCommand();
Command runCommand();
Command sweepCommand();
Command importCommand();
Command exportCommand();
Command peaksCommand();
Command lpcnetEncodeCommand();
Command lpcnetDecodeCommand();
Command lpcnetLadderCommand();
Command rc5SearchCommand();
Command rc5BenchCommand();
Command debugCommand();
Command testCommand();
Command isaCommand();
QList<Command> tuningCommands();
QList<Command> clusterCommands();
QList<Command> recordingCommands();
QList<Command> courseCommands();
QList<Command> insideCommands();

QList<Command> allCommands()
{
    return QList{devicesCommand(),     doctorCommand(),   explainCommand(),      buildCommand(),
                 runCommand(),         debugCommand(),    testCommand(),         sweepCommand(),
                 isaCommand(),         peaksCommand(),    importCommand(),       exportCommand(),
                 rc5SearchCommand(),   rc5BenchCommand(), lpcnetEncodeCommand(), lpcnetDecodeCommand(),
                 lpcnetLadderCommand()} +
           tuningCommands() + clusterCommands() + recordingCommands() + courseCommands() + insideCommands();
}

} // namespace clwb::cli
