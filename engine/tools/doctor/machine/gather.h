// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/doctor/machine/evidence.h"

#include <QProcessEnvironment>

// The evidence that needs no driver: files, variables and hardware. Each system has its own gatherer.

namespace clwb {

/// The machine, as a process with this environment would find it.
Evidence describeMachine(const QProcessEnvironment &environment);

/// Once the loader is known: which kind it is, and every driver that it reads or misses.
void findRegistrations(Evidence &evidence);

/// Once the drivers are probed: what only matters for those that are there.
void completeEvidence(Evidence &evidence);

/// Makes the loader offer these libraries and no others. It may use the empty `folder`.
QProcessEnvironment withOnlyDrivers(QProcessEnvironment environment, const QStringList &libraries,
                                    const QString &folder);

} // namespace clwb
