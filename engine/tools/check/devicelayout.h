// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

// What the host and resources/instrumentation agree on. InstrumentedRun gives the device these as macros.

namespace clwb::wire {

/// Bits, as in CLWB_READ.
enum TouchBit : quint32 { Read = 1, Write = 2, Atomic = 4, AtomicLoad = 8, Replaces = 16, ByGroup = 32 };

/// Further bits of an event's touch; see debugging.cl.
enum DebugBit : quint32 {
    Stepped = 64,
    Valued = 128,
    Pointed = 256,
    Returned = 512,
    GivenUp = 1024,
    Continues = 2048,
    NoValue = 4096
};

enum class Fault : quint32 {
    Outside = 1,
    BadIndex,
    PixelOutside,
    Unaligned,
    Race,
    Overwrite, ///< two writes, which race only if their values differ
    Partner,   ///< the other half of a race
    IsStored,  ///< an uninitialised value, as for the next two
    Decides,
    Indexes,
    ReadsUnwritten,
    Divergent,
    CopiesDiffer,
    NotWaitedFor,
    NoEvent,
    OutOfEpochs,
    End,
};

/// Those of the source follow. Each has two words in each stripe, where a recording has its tallies.
enum Counter { BytesRead, BytesWritten, FirstCounter };

/// What clwb_report() writes down.
struct Report {
    quint64 item = 0;  ///< its number in the launch
    qint64 offset = 0; ///< or another number that belongs to the fault
    quint32 site = 0;
    Fault fault = Fault::Outside;
    quint32 launch = 0;
    quint32 object = 0;
    quint32 detail = 0; ///< the low byte is a TouchBit; above it are an access's bytes, or a race's level
    quint32 stamp = 0;
    quint32 group = 0;
    quint32 count = 0; ///< the host fills this in
};

/// What clwb_record() writes down.
struct Event {
    qint64 offset = 0;
    quint64 value = 0;
    quint32 site = 0;
    quint32 object = 0;
    quint32 touch = 0; ///< 0 for a barrier
    quint32 bytes = 0;
    quint32 path[8] = {};
};

/// What a launch does for the debugger.
struct Orders {
    static constexpr quint32 all = ~0U; ///< or none, for the group that is traced

    quint32 tracedGroup = all;
    quint32 focus = 0; ///< the number in that group of the work-item that gets the most room
    quint32 mostRounds = all;
    quint32 watchedGroup = all;
    quint32 watchedItem = all; ///< its number in that group
    quint32 onlyLowest = 0;    ///< lists only work-items below those so far, in the first launch, and no value of 0
    quint32 watches = 0;
};

struct Watch {
    quint32 touch = 0; ///< any of these bits
    quint32 key = 0;   ///< a site, or the declaration of an object
    quint32 low = 0;   ///< of the first byte's offset
    quint32 high = 0;
    quint32 bytes = 0;
};

constexpr qint64 focusEvents = 1 << 19;
constexpr qint64 wordBytes = 4;
constexpr quint32 declarationMask = 0xffff; ///< of an object's id
constexpr quint32 isOutput = 1U << 31;
constexpr int stampBits = 26;
constexpr int roundBits = 19; ///< of an entry of a path; its place is above them
constexpr qint64 voteWords = 4;

// The state, in words. It goes on with a slot for each site and fault, whose first word counts, and then with what the
// purpose needs.
constexpr qint64 reportCount = 0;
constexpr qint64 totals = 16; ///< two words for each output
constexpr qint64 stripes = 64;
constexpr qint64 reports = 1024;
constexpr qint64 mostReports = 8192;
constexpr qint64 firstSlot = reports + mostReports * sizeof(Report) / wordBytes;
constexpr qint64 slotWords = 3;
constexpr qint64 mostWatches = 64;      ///< each has a site of its own, behind the source's
constexpr qint64 mostTallies = 1 << 18; ///< one for each work-item that is recorded

} // namespace clwb::wire
