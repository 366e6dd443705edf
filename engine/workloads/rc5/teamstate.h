// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"
#include "engine/workloads/rc5/checkpoint.h"

namespace clwb::rc5 {

/// One device's part in a search or a benchmark.
struct DevicePart {
    QString id;
    QString name;
    Results results; ///< of this run as a whole
    Outcome outcome;
    CLWB_FIELDS(id, name, results, outcome)

    QString label() const { return id + u' ' + name; }
    /// Of the core in use; 0 if there is none yet.
    qint64 groupSize() const;
};

/// How far work on one device or several has come. It is the results of the record, and the news of its progress.
struct TeamState {
    static constexpr char payloadName[] = "rc5/team";
    QList<DevicePart> devices;
    Checkpoint checkpoint;    ///< a search's
    double keysPerSecond = 0; ///< a search's: all devices together, over the wall time since the first of them began
    CLWB_FIELDS(devices, checkpoint, keysPerSecond)

    /// The rate, and the time that the rest will take at it.
    QString pace() const;
    /// A line for each device that has searched, with its share.
    QStringList shares() const;
    /// A lone device's outcome is the whole's. Among several, one that failed is a warning as long as `succeeded`.
    Outcome outcome(bool succeeded) const;
};

} // namespace clwb::rc5
