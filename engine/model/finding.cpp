// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/finding.h"

namespace clwb {

QString statusName(Status status)
{
    static const QStringList names = {"ok",           "build-failed", "invalid-launch", "run-failed",
                                      "wrong-result", "check-failed", "crashed",        "timed-out",
                                      "cancelled",    "no-device",    "bad-input",      "check-incomplete"};
    return names.value(static_cast<int>(status), "run-failed");
}

QString severityName(Severity severity)
{
    static const QStringList names = {"error", "warning", "note"};
    return names.value(static_cast<int>(severity), "error");
}

Outcome Outcome::badInput(const QString &message)
{
    return {Status::BadInput, {{"bad-input", {{"text", message}}}}};
}

} // namespace clwb
