// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/workgroups.h"

// What the work-items of a run did to memory, in the order of the source.
namespace clwb::inside {

// Both are stored as numbers: add to their ends only.
enum class AccessKind { Read, Write, Atomic, Barrier };
enum class MemorySpace { Global, Constant, Local, Image };

/// "read", "local" and so on, for JSON. They are never translated.
QString keyOf(AccessKind kind);
QString keyOf(MemorySpace space);
QString nameOf(AccessKind kind);
/// "__global", "image" and so on
QString nameOf(MemorySpace space);

/// A buffer, an image, or a variable in __local or __constant memory.
struct Array {
    QString name;   ///< as the kernel calls it
    QString buffer; ///< the experiment's, if it is one: the same in every launch
    MemorySpace space = MemorySpace::Global;
    DataType type;
    qint64 count = 0;
    qint64 width = 0; ///< of a row; 0 if it has no rows
    CLWB_FIELDS(name, buffer, space, type, count, width)

    /// "in[17]", with row and column where it has them
    QString elementName(qint64 element) const;
};

struct Access {
    static constexpr int wholeGroup = -1; ///< makes the asynchronous copies

    int item = 0; ///< its number in the group, with x counting fastest
    int array = 0;
    qint64 offset = 0; ///< in bytes; it may lie outside the array
    int bytes = 0;
    quint64 value = 0; ///< of up to 8 bytes: what was written, or else what was there

    bool operator==(const Access &) const = default;
};

/// One instruction, in one round of the loops around it, with all work-items of a group that came to it.
struct AccessStep {
    AccessKind kind = AccessKind::Read;
    int source = 0;
    int line = 0; ///< from 1; 0 if unknown, as is the column
    int column = 0;
    int waiting = 0;        ///< the work-items that reached a barrier
    QList<Access> accesses; ///< in the order of their work-items; none for a barrier

    bool operator==(const AccessStep &) const = default;
};

struct Group {
    qint64 number = 0; ///< in its launch, with x counting fastest
    bool cut = false;  ///< it was ended early, and these are only its first steps
    double weight = 1; ///< how many groups of the whole run it stands for
    QList<AccessStep> steps;
    CLWB_FIELDS(number, cut, weight)
};

struct Launch {
    QString kernel;
    qint64 number = 0;    ///< among all launches of the run
    QList<qint64> global; ///< of the whole launch, whichever groups were recorded
    QList<qint64> local;
    QList<qint64> offset;
    QList<Array> arrays;
    QList<Group> groups;
    CLWB_FIELDS(kernel, number, global, local, offset, arrays, groups)

    int groupSize() const;
    Triple groupCounts() const;
    qint64 groupCount() const;
    Triple groupId(qint64 group) const;
    Triple localId(int item) const;
    Triple globalId(qint64 group, int item) const;
    /// "(3, 17)", with as many numbers as the launch has dimensions
    QString idText(const Triple &id) const;
};

struct Source {
    QString name;
    QString text; ///< may be left out
    CLWB_FIELDS(name, text)
};

struct AccessRecording {
    static constexpr qint64 mostAccesses = 2'000'000;

    QString title;
    QList<Source> sources;
    QList<Launch> launches;
    qint64 allGroups = 0; ///< of the whole run, as is the next
    qint64 allLaunches = 0;
    QList<Finding> findings; ///< what was left out, and what looks wrong
    CLWB_FIELDS(title, sources, launches, allGroups, allLaunches, findings)

    qint64 groupCount() const;
    qint64 accessCount() const;
    bool isCut() const;
    /// For a student's copy of a lesson, whose recording would otherwise give the solution away.
    void dropSourceTexts();
    /// "17", or "tile.h:17" outside the main file
    QString lineText(int source, int line) const;
};

/// Rounds down, also below zero.
qint64 floorDivide(qint64 value, qint64 divisor);
/// The first and the last element that an access touches.
std::pair<qint64, qint64> elementsOf(const Access &access, const Array &array);
bool isOutside(const Access &access, const Array &array);
/// Empty unless the access is of one whole, small element.
QString valueText(const Access &access, const Array &array);

} // namespace clwb::inside
