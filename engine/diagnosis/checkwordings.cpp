// SPDX-License-Identifier: GPL-3.0-or-later
// What Check finds, under Oclgrind or in guard zones, and what it did not look at.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> checkWordings()
{
    static const Wording table[] = {
        {"launch-out-of-bounds/write",
         QT_TRANSLATE_NOOP("Findings", "Work-item {item} of {kernel} writes {bytes:bytes} outside __{space} memory, at "
                                       "byte {offset} of its buffer. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Guard the index, and compare the buffer's size with the global size.")},
        {"launch-out-of-bounds/read",
         QT_TRANSLATE_NOOP("Findings", "Work-item {item} of {kernel} reads {bytes:bytes} outside __{space} memory, at "
                                       "byte {offset} of its buffer. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Guard the index, and compare the buffer's size with the global size.")},
        {"launch-out-of-bounds/index",
         QT_TRANSLATE_NOOP(
             "Findings", "Work-item {item} of {kernel} uses index {index} in an array of {size}. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Guard the index, or make the array larger.")},
        {"launch-out-of-bounds/guard",
         QT_TRANSLATE_NOOP("Findings", "{buffer}[{first}] was written, but {buffer} has {size} elements."),
         QT_TRANSLATE_NOOP("Findings", "Guard the index, and compare the buffer's size with the global size.")},
        {"launch-out-of-bounds/guards",
         QT_TRANSLATE_NOOP(
             "Findings",
             "{count} elements from {buffer}[{first}] to {buffer}[{last}] were written, but {buffer} has {size}."),
         QT_TRANSLATE_NOOP("Findings", "Guard the index, and compare the buffer's size with the global size.")},
        {"barrier-missing/read",
         QT_TRANSLATE_NOOP("Findings", "Data race in {kernel}: work-item {item} reads __{space} memory that work-item "
                                       "{other} writes at {place}. Times seen: {count}."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Within a group, put a barrier between the two. Between groups, use atomics or a second launch.")},
        {"barrier-missing/write",
         QT_TRANSLATE_NOOP("Findings", "Data race in {kernel}: work-item {item} writes __{space} memory that work-item "
                                       "{other} writes at {place}. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Let each element have one writer, or use atomics.")},
        {"barrier-missing/sampled",
         QT_TRANSLATE_NOOP("Findings", "Possible data race in {kernel}: work-item {item} uses __global memory that "
                                       "work-item {other} writes at {place}. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Check a smaller size, which runs whole."),
         QT_TRANSLATE_NOOP("Findings", "An earlier launch ran only in part, which may be the cause.")},
        {"barrier-divergent/some",
         QT_TRANSLATE_NOOP("Findings", "In group {group} of {kernel}, only {reached} of {size} work-items reach this "
                                       "barrier or copy. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Guard the work and not the barrier: every work-item of a group must reach it, or none.")},
        {"barrier-divergent/other",
         QT_TRANSLATE_NOOP("Findings", "Work-item {item} of {kernel} is at this barrier or copy while others of its "
                                       "group are at another. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Guard the work and not the barrier: every work-item of a group must reach it, or none.")},
        {"value-uninitialised/stored",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Work-item {item} of {kernel} stores a value that comes from an uninitialised one. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Give the variable, or the __local memory, a value on every path before it is used.")},
        {"value-uninitialised/branch",
         QT_TRANSLATE_NOOP("Findings",
                           "Work-item {item} of {kernel} branches on an uninitialised value. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Give the variable, or the __local memory, a value on every path before it is used.")},
        {"value-uninitialised/address",
         QT_TRANSLATE_NOOP("Findings",
                           "Work-item {item} of {kernel} uses an uninitialised index or pointer. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Give the variable, or the __local memory, a value on every path before it is used.")},
        {"value-uninitialised/gap",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Work-item {item} of {kernel} stores a struct that may be partly uninitialised. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings", "If every member has been set, all is well."),
         QT_TRANSLATE_NOOP("Findings",
                           "Oclgrind also says this of the unused gap behind a vector of three components.")},
        {"access-unaligned",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Work-item {item} of {kernel} uses a pointer that is not aligned to its type. Times seen: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Use vload and vstore, which need only the alignment of a component.")},
        {"check-fault",
         QT_TRANSLATE_NOOP("Findings",
                           "In work-item {item} of {kernel}, Oclgrind reports: {text}. Times seen: {count}.")},
        {"check-coverage/whole",
         QT_TRANSLATE_NOOP("Findings",
                           "Oclgrind ran the whole experiment (work-groups: {groups}, launches: {launches})."),
         "",
         QT_TRANSLATE_NOOP("Findings", "It looks for accesses out of bounds, races, uninitialised values and divergent "
                                       "barriers. Other inputs, and whether the result is right, are not covered.")},
        {"check-coverage/sample",
         QT_TRANSLATE_NOOP("Findings",
                           "Scaled down: Oclgrind ran {groups} of {allGroups} work-groups, the first and the last "
                           "among them, in {launches} of {allLaunches} launches, with all sizes unchanged."),
         QT_TRANSLATE_NOOP("Findings", "A smaller size runs whole."),
         QT_TRANSLATE_NOOP("Findings",
                           "It looks for accesses out of bounds, races, uninitialised values and divergent barriers. "
                           "The other groups, other inputs, and whether the result is right, are not covered.")},
        {"check-coverage/guard-zones",
         QT_TRANSLATE_NOOP("Findings", "The experiment ran on {device} with guard zones of 64 KiB before and behind "
                                       "each buffer that it may write."),
         "",
         QT_TRANSLATE_NOOP("Findings", "Reads, writes further out, images, __local memory, races, uninitialised "
                                       "values, barriers, and whether the result is right, are not covered.")},
        {"check-coverage/rest",
         QT_TRANSLATE_NOOP("Findings",
                           "All work-groups then ran on {device}, and wrote to no guard zone round a buffer.")},
        {"check-incomplete/missing",
         QT_TRANSLATE_NOOP("Findings", "Oclgrind is not installed, so only guard zones were used."),
         QT_TRANSLATE_NOOP("Findings", "Install Oclgrind; Debian's and Ubuntu's package is oclgrind.")},
        {"check-incomplete/large",
         QT_TRANSLATE_NOOP("Findings",
                           "Oclgrind is given at most {limit:bytes} of buffers, so only guard zones were used."),
         QT_TRANSLATE_NOOP("Findings", "Make the buffers smaller.")},
        {"check-incomplete/refused",
         QT_TRANSLATE_NOOP("Findings", "Oclgrind cannot run this kernel, so only guard zones were used: {text}"),
         QT_TRANSLATE_NOOP("Findings", "Oclgrind has OpenCL 1.2, and few extensions.")},
        {"check-incomplete/values",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Uninitialised values were not looked for, as Oclgrind cannot follow them through this kernel: {text}")},
        {"check-incomplete/races",
         QT_TRANSLATE_NOOP("Findings", "Races were not looked for, as the buffers hold more than {limit:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Make the buffers smaller.")},
        {"check-incomplete/first-races",
         QT_TRANSLATE_NOOP("Findings", "Races were looked for in the first {groups} work-groups only, as the buffers "
                                       "hold more than {limit:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Make the buffers smaller.")},
        {"check-incomplete/cut",
         QT_TRANSLATE_NOOP("Findings", "Oclgrind stopped reporting after {limit} faults, so there may be others."),
         QT_TRANSLATE_NOOP("Findings", "Mend these, and check again.")},
        {"check-incomplete/ended",
         QT_TRANSLATE_NOOP("Findings", "Oclgrind did not get to the end of the run, so there may be other faults."),
         QT_TRANSLATE_NOOP("Findings", "Mend these, and check again.")},
        {"check-incomplete/room",
         QT_TRANSLATE_NOOP("Findings", "{buffer} is too near the device's largest size to have guard zones."),
         QT_TRANSLATE_NOOP("Findings", "Make the buffers smaller.")},
        {"kernel-timed-out/check",
         QT_TRANSLATE_NOOP("Findings", "Oclgrind did not finish even two work-groups of each launch in {seconds} s."),
         QT_TRANSLATE_NOOP("Findings",
                           "Look for an endless loop, give each work-item less to do, or raise the time limit.")},
        {"count-failed/missing", QT_TRANSLATE_NOOP("Findings", "Counting needs Oclgrind, which is not installed."),
         QT_TRANSLATE_NOOP("Findings", "Install Oclgrind; Debian's and Ubuntu's package is oclgrind.")},
        {"count-failed/large", QT_TRANSLATE_NOOP("Findings", "Oclgrind is given at most {limit:bytes} of buffers."),
         QT_TRANSLATE_NOOP("Findings", "Give bytes and operations in the experiment.")},
        {"count-failed/slow",
         QT_TRANSLATE_NOOP("Findings", "Oclgrind did not finish even two work-groups of each launch in time."),
         QT_TRANSLATE_NOOP("Findings", "Give bytes and operations in the experiment, or raise the time limit.")},
        {"count-failed/refused", QT_TRANSLATE_NOOP("Findings", "Oclgrind cannot run this kernel: {text}"),
         QT_TRANSLATE_NOOP("Findings", "Give bytes and operations in the experiment.")},
        {"count-failed/output",
         QT_TRANSLATE_NOOP("Findings", "The kernel prints so much that Oclgrind's counts were cut off."),
         QT_TRANSLATE_NOOP("Findings", "Print from fewer work-items.")},
        {"barrier-missing/retried",
         QT_TRANSLATE_NOOP("Findings", "{kernel} reads __{space} memory plainly while other work-items compare and "
                                       "swap it at {place}. That is harmless in a loop that tries again.")},
    };
    return table;
}

} // namespace clwb
