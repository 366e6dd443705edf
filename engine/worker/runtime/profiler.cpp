// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/runtime/profiler.h"

#include "engine/model/workerfindings.h"
#include "engine/worker/runtime/eventtimes.h"

#include <thread>

namespace clwb {
namespace {

using protocol::Kind;

/// CPU drivers generate machine code at a kernel's first launch. That is building, and has no part in the launch's
/// limit.
constexpr int codeGenerationMs = 60'000;

} // namespace

cl::NDRange toRange(const QList<qint64> &sizes)
{
    const auto size = [&](int axis) { return static_cast<size_t>(sizes[axis]); };
    switch (sizes.size()) {
    case 1:
        return {size(0)};
    case 2:
        return {size(0), size(1)};
    case 3:
        return {size(0), size(1), size(2)};
    default:
        return cl::NullRange;
    }
}

Profiler::Profiler(OpenDevice &device, Channel &channel, RunRecord &record)
    : m_device(device), m_channel(channel), m_record(record), m_queue(static_cast<int>(record.queues.size()))
{
    m_record.queues.append({device.identity});
    m_clock.start();
}

Profiler::Profiler(OpenDevice &device, Profiler &first) : Profiler(device, first.m_channel, first.m_record)
{
    m_clock = first.m_clock;
    if (device.device() == first.m_device.device())
        m_origin = first.m_origin;
    else
        m_record.queues.last().name = device.identity.name;
}

Profiler::~Profiler()
{
    if (!m_pending.empty())
        clFinish(m_device.queue());
    setRepeat(unrecorded);
}

void Profiler::setRepeat(int repeat)
{
    qint64 &least = m_record.leastHostNs;
    if (const qint64 ns = std::exchange(m_repeatHostNs, 0); ns > 0 && m_repeat != unrecorded)
        least = least == 0 ? ns : std::min(least, ns);
    m_repeat = repeat;
}

void Profiler::write(const QString &label, const cl::Buffer &buffer, const void *from, size_t bytes, size_t offset)
{
    enqueue(CommandKind::Write, label, bytes, [&](cl::Event *event) {
        m_device.queue.enqueueWriteBuffer(buffer, CL_FALSE, offset, bytes, from, nullptr, event);
    });
}

void Profiler::read(const QString &label, const cl::Buffer &buffer, void *to, size_t bytes, size_t offset)
{
    enqueue(CommandKind::Read, label, bytes, [&](cl::Event *event) {
        m_device.queue.enqueueReadBuffer(buffer, CL_FALSE, offset, bytes, to, nullptr, event);
    });
}

cl::Event Profiler::launch(const cl::Kernel &kernel, const cl::NDRange &global, const cl::NDRange &local,
                           const cl::NDRange &offset, const std::vector<cl::Event> *after)
{
    const cl::NDRange &shape = local.dimensions() > 0 ? local : global;
    const bool first = m_launched.insert({kernel(), {local.dimensions(), shape[0], shape[1], shape[2]}}).second;
    const bool mayCompile = first && m_device.isCpu;

    // Some drivers run the kernel inside the enqueue call.
    m_channel.watch(Kind::Launching, mayCompile ? codeGenerationMs : 0);
    enqueue(CommandKind::Kernel, sourceName(kernel.getInfo<CL_KERNEL_FUNCTION_NAME>()), 0, [&](cl::Event *event) {
        m_device.queue.enqueueNDRangeKernel(kernel, offset, global, local, after, event);
    });
    m_pending.back().mayCompile = mayCompile;
    return m_pending.back().event;
}

void Profiler::launch(const cl::Kernel &kernel, const PlannedLaunch &planned)
{
    try {
        launch(kernel, toRange(planned.global), toRange(planned.local), toRange(planned.offset));
    } catch (const cl::Error &error) {
        // NVIDIA's driver is out of resources when a group's registers do not fit.
        if (planned.ifRefused && (error.err() == CL_INVALID_WORK_GROUP_SIZE || error.err() == CL_OUT_OF_RESOURCES))
            throw Failure(Status::InvalidLaunch, *planned.ifRefused);
        throw;
    }
}

void Profiler::enqueue(CommandKind kind, const QString &label, size_t bytes,
                       const std::function<void(cl::Event *)> &call)
{
    Pending pending{{kind, label, m_repeat, m_queue, static_cast<qint64>(bytes)}};
    try {
        pending.hostNs = m_clock.nsecsElapsed();
        call(&pending.event);
        pending.command.enqueueNs = m_clock.nsecsElapsed() - pending.hostNs;
    } catch (const cl::Error &) {
        // The caller's memory is about to go, and earlier commands may still use it.
        clFinish(m_device.queue());
        throw;
    }
    m_pending.push_back(std::move(pending));
}

qint64 Profiler::finish()
{
    m_device.queue.flush();
    for (Pending &pending : m_pending) {
        wait(pending);
        pending.endedNs = m_clock.nsecsElapsed();
    }
    m_channel.watch(Kind::Working);

    qint64 kernelNs = 0;
    qint64 idleNs = 0;
    for (const Pending &pending : std::exchange(m_pending, {})) {
        const qint64 beganNs = std::exchange(idleNs, pending.endedNs);
        const Command command = timed(pending, beganNs);
        if (command.repeat != unrecorded && m_record.commands.size() < RunRecord::maxCommands)
            m_record.commands.append(command);
        if (command.kind == CommandKind::Kernel) {
            kernelNs += command.duration();
            m_repeatHostNs += pending.endedNs - std::max(pending.hostNs, beganNs);
        }
    }
    m_channel.checkCancelled();
    return kernelNs;
}

void Profiler::wait(const Pending &pending)
{
    const auto state = [&] { return pending.event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(); };
    if (pending.mayCompile && state() > CL_RUNNING) {
        m_channel.watch(Kind::Launching, codeGenerationMs);
        while (state() > CL_RUNNING)
            std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    m_channel.watch(pending.command.kind == CommandKind::Kernel ? Kind::Launching : Kind::Working);
    const cl_int code = clWaitForEvents(1, &pending.event());
    if (code == CL_SUCCESS)
        return;
    clFinish(m_device.queue());
    throw cl::Error(code == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST ? state() : code, "clWaitForEvents");
}

Command Profiler::timed(const Pending &pending, qint64 idleNs)
{
    if (!m_origin->hostNs)
        m_origin->hostNs = pending.hostNs;
    const qint64 originNs = m_record.queues[m_queue].clockOffsetNs = *m_origin->hostNs;
    Command command = pending.command;
    const std::optional<EventTimes> times = timesOf(pending.event, pending.endedNs - pending.hostNs);
    // No kernel takes no time at all.
    if (!times || (command.kind == CommandKind::Kernel && times->start == times->end)) {
        // Workloads size their launches by these times, so zeros would let those grow until the display hangs.
        command.queued = pending.hostNs - originNs;
        command.submitted = command.start = std::max(pending.hostNs, idleNs) - originNs;
        command.end = pending.endedNs - originNs;
        const Finding warning = EventTimesMissing{};
        if (std::ranges::count(m_record.outcome.findings, warning.id, &Finding::id) == 0)
            m_record.outcome.findings.append(warning);
        return command;
    }
    if (!m_origin->deviceNs)
        m_origin->deviceNs = times->queued - (pending.hostNs - originNs);
    const auto sinceOrigin = [&](cl_ulong time) { return static_cast<qint64>(time - *m_origin->deviceNs); };
    command.queued = sinceOrigin(times->queued);
    command.submitted = sinceOrigin(times->submitted);
    command.start = sinceOrigin(times->start);
    command.end = sinceOrigin(times->end);
    return command;
}

} // namespace clwb
