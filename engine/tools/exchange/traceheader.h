// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

namespace clwb {

/// What one of our traces says of its run as a whole. It is the trace's "metadata".
struct TraceHeader {
    static constexpr int formatVersion = 1;

    int clwbTrace = formatVersion;
    QString title;
    QString status;
    QString verdict;
    qint64 startedMs = 0;
    qint64 wallNs = 0;
    qint64 buildNs = 0;
    double bytes = 0;
    double operations = 0;
    QList<QueueInfo> queues;
    QList<LaunchShape> launches;
    QList<LoadSample> load;
    CLWB_FIELDS(clwbTrace, title, status, verdict, startedMs, wallNs, buildNs, bytes, operations, queues, launches,
                load)

    /// The events' categories, by CommandKind.
    static QStringList categories() { return {"write", "kernel", "read", "copy"}; }
};

} // namespace clwb
