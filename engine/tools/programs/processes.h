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
/// Has the program of `process`, and those that it starts, find `library` before the OpenCL loader. `spare` is a folder
/// to use. Returns the path by which they know the library.
QString preload(const QString &library, QProcess &process, const QString &spare);

} // namespace clwb
