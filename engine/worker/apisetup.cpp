// SPDX-License-Identifier: GPL-3.0-or-later
// What the lines of apimistakes.cpp take for granted.
#include "engine/worker/apimistakes.h"

#include <QRandomGenerator>

#include <chrono>

namespace clwb {
namespace {

cl_command_queue newQueue(cl_context context, cl_device_id device)
{
    return std::exchange(
        cl::CommandQueue(cl::Context(context, true), cl::Device(device, true), CL_QUEUE_PROFILING_ENABLE)(), nullptr);
}

cl_mem newNumber(cl_context context)
{
    cl_int zero = 0;
    return std::exchange(cl::Buffer(cl::Context(context, true), CL_MEM_COPY_HOST_PTR, sizeof zero, &zero)(), nullptr);
}

} // namespace

ApiMistakes::ApiMistakes(const QString &deviceId) : device(deviceWithId(deviceId)())
{
    platform = cl::Platform(cl::Device(device, true).getInfo<CL_DEVICE_PLATFORM>())();
    for (const cl::Platform &each : allPlatforms()) {
        platforms.push_back(each());
        if (const std::vector<cl::Device> devices = devicesOf(each); each() != platform && !devices.empty())
            deviceOfOtherPlatform = devices[0]();
    }
    context = std::exchange(contextFor(cl::Device(device, true))(), nullptr);
    queue = newQueue(context, device);
    buffer = newNumber(context);
}

double ApiMistakes::now()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

cl_kernel ApiMistakes::newKernel(cl_mem target, cl_uint rounds, cl_uint seed)
{
    const std::string source =
        "__kernel void count(__global int *number, uint rounds) { uint x = " + std::to_string(seed) +
        "u | 1; for (uint i = 0; i < rounds; ++i) x = x * (x | 5); *number += x != 0; }";
    cl::Kernel made(cl::Program(cl::Context(context, true), source, true), "count");
    made.setArg(0, sizeof(cl_mem), static_cast<const void *>(&target));
    made.setArg(1, rounds);
    return std::exchange(made(), nullptr);
}

double ApiMistakes::launchAndWait(cl_command_queue on, cl_kernel launched) const
{
    const double before = now();
    requireSuccess(clEnqueueNDRangeKernel(on, launched, 1, nullptr, &size, nullptr, 0, nullptr, nullptr),
                   "clEnqueueNDRangeKernel");
    requireSuccess(clFinish(on), "clFinish");
    return now() - before;
}

void ApiMistakes::prepareKernels(const QString &function)
{
    constexpr double slowMs = 40;
    cl_mem spare = newNumber(context);
    cl_kernel gauge = newKernel(spare, 0);
    launchAndWait(queue, gauge);
    cl_uint rounds = 1000;
    for (double ms = 0; ms < slowMs / 2 && rounds < (1U << 30);) {
        rounds *= 2;
        clSetKernelArg(gauge, 1, sizeof rounds, &rounds);
        ms = std::min(launchAndWait(queue, gauge), launchAndWait(queue, gauge));
    }
    kernel = newKernel(buffer, 0);
    slowKernel = newKernel(buffer, 2 * rounds);
    if (function.startsWith("timingFirstRun")) // No cache has seen this one.
        newSlowKernel = newKernel(buffer, 2 * rounds, QRandomGenerator::global()->generate());
    if (function.startsWith("queueDevicesSerial")) {
        // A second device where the platform has one; else a second queue on the same, which most devices overlap too.
        std::vector<cl::Device> siblings = devicesOf(cl::Platform(platform));
        std::erase_if(siblings, [this](const cl::Device &sibling) { return sibling() == device; });
        cl_context first = context;
        if (!siblings.empty())
            context = std::exchange(contextFor(siblings[0])(), nullptr);
        secondQueue = newQueue(context, siblings.empty() ? device : siblings[0]());
        secondSlowKernel = newKernel(newNumber(context), 2 * rounds);
        launchAndWait(secondQueue, secondSlowKernel);
        context = first;
    }
}

ApiResult ApiMistakes::run(const QString &function)
{
#define CLWB_PAIR(name)                                                                                                \
    {#name "Wrong", &ApiMistakes::name##Wrong},                                                                        \
    {                                                                                                                  \
        #name "Right", &ApiMistakes::name##Right                                                                       \
    }
    static const QMap<QString, void (ApiMistakes::*)()> functions = {
        CLWB_PAIR(contextNoPlatform),  CLWB_PAIR(contextWrongType),    CLWB_PAIR(contextMixedPlatforms),
        CLWB_PAIR(contextBadProperty), CLWB_PAIR(contextMixedObjects), CLWB_PAIR(queueUnsupported),
        CLWB_PAIR(queueApiTooNew),     CLWB_PAIR(queueEnqueuedWait),   CLWB_PAIR(queueDevicesSerial),
        CLWB_PAIR(waitListInvalid),    CLWB_PAIR(readNotFinished),     CLWB_PAIR(profilingNotEnabled),
        CLWB_PAIR(profilingTooEarly),  CLWB_PAIR(timingEnqueueOnly),   CLWB_PAIR(timingFirstRun),
        CLWB_PAIR(timingTransferBound)};
    if (!functions.contains(function))
        throw std::runtime_error("unknown API experiment");
    if (function.startsWith("contextMixedPlatforms") && !deviceOfOtherPlatform)
        return {};
    prepareKernels(function);
    (this->*functions[function])();

    // Work left over must not slow the next experiment.
    if (queue)
        clFinish(queue);
    return {err, status, result, hostMs, eventMs};
}

} // namespace clwb
