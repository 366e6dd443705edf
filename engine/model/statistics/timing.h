// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

namespace clwb {

/// Nanoseconds, one sample for each repeat.
struct Samples {
    QList<qint64> values;

    bool isEmpty() const { return values.isEmpty(); }
    /// Interpolated; 0 without samples.
    double quantile(double share) const;
    double median() const { return quantile(0.5); }
    double min() const { return quantile(0); }
    double max() const { return quantile(1); }
    /// Half the distance between the quartiles: the "±" beside a median.
    double spread() const { return (quantile(0.75) - quantile(0.25)) / 2; }
};

/// The time of one kernel, or of the transfers of one buffer, within a repeat.
struct StageTiming {
    CommandKind kind = CommandKind::Kernel;
    QString label;
    qint64 commands = 0; ///< in the first repeat, as are the bytes
    qint64 bytes = 0;
    Samples ns;
};

/// A run's times without its warm-up. Each sample is the sum over one repeat's commands.
struct Timing {
    Samples kernel; ///< by events, from start to end
    Samples write;
    Samples read;
    Samples total;   ///< by events, from the first command's queuing to the last one's end
    Samples enqueue; ///< by the host's clock: only the calls that enqueue the kernels
    QList<StageTiming> stages;
};

Timing timingOf(const RunRecord &record);

} // namespace clwb
