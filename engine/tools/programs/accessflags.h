// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/tools/programs/recording.h"

namespace clwb {

/// Writes to a CL_MEM_READ_ONLY buffer and reads of a CL_MEM_WRITE_ONLY one. `job` is the experiment of the captured
/// launch, which is run only if the source has such an access. Throws a Failure.
QList<Finding> findBrokenFlags(Session &session, const Job &job, const BuildResult &build,
                               const RecordedCapture &launch, const Control &control);

struct AccessFlagBroken {
    QString kernel, argument;
    CLWB_FINDING("buffer-access-flags", Error, kernel, argument)
    CLWB_CASE(asWritten, "written", Findings::tr("{kernel} writes {argument}, which was created as read-only."),
              Findings::tr("Create it with CL_MEM_READ_WRITE."),
              Findings::tr("Many drivers allow this, but the result is undefined."))
    CLWB_CASE(asRead, "read", Findings::tr("{kernel} reads {argument}, which was created as write-only."),
              Findings::tr("Create it with CL_MEM_READ_WRITE."),
              Findings::tr("Many drivers allow this, but the result is undefined."))
};

} // namespace clwb
