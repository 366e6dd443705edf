// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"

namespace clwb {

/// Writes the experiment to its path, with the comments, the encoding and the line endings of the .clwb file at
/// `earlierPath`, if there is one. Throws InputError.
void saveExperiment(const Experiment &experiment, const QString &earlierPath);

} // namespace clwb
