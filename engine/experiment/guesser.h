// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/source/indexing.h"

namespace clwb {

/// Guesses all that one step leaves open, and adds the buffers that it lacks to the experiment. The guesses are
/// expressions, so they follow the parameters, and numbers wherever those will do.
void completeStep(Experiment &experiment, Step &step, const KernelInfo &kernel, const Indexing &indexing);

/// Its value, or the expression itself if it has names that `scope` lacks.
QString folded(const QString &expression, const Scope &scope = {});

} // namespace clwb
