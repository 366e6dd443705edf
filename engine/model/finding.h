// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/cbor.h"

namespace clwb {

// The enumerations of the model are stored as numbers: add to their ends only.

enum class Status {
    Ok,
    BuildFailed,
    InvalidLaunch,
    RunFailed,
    WrongResult,
    CheckFailed,
    Crashed,
    TimedOut,
    Cancelled,
    NoDevice,
    BadInput,
    CheckIncomplete, ///< nothing was found, but not everything was looked at
};

enum class Severity { Error, Warning, Note };

/// The names in JSON results, such as "build-failed". They are never translated.
QString statusName(Status status);
QString severityName(Severity severity);

/// Something that the product noticed. It holds no sentence: diagnosis/findingtext.h words it in the user's language.
struct Finding {
    QString id;
    QCborMap arguments; ///< "case" chooses among several wordings of one id
    Severity severity = Severity::Error;
    QString file;
    int line = 0;
    CLWB_FIELDS(id, arguments, severity, file, line)
};

/// How a request ended.
struct Outcome {
    Status status = Status::Ok;
    QList<Finding> findings;
    CLWB_FIELDS(status, findings)

    bool ok() const { return status == Status::Ok; }
    static Outcome badInput(const QString &message);
};

/// Thrown to end a request early, in the worker and in the client alike.
struct Failure {
    Outcome outcome;

    explicit Failure(Outcome ending) : outcome(std::move(ending)) {}
    Failure(Status status, Finding finding) : outcome{status, {std::move(finding)}} {}
};

} // namespace clwb
