// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/exchange/captureimport.h"
#include "engine/tools/programs/recording.h"

namespace clwb {

/// Makes an experiment of each launch that the recording has captured, in a new folder within `parent`, and says of
/// each other wanted launch why it has none. The kernels are built, but not run: on the device that `wantedDevice`
/// names, or else on the one that the program used if that is here. Throws a Failure if it is stopped.
ImportedCaptures liftCaptures(Session &session, const Recording &recording, const QString &parent,
                              const QString &wantedDevice = {}, const Control &control = {});

} // namespace clwb
