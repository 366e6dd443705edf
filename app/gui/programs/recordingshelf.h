// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/programs/programrun.h"

// The recordings that the window has made. They are kept in the data folder, and the oldest make room.
namespace clwb {

struct ShelvedRecording {
    QString folder;
    ProgramRun run;
};

QString recordingShelf();

/// The newest first.
QList<ShelvedRecording> shelvedRecordings();

/// A folder for one more. It removes the oldest where there are too many.
QString makeRoomForRecording(const ProgramRun &run);

} // namespace clwb
