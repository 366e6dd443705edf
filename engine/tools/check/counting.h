// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

/// What the kernels of one run do, as Oclgrind counts it in a sample of their work-groups, scaled up to all.
struct Counts {
    double bytesRead = 0; ///< from global memory, as the kernel asks for them: caches are not simulated
    double bytesWritten = 0;
    double floatOperations = 0;
    double integerOperations = 0; ///< those that compute addresses too
    /// Oclgrind tells neither the width of +, −, × and ÷ on vectors nor the size of a pixel.
    bool lowerBound = false;
    qint64 groups = 0;
    qint64 allGroups = 0;
    QMap<QString, QString> sources; ///< that were counted, as in a BuildResult

    double bytes() const { return bytesRead + bytesWritten; }
    /// Those on floats, if there are any.
    double operations() const { return floatOperations > 0 ? floatOperations : integerOperations; }
};

/// Throws InputError or a Failure.
Counts countWork(Session &session, const Job &job, const Control &control);

} // namespace clwb
