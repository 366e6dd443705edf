// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/programs/programrun.h"

namespace clwb {

struct SourcePatch {
    QString file; ///< of the user's that holds the kernel; empty if none was found, and the diff is then of the source
    QString diff; ///< unified, with a path from the program's folder
};

/// The change from the source that a program built to `changed`. Its file is looked for among the program's arguments,
/// and in its folder. `ignored` are files that are no part of the program.
SourcePatch patchFor(const ProgramRun &run, const QString &built, const QString &changed, const QStringList &ignored,
                     const std::stop_token &stop);

} // namespace clwb
