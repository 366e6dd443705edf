// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/workerclient.h"
#include "engine/tools/doctor/machine/evidence.h"

namespace clwb {

/// The deadline of each probe.
constexpr double probeSeconds = 10;

/// The doctor's evidence: every driver is probed alone, side by side; then the survivors together; then the variables
/// that might help. Throws a Failure if it is stopped, or if no worker can be started.
Evidence examineMachine(const WorkerSpec &spec, const Control &control = {}, double seconds = probeSeconds);

/// Only what it takes to go round a broken loader: the devices of each registered driver.
Evidence listDriversAlone(const WorkerSpec &spec, const Control &control);

} // namespace clwb
