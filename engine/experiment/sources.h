// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"

namespace clwb {

/// A program ready to be sent to a worker, and the way back from the names in its log to the user's files.
struct Sources {
    ProgramSource program;
    QString mainPath;
    Entries headerPaths; ///< the worker's name -> path
    Entries texts;       ///< path -> text as the user wrote it

    /// Throws InputError for SPIR-V, a binary and C++.
    void requireOpenClC() const;
};

// These two throw InputError.
QByteArray readCompiledFile(const QString &path);
/// An unreadable file is bad input even where there is no device.
void requireReadableSource(const Experiment &experiment);

/// Reads `mainPath` and all that it includes: from beside the including file, then from the experiment's include
/// folders and those of its -I options. `unsaved` (path -> text) goes before the disk. Throws InputError.
Sources gatherSources(const Experiment &experiment, const QString &mainPath, const Entries &unsaved);

} // namespace clwb
