// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/instrumentedrun.h"

namespace clwb {

/// The buffers that the experiment gives a size but no contents, or calls unwritten, and the outputs that it
/// leaves to be guessed.
QList<int> buffersWithoutContents(const Experiment &experiment, const RunPlan &plan, const BuildResult &build);

/// From the last run of a Check: a warning for each output with elements that nothing wrote.
QList<Finding> findUnwrittenOutput(const InstrumentedRun &run, const Experiment &experiment);

/// Makes such a warning an error if the reference has values for those elements. That runs the reference, so the
/// session's buffers are gone afterwards. Returns whether it did.
bool judgeUnwrittenOutput(QList<Finding> &findings, Session &session, const Job &job, const Control &control);

} // namespace clwb
