// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/races.h"

namespace clwb {

/// Words what the device has reported: one finding for each kind of fault on each line.
QList<Finding> describeFaults(const InstrumentedRun &run, const QList<wire::Report> &reports,
                              const QList<RacePair> &races);

/// Fields that all of those have.
struct Culprit {
    QString kernel;
    qint64 count = 0;
    CLWB_FIELDS(kernel, count)
};

/// Who was seen to do it, for the debugger: the launch's number, and the work-items' numbers in that.
struct Witness {
    std::optional<qint64> launchNumber, itemNumber, otherNumber;
    std::optional<int> otherLine;
    CLWB_FIELDS(launchNumber, itemNumber, otherNumber, otherLine)
};

struct BadAccess {
    QString item, kernel, array, index, size;
    qint64 count = 0;
    CLWB_FINDING("launch-out-of-bounds", Error, item, kernel, array, index, size, count)
    CLWB_CASE(asWrite, "write",
              Findings::tr("Work-item {item} of {kernel} writes {array}[{index}], but {array} has {size} elements. "
                           "Times seen: {count}."),
              Findings::tr("Guard the index, and compare the buffer's size with the global size."))
    CLWB_CASE(asRead, "read",
              Findings::tr("Work-item {item} of {kernel} reads {array}[{index}], but {array} has {size} elements. "
                           "Times seen: {count}."),
              Findings::tr("Guard the index, and compare the buffer's size with the global size."))
    CLWB_CASE(asIndex, "index",
              Findings::tr("Work-item {item} of {kernel} uses index {index} in {array}, which has {size} elements. "
                           "Times seen: {count}."),
              Findings::tr("Guard the index, or make the array larger."))
    CLWB_CASE(
        asPixel, "pixel",
        Findings::tr(
            "Work-item {item} of {kernel} uses pixel {index} of {array}, whose size is {size}. Times seen: {count}."),
        Findings::tr("Guard the coordinates. For a read, a sampler with CLK_ADDRESS_CLAMP_TO_EDGE will also do."))
    CLWB_CASE(asWild, "wild",
              Findings::tr("Work-item {item} of {kernel} uses a pointer that does not point into any buffer or "
                           "variable. Times seen: {count}."),
              Findings::tr("Look for a null pointer, one that was never set, or an index far outside its array."))
};

struct Race {
    QString kernel, item, element, other, place;
    qint64 count = 0;
    CLWB_FINDING("barrier-missing", Error, kernel, item, element, other, place, count)
    CLWB_CASE(
        asRead, "read",
        Findings::tr("Data race in {kernel}: work-item {item} reads {element}, which work-item {other} writes at "
                     "{place}. Times seen: {count}."),
        Findings::tr("Within a group, put a barrier between the two. Between groups, use atomics or a second launch."))
    CLWB_CASE(asWrite, "write",
              Findings::tr("Data race in {kernel}: work-item {item} writes {element}, which work-item {other} also "
                           "writes at {place}. Times seen: {count}."),
              Findings::tr("Let each element have one writer, or use atomics."))
    CLWB_CASE(
        asAlone, "alone",
        Findings::tr("Data race in {kernel}: work-item {item} uses {element} while another work-item does, and one of "
                     "them writes it. Times seen: {count}."),
        Findings::tr("Within a group, put a barrier between the two. Between groups, use atomics or a second launch."))
};

} // namespace clwb
