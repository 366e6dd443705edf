// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/sources.h"
#include "engine/session/session.h"

namespace clwb {

/// The worker's names of the headers without which `sources` does not build on the job's device: Clang's list, and any
/// that the driver includes under a macro of its own. Throws a Failure if it is stopped.
QStringList neededHeaders(Session &session, Job job, const Sources &sources, const Control &control);

} // namespace clwb
