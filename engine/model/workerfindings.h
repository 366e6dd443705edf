// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"

// What a worker reports. It is here, and not beside the worker's code, because its clients do the wording.

namespace clwb {

struct ResultsGone {
    CLWB_FINDING("results-gone", Error)
    CLWB_WORDING(Findings::tr("The results of that run are no longer in memory."), Findings::tr("Run it again."))
};

struct WorkerError {
    QString text;
    CLWB_FINDING("worker-error", Error, text)
    CLWB_WORDING(Findings::tr("The worker could not carry out the request: {text}"))
};

struct OutOfMemory {
    CLWB_FINDING("out-of-memory", Error)
    CLWB_WORDING(Findings::tr("There is not enough memory for this run."), Findings::tr("Make the buffers smaller."))
};

struct LoaderMissing {
    QString reason;
    CLWB_FINDING("loader-missing", Error, reason)
    CLWB_WORDING(Findings::tr("OpenCL is not installed: its loader library cannot be opened. {reason}"),
                 Findings::tr("Run clwb doctor to find out why. If no driver is installed, install your GPU's, or PoCL "
                              "to run on the CPU. On Debian and Ubuntu: sudo apt install pocl-opencl-icd"))
};

struct LoaderIncomplete {
    QString library, call;
    CLWB_FINDING("loader-incomplete", Error, library, call)
    CLWB_WORDING(Findings::tr("{library} lacks {call}, which OpenCL 1.2 has."),
                 Findings::tr("Update the OpenCL loader or driver."))
};

struct CallMissing {
    QString call;
    CLWB_FINDING("call-missing", Error, call)
    CLWB_WORDING(Findings::tr("This loader or driver has no {call}."))
};

struct DriverUnopened {
    QString reason;
    CLWB_FINDING("icd-library-missing", Error, reason)
    CLWB_WORDING(Findings::tr("The driver cannot be opened. {reason}"),
                 Findings::tr("Correct its name, or install it again."))
};

struct NoHardware {
    QStringList driver;
    CLWB_FINDING("driver-no-hardware", Error, driver)
    CLWB_WORDING(Findings::tr("No device was found by these drivers: {driver}."),
                 Findings::tr("Run clwb doctor to find out why."))
};

struct DeviceGone {
    QString device;
    CLWB_FINDING("device-gone", Error, device)
    CLWB_WORDING(Findings::tr("Device {device} is no longer there."), Findings::tr("List the devices again."))
};

struct DeviceByteOrder {
    CLWB_FINDING("device-byte-order", Error)
    CLWB_WORDING(
        Findings::tr("This device's byte order differs from the computer's, which CL Workbench does not support."),
        Findings::tr("Choose another device."))
};

struct BinaryRefused {
    QString name;
    qint64 error = 0;
    CLWB_FINDING("build-binary-refused", Error, name, error)
    CLWB_WORDING(Findings::tr("The driver does not accept {name} (error {error})."),
                 Findings::tr("A binary fits only the device and the driver that made it, and SPIR-V only a driver "
                              "that knows its version. Compile it again from its source."))
};

struct BuildFolderFailed {
    QString reason;
    CLWB_FINDING("build-folder", Error, reason)
    CLWB_WORDING(Findings::tr("Cannot write the files for the build: {reason}"),
                 Findings::tr("Free some space in the folder for temporary files."))
};

struct BuildFailedInWorker {
    QString log;
    CLWB_FINDING("build-failed/log", Error, log)
    CLWB_WORDING(Findings::tr("The program does not build: {log}"))
};

struct OpenClError {
    QString call;
    qint64 code = 0;
    QString name;
    CLWB_FINDING("opencl-error", Error, call, code, name)
    CLWB_WORDING(Findings::tr("{call} returned {name} ({code})."))
};

struct EventTimesMissing {
    CLWB_FINDING("event-times-missing", Warning)
    CLWB_WORDING(Findings::tr("The driver's events gave no times for some commands, or impossible ones. Those commands "
                              "are timed by the host's clock, which is less exact."),
                 Findings::tr("Update the driver. Until then, compare only launches of a millisecond or more."))
};

struct WrongSometimes {
    qint64 wrong = 0, runs = 0;
    CLWB_FINDING("wrong-sometimes", Note, wrong, runs)
    CLWB_WORDING(Findings::tr("The result was wrong in {wrong} of {runs} runs. The buffers hold the first wrong one."),
                 Findings::tr("This usually means a data race. Check can find it."))
};

struct NoRoomForZones {
    QString buffer;
    CLWB_FINDING("check-incomplete/room", Error, buffer)
    CLWB_WORDING(Findings::tr("{buffer} is too close to the device's maximum buffer size to have guard zones."),
                 Findings::tr("Make the buffers smaller."))
};

struct GuardZoneHit {
    QString buffer;
    qint64 first = 0, size = 0, count = 0, last = 0;
    CLWB_FINDING("launch-out-of-bounds", Error, buffer, first, size, count, last)
    CLWB_CASE(asGuard, "guard", Findings::tr("{buffer}[{first}] was written, but {buffer} has {size} elements."),
              Findings::tr("Guard the index, and compare the buffer's size with the global size."))
    CLWB_CASE(asGuards, "guards",
              Findings::tr(
                  "{count} elements from {buffer}[{first}] to {buffer}[{last}] were written, but {buffer} has {size}."),
              Findings::tr("Guard the index, and compare the buffer's size with the global size."))
};

struct SplitImpossible {
    QString name;
    CLWB_FINDING("split-impossible", Error, name)
    CLWB_CASE(asDevices, "devices", Findings::tr("There is no second device to share the launch with."),
              Findings::tr("Use sub-devices or two queues."))
    CLWB_CASE(asLaunches, "launches", Findings::tr("Only a single launch without an offset can be split into parts."),
              Findings::tr("Use one queue for this experiment."))
    CLWB_CASE(asUnread, "unread",
              Findings::tr("A launch can be split into parts only if the kernel's source can be read."),
              Findings::tr("Use one queue for this experiment."))
    CLWB_CASE(asMemory, "memory", Findings::tr("A split launch copies slices of its buffers."),
              Findings::tr("Use the memory mode copy or pinned. Most GPUs overlap only pinned copies."))
    CLWB_CASE(
        asArgument, "argument",
        Findings::tr("{name} is an image, a sampler or a buffer with an offset, which a split launch cannot use."),
        Findings::tr("Use one queue for this experiment."))
    CLWB_CASE(asGroups, "groups",
              Findings::tr("The kernel calls {name}, which would give different values in each part of the launch."),
              Findings::tr("Compute each work-item's position from get_global_id and get_local_id."))
    CLWB_CASE(asWritten, "written",
              Findings::tr("Cannot determine which elements of {name} each part of the launch writes."),
              Findings::tr("Use it only as {name}[i] or {name}[y * width + x], with i, x and y straight from "
                           "get_global_id. Declare it const if it is only read."))
    CLWB_CASE(asDiffers, "differs", Findings::tr("Splitting the launch into parts changes the result in {name}."),
              Findings::tr("Its work-items use each other's elements, or ask for the size or the groups of the launch. "
                           "Use one queue."))
};

} // namespace clwb
