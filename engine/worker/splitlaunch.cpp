// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/splitlaunch.h"

#include "engine/model/workerfindings.h"
#include "engine/worker/properties.h"

namespace clwb {
namespace {

using Mode = QueuePlan::Mode;

QStringList idsOfLanes(const RunRequest &request, const OpenDevice &chosen)
{
    QStringList ids;
    if (request.queues.mode == Mode::SubDevices) {
        const cl_uint units = chosen.device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>() / request.queues.parts;
        for (int part = 0; part < request.queues.parts; ++part)
            ids.append(QString("%1/%2/%3").arg(request.device).arg(units).arg(part));
        return ids;
    }
    ids.append(request.device);
    for (const Device &device : listDevices().devices()) {
        const bool usable = device.property("CL_DEVICE_AVAILABLE").toBool() &&
                            device.property("CL_DEVICE_COMPILER_AVAILABLE").toBool() && !device.isSimulator();
        if (device.id != request.device && usable && ids.size() < request.queues.parts)
            ids.append(device.id);
    }
    if (ids.size() < 2)
        throw Failure(Status::InvalidLaunch, SplitImpossible{}.asDevices());
    return ids;
}

} // namespace

SplitLaunch::SplitLaunch(const RunRequest &request, const FindWorkplace &find,
                         const std::vector<std::unique_ptr<Storage>> &storage, Profiler &first)
    : m_request(request), m_launch(request.plan.pipeline.launches.at(0)), m_storage(storage),
      m_slicing(request.slicing), m_parts(request.queues.parts)
{
    const Workplace home = find(request.device);
    const auto newQueue = [&](cl_command_queue_properties more) {
        return cl::CommandQueue(home.device.context, home.device.device, CL_QUEUE_PROFILING_ENABLE | more);
    };
    if (request.queues.mode == Mode::TwoQueues) {
        addLane(home, home.device.queue, first);
        addLane(home, newQueue(0), first);
    } else if (request.queues.mode == Mode::OutOfOrder) {
        const cl::CommandQueue queue = newQueue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
        addLane(home, queue, first);
        addLane(home, queue, first);
    } else {
        for (const QString &id : idsOfLanes(request, home.device))
            addLane(find(id), find(id).device.queue, first);
        m_parts = static_cast<int>(m_lanes.size());
    }
}

qint64 SplitLaunch::bytesPerIndex(size_t buffer) const
{
    return m_slicing.bytesPerIndex.value(m_storage[buffer]->plan().name);
}

void SplitLaunch::addLane(const Workplace &place, const cl::CommandQueue &queue, Profiler &first)
{
    const Lane *before = m_lanes.empty() ? nullptr : &m_lanes.front();
    const bool sameContext = before && before->device.context() == place.device.context();
    Lane &lane = m_lanes.emplace_back(Lane{place.device});
    lane.device.queue = queue;
    lane.profiler =
        before && before->device.queue() == queue() ? before->profiler : std::make_shared<Profiler>(lane.device, first);
    // PoCL aborts if one program runs with and without an offset at the same moment, so each lane has its own.
    ProgramSource source = m_request.program;
    if (before && place.device.isCpu)
        source.options += QString(" -DCLWB_LANE=%1").arg(m_lanes.size());
    lane.kernel = createKernel(place.programs.require(source), m_launch.kernel);
    lane.buffers.resize(m_storage.size());
    cl_uint index = 0;
    for (const PlannedArgument &argument : m_launch.arguments) {
        if (argument.kind == ArgumentKind::Value) {
            lane.kernel.setArg(index, argument.value.size(), argument.value.constData());
        } else if (argument.kind == ArgumentKind::Local) {
            lane.kernel.setArg(index, cl::Local(argument.bytes));
        } else if (m_storage.at(argument.buffer)->plan().isNull) {
            lane.kernel.setArg(index, sizeof(cl_mem), nullptr);
        } else {
            cl::Buffer &buffer = lane.buffers.at(argument.buffer);
            if (sameContext && bytesPerIndex(argument.buffer) == 0)
                buffer = before->buffers[argument.buffer];
            else if (!buffer())
                buffer = cl::Buffer(lane.device.context, CL_MEM_READ_WRITE,
                                    m_storage[argument.buffer]->plan().shape.bytes());
            lane.kernel.setArg(index, buffer);
        }
        ++index;
    }
}

void SplitLaunch::transfer(Lane &lane, CommandKind kind, size_t buffer, qint64 from, qint64 to)
{
    Storage &storage = *m_storage[buffer];
    const qint64 size = std::min(to, storage.plan().shape.bytes()) - from;
    if (size <= 0 || !lane.buffers[buffer]())
        return;
    lane.profiler->enqueue(kind, storage.plan().name, size, [&](cl::Event *event) {
        if (kind == CommandKind::Write)
            lane.device.queue.enqueueWriteBuffer(lane.buffers[buffer], CL_FALSE, from, size, storage.source() + from,
                                                 &lane.last, event);
        else
            lane.device.queue.enqueueReadBuffer(lane.buffers[buffer], CL_FALSE, from, size,
                                                storage.destination() + from, &lane.last, event);
        lane.last = {*event};
    });
}

void SplitLaunch::runPart(Lane &lane, qint64 from, qint64 to)
{
    for (size_t buffer = 0; buffer < m_storage.size(); ++buffer)
        transfer(lane, CommandKind::Write, buffer, from * bytesPerIndex(buffer), to * bytesPerIndex(buffer));
    QList<qint64> global = m_launch.global;
    QList<qint64> offset(global.size());
    global.last() = to - from;
    offset.last() = from;
    lane.last = {
        lane.profiler->launch(lane.kernel, toRange(global), toRange(m_launch.local), toRange(offset), &lane.last)};
    for (size_t buffer = 0; buffer < m_storage.size(); ++buffer) {
        if (m_storage[buffer]->plan().written)
            transfer(lane, CommandKind::Read, buffer, from * bytesPerIndex(buffer), to * bytesPerIndex(buffer));
    }
    lane.device.queue.flush();
}

void SplitLaunch::runOnce(int repeat)
{
    Lane &front = m_lanes.front();
    for (Lane &lane : m_lanes) {
        lane.profiler->setRepeat(repeat);
        const bool shares = &lane != &front && lane.device.context() == front.device.context();
        lane.last = shares ? front.last : std::vector<cl::Event>();
        for (size_t buffer = 0; buffer < m_storage.size() && !shares; ++buffer) {
            if (bytesPerIndex(buffer) == 0)
                transfer(lane, CommandKind::Write, buffer, 0, m_storage[buffer]->plan().shape.bytes());
        }
        lane.device.queue.flush();
    }
    const qint64 group = m_launch.local.isEmpty() ? 1 : m_launch.local.last();
    // Without a given group, whole multiples of 64 leave the driver a good one to choose.
    const qint64 step = m_launch.local.isEmpty() && m_launch.global.last() >= 1024 * m_parts ? 64 : group;
    const qint64 steps = (m_launch.global.last() + step - 1) / step;
    auto lane = m_lanes.begin();
    for (int part = 0; part < m_parts; ++part) {
        const qint64 from = steps * part / m_parts * step;
        const qint64 to = std::min(steps * (part + 1) / m_parts * step, m_launch.global.last());
        if (from < to)
            runPart(*lane, from, to);
        lane = std::next(lane) == m_lanes.end() ? m_lanes.begin() : std::next(lane);
    }
    for (Lane &each : m_lanes)
        each.profiler->finish();
}

} // namespace clwb
