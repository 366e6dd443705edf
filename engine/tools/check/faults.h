// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"

// What Oclgrind reports. The reader of its log fills in the kernel, the work-item and the count of each.

namespace clwb {

/// Fields that all of them have.
struct Culprit {
    QString kernel, item, group;
    std::optional<qint64> count;
    CLWB_FIELDS(kernel, item, group, count)
};

struct BadAccess {
    qint64 bytes = 0;
    QString space;
    qint64 offset = 0;
    QString kernel, item;
    qint64 count = 0;
    CLWB_FINDING("launch-out-of-bounds", Error, bytes, space, offset, kernel, item, count)
    CLWB_CASE(asWrite, "write",
              Findings::tr("Work-item {item} of {kernel} writes {bytes:bytes} outside __{space} memory, at byte "
                           "{offset} of its buffer. Times seen: {count}."),
              Findings::tr("Guard the index, and compare the buffer's size with the global size."))
    CLWB_CASE(asRead, "read",
              Findings::tr("Work-item {item} of {kernel} reads {bytes:bytes} outside __{space} memory, at byte "
                           "{offset} of its buffer. Times seen: {count}."),
              Findings::tr("Guard the index, and compare the buffer's size with the global size."))
};

struct BadIndex {
    QString index, size, kernel, item;
    qint64 count = 0;
    CLWB_FINDING("launch-out-of-bounds/index", Error, index, size, kernel, item, count)
    CLWB_WORDING(
        Findings::tr("Work-item {item} of {kernel} uses index {index} in an array of {size}. Times seen: {count}."),
        Findings::tr("Guard the index, or make the array larger."))
};

struct Race {
    QString space, other, place, kernel, item;
    qint64 count = 0;
    CLWB_FINDING("barrier-missing", Error, space, other, place, kernel, item, count)
    CLWB_CASE(
        asRead, "read",
        Findings::tr("Data race in {kernel}: work-item {item} reads __{space} memory that work-item {other} writes at "
                     "{place}. Times seen: {count}."),
        Findings::tr("Within a group, put a barrier between the two. Between groups, use atomics or a second launch."))
    CLWB_CASE(asWrite, "write",
              Findings::tr("Data race in {kernel}: work-item {item} writes __{space} memory that work-item {other} "
                           "writes at {place}. Times seen: {count}."),
              Findings::tr("Let each element have one writer, or use atomics."))
    CLWB_CASE(asSampled, "sampled",
              Findings::tr("Possible data race in {kernel}: work-item {item} uses __global memory that work-item "
                           "{other} writes at {place}. Times seen: {count}."),
              Findings::tr("Check a smaller size, which runs whole."),
              Findings::tr("An earlier launch ran only in part, which may be the cause."))
    CLWB_CASE(asRetried, "retried",
              Findings::tr("{kernel} reads __{space} memory plainly while other work-items compare and swap it at "
                           "{place}. That is harmless in a loop that tries again."))
};

struct DivergentBarrier {
    QString reached, size, group, kernel, item;
    qint64 count = 0;
    CLWB_FINDING("barrier-divergent", Error, reached, size, group, kernel, item, count)
    CLWB_CASE(asSome, "some",
              Findings::tr("In group {group} of {kernel}, only {reached} of {size} work-items reach this barrier or "
                           "copy. Times seen: {count}."),
              Findings::tr("Guard the work and not the barrier: every work-item of a group must reach it, or none."))
    CLWB_CASE(asOther, "other",
              Findings::tr("Work-item {item} of {kernel} is at this barrier or copy while others of its group are at "
                           "another. Times seen: {count}."),
              Findings::tr("Guard the work and not the barrier: every work-item of a group must reach it, or none."))
};

struct ValueUninitialised {
    QString item, kernel;
    qint64 count = 0;
    CLWB_FINDING("value-uninitialised", Error, item, kernel, count)
    CLWB_CASE(
        asStored, "stored",
        Findings::tr(
            "Work-item {item} of {kernel} stores a value that comes from an uninitialised one. Times seen: {count}."),
        Findings::tr("Give the variable, or the __local memory, a value on every path before it is used."))
    CLWB_CASE(asBranch, "branch",
              Findings::tr("Work-item {item} of {kernel} branches on an uninitialised value. Times seen: {count}."),
              Findings::tr("Give the variable, or the __local memory, a value on every path before it is used."))
    CLWB_CASE(asAddress, "address",
              Findings::tr("Work-item {item} of {kernel} uses an uninitialised index or pointer. Times seen: {count}."),
              Findings::tr("Give the variable, or the __local memory, a value on every path before it is used."))
    CLWB_CASE(
        asGap, "gap",
        Findings::tr(
            "Work-item {item} of {kernel} stores a struct that may be partly uninitialised. Times seen: {count}."),
        Findings::tr("If every member has been set, all is well."),
        Findings::tr("Oclgrind also says this of the unused gap behind a vector of three components."))
};

struct AccessUnaligned {
    QString item, kernel;
    qint64 count = 0;
    CLWB_FINDING("access-unaligned", Error, item, kernel, count)
    CLWB_WORDING(
        Findings::tr(
            "Work-item {item} of {kernel} uses a pointer that is not aligned to its type. Times seen: {count}."),
        Findings::tr("Use vload and vstore, which need only the alignment of a component."))
};

struct OtherFault {
    QString text, kernel, item;
    qint64 count = 0;
    CLWB_FINDING("check-fault", Error, text, kernel, item, count)
    CLWB_WORDING(Findings::tr("In work-item {item} of {kernel}, Oclgrind reports: {text}. Times seen: {count}."))
};

} // namespace clwb
