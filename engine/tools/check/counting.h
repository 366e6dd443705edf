// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

/// What all work-items of one run do, as the source has it.
struct Counts {
    double bytesRead = 0; ///< from global memory, as the kernel asks for them: caches may serve many
    double bytesWritten = 0;
    double floatOperations = 0;
    double integerOperations = 0; ///< those in indices and loops too
    qint64 groups = 0;
    QMap<QString, QString> sources; ///< that were counted, as in a BuildResult

    double bytes() const { return bytesRead + bytesWritten; }
    /// Those on floats, if there are any.
    double operations() const { return floatOperations > 0 ? floatOperations : integerOperations; }
};

/// Throws InputError or a Failure.
Counts countWork(Session &session, const Job &job, const Control &control);

} // namespace clwb
