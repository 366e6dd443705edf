// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/control.h"

namespace clwb {

/// Reads a trace of the OpenCL Intercept Layer, or one of ours; either may be cut off. The outcome's findings say what
/// the trace lacks. Throws InputError, or a Failure if it is stopped.
RunRecord importTrace(const QString &path, const Control &control = {});

} // namespace clwb
