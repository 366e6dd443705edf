// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/queues.h"

#include "engine/layer/facts.h"

#include <algorithm>
#include <cstdlib>

namespace clwb::layer {
namespace {

/// A program that never waits has its events read after this many commands. Asking about an event that is under way
/// holds the driver up: at every 32nd call, that cost NVIDIA's 5 µs a launch. On a CPU a kernel may end the process,
/// and take the unread times with it.
constexpr size_t batchOnCpu = 32;
constexpr size_t batchElsewhere = 1024;

std::atomic<bool> anyDisguised = false;

/// False if the command is still under way.
bool writeTimes(const PendingCommand &command)
{
    cl_int status = CL_QUEUED;
    if (next.clGetEventInfo(command.event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr) !=
        CL_SUCCESS)
        return true; // The context is lost, and with it the command's fate.
    if (status > CL_COMPLETE)
        return false;
    const auto time = [&](cl_profiling_info name) {
        return status == CL_COMPLETE ? infoOf<cl_ulong>(next.clGetEventProfilingInfo, command.event, name) : 0;
    };
    note(EntryKind::Times, command.call,
         {wordOf(status), time(CL_PROFILING_COMMAND_QUEUED), time(CL_PROFILING_COMMAND_SUBMIT),
          time(CL_PROFILING_COMMAND_START), time(CL_PROFILING_COMMAND_END)});
    return true;
}

/// Up to the first command that is still under way. Each is taken out while the driver is asked about it.
void collectFrom(QueueState &queue, std::unique_lock<std::mutex> &lock, bool release = true)
{
    while (!queue.pending.empty()) {
        const PendingCommand command = queue.pending.front();
        queue.pending.pop_front();
        lock.unlock();
        const bool ended = writeTimes(command);
        if (ended && release)
            next.clReleaseEvent(command.event);
        lock.lock();
        if (!ended) {
            // Out of order, it must not hold up those behind it for good.
            queue.pending.insert(queue.outOfOrder ? queue.pending.end() : queue.pending.begin(), command);
            return;
        }
    }
}

void collectFromAll(bool release)
{
    std::unique_lock lock(state().mutex);
    for (auto &[handle, queue] : state().queues)
        collectFrom(queue, lock, release);
}

void collectAtExit()
{
    // A driver that calls exit() itself may hold its locks.
    if (currentCall == 0 && !inCallback)
        collectFromAll(false);
}

void describeQueue(cl_command_queue queue, bool disguised, const std::vector<cl_queue_properties> &asked = {})
{
    // Only now, so that it runs before the handlers that the driver has registered.
    [[maybe_unused]] static const int registered = std::atexit(collectAtExit);

    const auto device = infoOf<cl_device_id>(next.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    const auto context = infoOf<cl_context>(next.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    const auto flags = infoOf<cl_command_queue_properties>(next.clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
    const bool onCpu = (infoOf<cl_device_type>(next.clGetDeviceInfo, device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0;
    describeDevice(device);
    note(
        EntryKind::Queue, currentCall,
        {wordOf(queue), wordOf(device), wordOf(context), disguised ? flags & ~Word{CL_QUEUE_PROFILING_ENABLE} : flags});
    if (disguised)
        anyDisguised = true;
    locked([&](State &known) {
        QueueState &entry = known.queues[queue];
        entry = {device,    onCpu, (flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0,
                 disguised, asked, std::move(entry.pending)};
    });
}

/// `create(profiled)` makes the queue. If profiling is refused, the program gets the answer to its own request.
template <class Create>
cl_command_queue createProfiled(Word flags, const std::vector<cl_queue_properties> &asked, Create create)
{
    const bool disguise = (flags & (CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE)) == 0;
    cl_command_queue disguised = disguise ? create(true) : nullptr;
    cl_command_queue queue = disguised ? disguised : create(false);
    if (queue)
        describeQueue(queue, disguised != nullptr, asked);
    return queue;
}

/// The list that the program made it with, if the queue is disguised.
std::optional<std::vector<cl_queue_properties>> disguiseOf(cl_command_queue queue)
{
    return locked([&](State &known) {
        const auto found = known.queues.find(queue);
        return found != known.queues.end() && found->second.disguised ? std::optional(found->second.asked)
                                                                      : std::nullopt;
    });
}

} // namespace

cl_command_queue createQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                             cl_int *error)
{
    return createProfiled(properties, {}, [&](bool profiled) {
        return next.clCreateCommandQueue(context, device, properties | (profiled ? CL_QUEUE_PROFILING_ENABLE : 0),
                                         error);
    });
}

cl_command_queue createQueue(cl_context context, cl_device_id device, const cl_queue_properties *properties,
                             cl_int *error)
{
    std::vector<cl_queue_properties> asked;
    std::vector<cl_queue_properties> changed = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE};
    std::optional<Word> flags;
    for (const cl_queue_properties *pair = properties; pair && pair[0] != 0; pair += 2) {
        asked.insert(asked.end(), pair, pair + 2);
        if (pair[0] == CL_QUEUE_PROPERTIES && !flags)
            flags = pair[1];
        else
            changed.insert(changed.end(), pair, pair + 2);
    }
    changed[1] |= flags.value_or(0);
    changed.push_back(0);
    if (properties)
        asked.push_back(0);
    return createProfiled(flags.value_or(0), asked, [&](bool profiled) {
        return next.clCreateCommandQueueWithProperties(context, device, profiled ? changed.data() : properties, error);
    });
}

cl_int queueInfo(cl_command_queue queue, cl_command_queue_info name, size_t size, void *value, size_t *sizeOut)
{
    const auto asked = disguiseOf(queue);
    if (asked && name == CL_QUEUE_PROPERTIES_ARRAY) {
        size_t theirs = 0;
        if (const cl_int error = next.clGetCommandQueueInfo(queue, name, 0, nullptr, &theirs); error != CL_SUCCESS)
            return error; // The driver is older than this question.
        if (value && size < std::span(*asked).size_bytes())
            return CL_INVALID_VALUE;
        if (value)
            std::ranges::copy(*asked, static_cast<cl_queue_properties *>(value));
        if (sizeOut)
            *sizeOut = std::span(*asked).size_bytes();
        return CL_SUCCESS;
    }
    const cl_int result = next.clGetCommandQueueInfo(queue, name, size, value, sizeOut);
    if (asked && name == CL_QUEUE_PROPERTIES && result == CL_SUCCESS && value)
        *static_cast<cl_command_queue_properties *>(value) &= ~Word{CL_QUEUE_PROFILING_ENABLE};
    return result;
}

cl_int profilingInfo(cl_event event, cl_profiling_info name, size_t size, void *value, size_t *sizeOut)
{
    if (event && anyDisguised &&
        disguiseOf(infoOf<cl_command_queue>(next.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE)))
        return CL_PROFILING_INFO_NOT_AVAILABLE;
    return next.clGetEventProfilingInfo(event, name, size, value, sizeOut);
}

cl_device_id deviceOf(cl_command_queue queue)
{
    return locked([&](State &known) {
        const auto found = known.queues.find(queue);
        return found == known.queues.end() ? nullptr : found->second.device;
    });
}

void follow(cl_command_queue queue, cl_event event, bool isKernel)
{
    std::unique_lock lock(state().mutex);
    QueueState &entry = state().queues[queue];
    if (!entry.device) { // An extension's function has made it, past the layer.
        lock.unlock();
        describeQueue(queue, false);
        lock.lock();
    }
    if (isKernel && entry.onCpu) {
        // There a bad kernel takes the process with it. Knowing which had ended tells which one it was.
        lock.unlock();
        const auto ran = [](cl_event, cl_int, void *call) {
            note(EntryKind::Ran, static_cast<std::uint32_t>(wordOf(call)), {});
        };
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        next.clSetEventCallback(event, CL_COMPLETE, ran, reinterpret_cast<void *>(std::uintptr_t{currentCall}));
        lock.lock();
    }
    entry.pending.push_back({event, currentCall});
    if (++entry.followed % (entry.onCpu ? batchOnCpu : batchElsewhere) == 0 && !inCallback)
        collectFrom(entry, lock);
}

void collectTimes()
{
    if (!inCallback)
        collectFromAll(true);
}

} // namespace clwb::layer
