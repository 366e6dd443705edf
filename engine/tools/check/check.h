// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

/// Runs the experiment under Oclgrind, whole or in part, or else with guard zones. The status is CheckFailed if a fault
/// is found, and CheckIncomplete if none is but something was left out. A `check-coverage` finding says what was looked
/// at, as does details["check"]. The record has no times.
RunRecord checkExperiment(Session &session, const Job &job, const Control &control);

/// Never takes a sample, so that the outcome does not depend on how busy the machine is.
RunRecord checkWholeExperiment(Session &session, const Job &job, const Control &control);

/// The same with guard zones on the job's device, whether or not there is Oclgrind.
RunRecord checkWithGuardZones(Session &session, const Job &job, const Control &control);

/// Whether `findings` has, as a fault that Check saw, what `suspicion` only guesses from the kernel's text.
bool confirms(const QList<Finding> &findings, const Finding &suspicion);

} // namespace clwb
