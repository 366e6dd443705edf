// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QProcess>

// What starting and burying a process asks of the operating system.
namespace clwb {

/// Before it is started: it ends when we do, however we end, and leaves Ctrl+C to us.
void tieToParent(QProcess &process);

// After a crash, QProcess gives a signal's number or Windows' exception code as the exit code. These take that.
QString crashName(int code);
bool isBadAccess(int code);
/// Whether a process brings this on itself, by a bad access or an abort.
bool isFault(int code);

} // namespace clwb
