// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

/// What the worker needs of the operating system.
namespace clwb::streams {

/// Moves the protocol from the standard streams to private descriptors, and puts a pipe in the place of standard
/// output, where kernels and drivers print. Also keeps a crash from writing a core file or raising a dialog.
void takeOver();

/// These block, and return false once the client is gone.
bool read(char *bytes, qint64 size);
bool write(const QByteArray &bytes);

/// Blocks until something has been printed.
void waitForPrinted();
/// Some of what has been printed; empty if there is no more. Never blocks.
QByteArray takePrinted();

} // namespace clwb::streams
