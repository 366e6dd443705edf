// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/workloads/rc5/teamstate.h"

// RC5 on one device or many. The results of these records, and the news of their progress, are a TeamState.
namespace clwb::rc5 {

struct SearchOrder {
    Search search;
    Shard shard;
    QString core;          ///< empty for each device's fastest
    QList<Device> devices; ///< at least one
    QString checkpoint;    ///< a file that also keeps the result; without it, automaticCheckpointPath() until the end
    bool restart = false;  ///< drops the checkpoint's progress
};

/// Searches on all devices at once, from the checkpoint on, and saves that every two seconds. The keys of a device that
/// fails go to the others. Throws InputError for a bad range, and for a file that is not this search's or is in use.
RunRecord runSharedSearch(Session &session, const Job &job, const SearchOrder &order, const Control &control);

/// One device after the other, so that none slows another.
RunRecord runBenchmarks(Session &session, Job job, const QList<Device> &devices, double seconds, const QString &core,
                        const Control &control);

/// `first`, and then every other device but simulators.
QList<Device> withOtherDevices(const Device &first, const QList<Device> &all);

} // namespace clwb::rc5
