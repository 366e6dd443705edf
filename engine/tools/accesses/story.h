// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/accesses.h"

// A recording in words, for the window and the command line alike.
namespace clwb::inside {

/// Indices into a recording.
struct Position {
    int launch = 0;
    int group = 0;
    int step = 0;

    auto operator<=>(const Position &) const = default;
};

/// An element of one of a launch's arrays.
struct Element {
    int array = 0;
    qint64 index = 0;

    bool operator==(const Element &) const = default;
};

/// One access to an element.
struct Visit {
    Position position;
    int barriers = 0; ///< that its group had passed
    Access access;
};

/// In their order. A buffer is followed through all launches, but each group has its own local memory.
QList<Visit> visitsOf(const AccessRecording &recording, Position seenFrom, Element element);
/// A row of headings, and a row for each visit.
QList<QStringList> visitTable(const AccessRecording &recording, const QList<Visit> &visits);

/// "Line 17: read of in. Work-items: 256 of 256."
QString describeStep(const AccessRecording &recording, const Launch &launch, const AccessStep &step);
/// "2. reduce: 256 in groups of 64"
QString describeLaunch(const Launch &launch);
/// "16 × 16"
QString sizeText(const QList<qint64> &sizes);

} // namespace clwb::inside
