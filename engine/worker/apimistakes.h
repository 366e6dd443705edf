// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/probe.h"
#include "engine/worker/runtime/opendevice.h"

namespace clwb {

/// The mistakes of host code that the doctor shows, each beside its correction. The user reads the bodies of these
/// functions, so the members have the names that such lines usually have.
class ApiMistakes
{
public:
    /// Makes a context, a queue, a kernel and a buffer on the device.
    explicit ApiMistakes(const QString &deviceId);

    /// Runs a function by its name.
    ApiResult run(const QString &function);

private:
    void contextNoPlatformWrong();
    void contextNoPlatformRight();
    void contextWrongTypeWrong();
    void contextWrongTypeRight();
    void contextMixedPlatformsWrong();
    void contextMixedPlatformsRight();
    void contextBadPropertyWrong();
    void contextBadPropertyRight();
    void contextMixedObjectsWrong();
    void contextMixedObjectsRight();
    void queueUnsupportedWrong();
    void queueUnsupportedRight();
    void queueApiTooNewWrong();
    void queueApiTooNewRight();
    void queueEnqueuedWaitWrong();
    void queueEnqueuedWaitRight();
    void queueDevicesSerialWrong();
    void queueDevicesSerialRight();
    void waitListInvalidWrong();
    void waitListInvalidRight();
    void readNotFinishedWrong();
    void readNotFinishedRight();
    void profilingNotEnabledWrong();
    void profilingNotEnabledRight();
    void profilingTooEarlyWrong();
    void profilingTooEarlyRight();
    void timingEnqueueOnlyWrong();
    void timingEnqueueOnlyRight();
    void timingFirstRunWrong();
    void timingFirstRunRight();
    void timingTransferBoundWrong();
    void timingTransferBoundRight();

    /// One work-item counts to `rounds`, and adds one to the number in `target`.
    cl_kernel newKernel(cl_mem target, cl_uint rounds, cl_uint seed = 1);
    double launchAndWait(cl_command_queue on, cl_kernel launched) const;
    /// The slow ones take about 50 ms on any device.
    void prepareKernels(const QString &function);
    /// In milliseconds.
    static double now();

    cl_platform_id platform = nullptr;
    std::vector<cl_platform_id> platforms;
    cl_device_id device = nullptr;
    cl_device_id deviceOfOtherPlatform = nullptr;
    cl_context context = nullptr;
    cl_command_queue queue = nullptr;
    cl_command_queue secondQueue = nullptr;
    cl_kernel kernel = nullptr;
    cl_kernel slowKernel = nullptr;
    cl_kernel secondSlowKernel = nullptr;
    cl_kernel newSlowKernel = nullptr;
    cl_mem buffer = nullptr;
    const size_t size = 1;
    cl_event event = nullptr;

    // The answer. Those that stay at -1 were not asked for.
    cl_int err = CL_SUCCESS;
    cl_int status = -1;
    cl_int result = -1;
    double hostMs = -1;
    double eventMs = -1;
};

} // namespace clwb
