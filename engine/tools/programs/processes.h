// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/childprocess.h"

// What recording asks of the operating system about other processes.
namespace clwb {

/// The process, and all that it has started and that still run.
QList<qint64> familyOf(qint64 process);
/// The OpenCL loader that a running process has open; empty if it has none.
QString loaderInUse(qint64 process);
/// The OpenCL loader that an executable is linked with; empty if it is with none, or is a script.
QString loaderLinkedTo(const QString &executable);
/// Asks it to end or, with `force`, ends it.
void endProcess(qint64 process, bool force);
/// Before it is started: what it writes to its standard output goes to our standard error.
void sendOutputToErrors(QProcess &process);

} // namespace clwb
