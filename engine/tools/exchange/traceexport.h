// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputguard.h"
#include "engine/session/control.h"

namespace clwb {

/// Writes the run in Chrome's JSON trace format, which Perfetto opens, a piece at a time.
/// Throws InputError, or a Failure if it is stopped; the file is then as it was.
void exportTrace(const RunRecord &record, const QString &path, const Control &control = {});

FileKind traceFiles();

} // namespace clwb
