// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

/// Runs every work-item of the experiment on the job's device, with instrumented kernels. The status is CheckFailed if
/// a fault is found. If none is, but the kernels could not be instrumented or something was not followed, it is
/// CheckIncomplete. The record has no times.
RunRecord checkExperiment(Session &session, const Job &job, const Control &control);

/// Runs the plain kernels with marked bytes round each buffer, which shows only stray writes.
RunRecord checkWithGuardZones(Session &session, const Job &job, const Control &control);

inline bool isError(const Finding &finding)
{
    return finding.severity == Severity::Error;
}

/// Whether `findings` has, as a fault that Check saw, what `suspicion` only concludes from the kernel's source.
bool confirms(const QList<Finding> &findings, const Finding &suspicion);

struct CheckIncomplete {
    qint64 limit = 0;
    QString kernel;
    CLWB_FINDING("check-incomplete", Warning, limit, kernel)
    CLWB_CASE(asRefused, "refused", Findings::tr("Only guard zones were used."),
              Findings::tr("They detect out-of-bounds writes, but not bad reads, races or uninitialised values."))
    CLWB_CASE(asBarriers, "barriers",
              Findings::tr("Races within a group of {kernel} were looked for only up to its barrier number {limit}."),
              Findings::tr("Check a smaller size, or smaller work-groups."))
    CLWB_CASE(
        asGroups, "groups",
        Findings::tr("A launch has more than {limit} work-groups, so a race between two of them may have been missed."),
        Findings::tr("Check a smaller size, or larger work-groups."))
};

} // namespace clwb
