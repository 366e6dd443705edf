// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/control.h"

#include <QJsonObject>

namespace clwb {

/// One event of a Chrome trace, or an object beside the list of events, such as its metadata.
struct TraceEvent {
    QJsonObject fields;
    QByteArray thread; ///< "tid" as it is written: to the Intercept Layer, 5.1 and 5.10 are different queues
};

struct TraceDamage {
    bool cutOff = false;
    bool overwritten = false; ///< events follow its end
    qint64 unreadable = 0;    ///< events that are not JSON
    qint64 firstLine = 0;     ///< of the first of those
};

/// Gives `take` one event after another, until it returns false. A trace may be gigabytes long, and one from a program
/// that crashed has no end, so it is never parsed as a whole. Throws InputError, or a Failure if it is stopped.
TraceDamage readTraceEvents(const QString &path, const std::function<bool(const TraceEvent &)> &take,
                            const Control &control);

} // namespace clwb
