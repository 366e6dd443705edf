// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/tools/programs/recording.h"

namespace clwb {

/// As recordProgram(), but the program waits before each launch while Check runs that launch on a copy of its data. The
/// device is the program's, unless another is wanted. Throws InputError.
void checkProgram(Session &session, ProgramRun run, const QString &recording, ProgramStreams streams,
                  const QString &wantedDevice, const Control &control = {});

/// For a recording that was made so: adds what Check found, and gives the status that follows from it.
void addCheck(Recording &recording);

} // namespace clwb
