// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/tools/accesses/events.h"
#include "engine/tools/accesses/memorymodel.h"
#include "engine/tools/accesses/sampling.h"

namespace clwb::inside {

struct RecordOptions {
    static constexpr qint64 mostGroups = 512;

    /// Of each launch. 0 takes all of a small run, and about a thousand work-items of each launch of a large one,
    /// or as many groups of these as there are accesses for.
    qint64 groups = 0;
    QList<qint64> wanted; ///< numbers of groups that a sample is to include
    Pick pick = Pick::Edges;
    qint64 accesses = 400'000; ///< shared out among the groups; of one that needs more, only the first are kept
};

/// Whether there is Clang.
bool canRecordAccesses();
/// What is missing, if not.
Finding whyNoRecording();

/// Runs the whole job, and records some of its groups. Throws InputError or a Failure.
AccessRecording recordAccesses(Session &session, const Job &job, const Control &control,
                               const RecordOptions &options = {});

/// Records groups that are spread evenly over the job's launches, and counts. Throws likewise.
AccessCounts countAccesses(Session &session, const Job &job, const Control &control, const MemoryModel &model = {});

using GroupVisitor = std::function<void(const InstrumentedRun &, const Launch &, const QList<Trail> &)>;
/// Shows `visit` the statements and accesses of groups. `events` is how many of those the whole run has. If that is too
/// many, it takes a sample of the groups, perhaps with only the first rounds of loops, and returns false. Throws
/// likewise.
bool sampleGroups(Session &session, const Job &job, double events, const Control &control, const GroupVisitor &visit);

} // namespace clwb::inside
