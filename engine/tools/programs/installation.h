// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/programs/recording.h"

// Which loader and drivers a program gets, and how they differ from the system's.
namespace clwb {

/// Fills in the loader and the drivers that a program gets where no variable and no copy of its own intervenes.
void describeSystem(ProgramRun &run);

/// Whether this loader reads OPENCL_LAYERS.
bool hasLayers(const QString &loader);

QList<Finding> compareWithSystem(const RecordedProcess &process, const ProgramRun &run);

/// For a program of which no call was recorded.
Outcome explainSilence(const ProgramRun &run);

} // namespace clwb
