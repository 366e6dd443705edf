// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"

namespace clwb {

/// Turns the numbers that a program built its kernel with into the experiment's parameters, so that they can be swept
/// and tuned. Those are -DNAME=NUMBER in the options, and each "#define NAME NUMBER" that overrides a later
/// "#ifndef NAME". Such a line of `source` becomes a comment. The compiler sees the same code as before.
void liftMacros(Experiment &experiment, QString &source);

/// The source with those definitions back in it, at the parameters' present values.
QString lowerMacros(const Experiment &experiment, QString source);

} // namespace clwb
