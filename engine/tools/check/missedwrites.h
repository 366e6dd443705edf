// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/instrumentedrun.h"

namespace clwb {

/// For a buffer with an element that nothing wrote: a note at each statement that could have, if it stands under a
/// condition, and at the lines that give that condition its values. Only launches before `beforeLaunch` count.
QList<Finding> findMissedWrites(const InstrumentedRun &run, int buffer, qsizetype beforeLaunch);

} // namespace clwb
