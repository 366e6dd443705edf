// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/planrunner.h"

#include "engine/base/parallel.h"
#include "engine/model/comparison.h"
#include "engine/model/fill.h"
#include "engine/model/quickrun.h"
#include "engine/model/workerfindings.h"
#include "engine/worker/partlauncher.h"
#include "engine/worker/repeatcounter.h"

#include <QFile>

namespace clwb {
namespace {

cl::Sampler createSampler(const cl::Context &context, const QStringList &words)
{
    static const QMap<QString, cl_addressing_mode> addressing = {{"none", CL_ADDRESS_NONE},
                                                                 {"clamp", CL_ADDRESS_CLAMP},
                                                                 {"clamp_to_edge", CL_ADDRESS_CLAMP_TO_EDGE},
                                                                 {"repeat", CL_ADDRESS_REPEAT},
                                                                 {"mirrored_repeat", CL_ADDRESS_MIRRORED_REPEAT}};
    const cl_filter_mode filter = words.value(2) == "linear" ? CL_FILTER_LINEAR : CL_FILTER_NEAREST;
    return {context, words.value(0) == "normalized", addressing.value(words.value(1)), filter};
}

} // namespace

void PlanRunner::run(const RunRequest &request, const cl::Program &program, Profiler &profiler, Channel &channel,
                     RunRecord &record, const FindWorkplace &find)
{
    const RunPlan &plan = request.plan;
    m_names.clear();
    m_differences.clear();
    if (!request.coldCache)
        m_evictor = cl::Buffer();
    allocate(request);
    channel.setForwardingOutput(false);
    if (request.quick && request.memory == MemoryMode::Copy && request.queues.mode == QueuePlan::Mode::Single)
        return runQuickly(request, program, profiler, record);
    if (plan.reference)
        computeExpected(request, profiler);

    RepeatJudge judge(plan, m_storage, plan.reference ? m_expected : QMap<QString, QByteArray>());
    Kernels kernels;
    std::optional<SplitLaunch> split;
    QByteArrayList undivided;
    if (request.queues.mode != QueuePlan::Mode::Single) {
        profiler.setRepeat(Profiler::unrecorded);
        runOnce(plan.pipeline, program, kernels, profiler);
        for (const auto &storage : m_storage)
            undivided.append(storage->contents());
        allocate(request);
        split.emplace(request, find, m_storage, profiler);
    }
    const auto runRepeat = [&](int repeat) {
        profiler.setRepeat(repeat);
        qint64 kernelNs = 0;
        if (split) {
            std::ranges::for_each(m_storage, &Storage::prepare);
            split->runOnce(repeat);
            std::ranges::for_each(m_storage, &Storage::collect);
        } else {
            kernelNs = runOnce(plan.pipeline, program, kernels, profiler, request.coldCache);
        }
        judge.look();
        return kernelNs;
    };
    channel.setForwardingOutput(true);
    runRepeat(Command::warmUp);
    channel.setForwardingOutput(false);
    // The slices were read from the kernel's text, which macros and calls can belie. Devices may round differently.
    const Tolerance rounding = request.queues.mode == QueuePlan::Mode::Devices ? Tolerance{1e-6, 1e-3} : Tolerance();
    for (qsizetype index = 0; index < undivided.size(); ++index) {
        const PlannedBuffer &buffer = plan.buffers[index];
        if (compareContents(buffer.name, buffer.shape.type, m_storage[index]->contents(), undivided[index], rounding))
            throw Failure(Status::InvalidLaunch, SplitImpossible{buffer.name}.asDiffers());
    }

    for (RepeatCounter repeats(request.repeats); repeats.wantsMore();) {
        channel.report({static_cast<double>(repeats.done()), static_cast<double>(repeats.expected())});
        repeats.add(runRepeat(repeats.done()));
    }

    m_names = plan.pipeline.names;
    judge.conclude(record);
    m_differences = judge.differences();
    if (record.verdict == Verdict::Correct && m_weakness) {
        record.verdict = Verdict::Unchecked;
        record.outcome.findings.append(*m_weakness);
    }
}

void PlanRunner::release()
{
    m_names.clear();
    m_differences.clear();
    m_storage.clear();
    m_evictor = cl::Buffer();
    m_expectedFor = {};
    m_expected.clear();
}

void PlanRunner::allocate(const RunRequest &request)
{
    const QList<PlannedBuffer> &buffers = request.plan.buffers;
    m_storage.resize(buffers.size());
    // Free all that has changed before making anything, so that two large runs are never in memory at once.
    for (qsizetype index = 0; index < buffers.size(); ++index) {
        // A launch in parts reads back only its slices, so it must not inherit an earlier run's results.
        const bool otherMode =
            m_storage[index] && (m_storage[index]->isReleased() || m_storage[index]->mode() != request.memory ||
                                 request.queues.mode != QueuePlan::Mode::Single);
        if (otherMode || (m_storage[index] && toCbor(m_storage[index]->plan()) != toCbor(buffers[index])))
            m_storage[index].reset();
    }
    std::vector<QByteArray> contents(buffers.size());
    forEachInParallel(buffers.size(), [&](qsizetype index) {
        if (!m_storage[index] && Storage::needsContents(buffers[index]))
            contents[index] = initialContents(buffers[index], request.data);
    });
    for (qsizetype index = 0; index < buffers.size(); ++index) {
        if (!m_storage[index])
            m_storage[index] = std::make_unique<Storage>(m_device, buffers[index], contents[index], request.memory);
    }
}

std::vector<Storage *> PlanRunner::buffersOf(const Pipeline &pipeline) const
{
    std::vector<Storage *> buffers;
    for (size_t index = 0; index < m_storage.size(); ++index) {
        if (std::ranges::count(pipeline.names, static_cast<int>(index)) > 0)
            buffers.push_back(m_storage[index].get());
    }
    return buffers;
}

/// A copy far larger than any cache leaves none of the buffers there.
void PlanRunner::emptyCaches()
{
    const cl::Device &device = m_device.device;
    const size_t half =
        std::min<cl_ulong>(std::max<cl_ulong>(2 * device.getInfo<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>(), 128 << 20),
                           device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>() / 4);
    if (!m_evictor()) {
        m_evictor = cl::Buffer(m_device.context, CL_MEM_READ_WRITE, 2 * half);
        m_device.queue.enqueueFillBuffer(m_evictor, cl_uchar{1}, 0, 2 * half);
    }
    // In pieces, since a CPU's large copies go round its caches.
    const size_t piece = m_device.isCpu ? size_t{256} << 10 : half;
    for (size_t first = 0; first + piece <= half; first += piece)
        m_device.queue.enqueueCopyBuffer(m_evictor, m_evictor, first, half + first, piece);
    m_device.queue.finish();
}

qint64 PlanRunner::runOnce(const Pipeline &pipeline, const cl::Program &program, Kernels &kernels, Profiler &profiler,
                           bool coldCache)
{
    const std::vector<Storage *> buffers = buffersOf(pipeline);
    std::ranges::for_each(buffers, &Storage::prepare);
    for (Storage *storage : buffers)
        storage->restore(profiler);
    // The launches wait for no upload, so that a slow one is never counted against their time limit.
    profiler.finish();
    if (coldCache)
        emptyCaches();
    qint64 kernelNs = launchAll(pipeline, program, kernels, profiler);
    for (Storage *storage : buffers)
        storage->fetch(profiler);
    kernelNs += profiler.finish();
    std::ranges::for_each(buffers, &Storage::collect);
    return kernelNs;
}

void PlanRunner::runQuickly(const RunRequest &request, const cl::Program &program, Profiler &profiler,
                            RunRecord &record)
{
    const QuickRun &quick = *request.quick;
    RepeatJudge judge(request.plan, m_storage, {});
    Kernels kernels;
    QElapsedTimer clock;
    clock.start();
    qint64 fastestNs = std::numeric_limits<qint64>::max();
    for (int repeat = Command::warmUp;
         repeat == Command::warmUp || quick.wantsMore(repeat, request.repeats, fastestNs, clock.elapsed()); ++repeat) {
        profiler.setRepeat(Profiler::unrecorded);
        for (const auto &storage : m_storage) {
            if (repeat == Command::warmUp || storage->plan().written)
                storage->restore(profiler);
        }
        profiler.finish();
        profiler.setRepeat(repeat);
        const qint64 earlierNs = launchAll(request.plan.pipeline, program, kernels, profiler);
        fastestNs = std::min(fastestNs, earlierNs + profiler.finish());
        profiler.setRepeat(Profiler::unrecorded);
        for (const auto &storage : m_storage)
            storage->fetch(profiler);
        profiler.finish();
        judge.look();
        if (repeat == Command::warmUp)
            clock.start();
    }
    judge.conclude(record);
    m_names = request.plan.pipeline.names;
    for (const QString &name : quick.digested)
        record.digests.insert(name, QString::number(m_storage.at(m_names.value(name))->snapshot().digest));
}

qint64 PlanRunner::launchAll(const Pipeline &pipeline, const cl::Program &program, Kernels &kernels, Profiler &profiler)
{
    constexpr int launchesInFlight = 256;
    qint64 kernelNs = 0;
    int inFlight = 0;
    PartLauncher parts(m_device, profiler, pipeline);
    for (const PlannedLaunch &launch : pipeline.launches) {
        cl::Kernel &kernel = kernels[launch.kernel];
        if (!kernel())
            kernel = createKernel(program, launch.kernel);
        setArguments(kernel, launch);
        if (launch.mostGroupsAtOnce > 0)
            parts.launch(kernel, launch);
        else
            profiler.launch(kernel, launch);
        if (++inFlight % launchesInFlight == 0)
            kernelNs += profiler.finish();
    }
    return kernelNs;
}

void PlanRunner::setArguments(cl::Kernel &kernel, const PlannedLaunch &launch)
{
    cl_uint index = 0;
    for (const PlannedArgument &argument : launch.arguments) {
        if (argument.kind == ArgumentKind::Value) {
            kernel.setArg(index, argument.value.size(), argument.value.constData());
        } else if (argument.kind == ArgumentKind::Local) {
            kernel.setArg(index, cl::Local(argument.bytes));
        } else if (argument.kind == ArgumentKind::Sampler) {
            if (!m_samplers.contains(argument.sampler))
                m_samplers[argument.sampler] = createSampler(m_device.context, argument.sampler);
            kernel.setArg(index, sizeof(cl_sampler), static_cast<const void *>(&m_samplers[argument.sampler]()));
        } else {
            m_storage.at(argument.buffer)->bind(kernel, index, argument.bytes);
        }
        ++index;
    }
}

void PlanRunner::computeExpected(const RunRequest &request, Profiler &profiler)
{
    const PlannedReference &reference = *request.plan.reference;
    const QCborArray inputs = {toCbor(reference), toCbor(request.plan.buffers)};
    if (inputs == m_expectedFor)
        return;
    m_expectedFor = {};
    m_expected.clear();
    if (!reference.pipeline.launches.isEmpty()) {
        Kernels kernels;
        profiler.setRepeat(Profiler::unrecorded);
        runOnce(reference.pipeline, m_programs.require(reference.program), kernels, profiler);
        for (const QString &name : reference.compare)
            m_expected[name] = m_storage.at(reference.pipeline.names[name])->copyOfContents();
    }
    for (auto file = reference.files.begin(); file != reference.files.end(); ++file)
        m_expected[file.key()] = request.data[file.value()];
    m_weakness = findWeakness(request, m_expected, reference.tolerance);
    m_expectedFor = inputs;
}

bool PlanRunner::save(const SaveRequest &request)
{
    if (!m_names.contains(request.buffer))
        return false;
    // The file's pages are about to take as much memory as a CPU's buffer does.
    Storage &storage = *m_storage.at(m_names[request.buffer]);
    if (m_device.isCpu && request.isLastUse)
        storage.releaseDeviceMemory();
    const QByteArray &contents = storage.contents();
    QFile file(request.place.path);
    return contents.size() == request.place.size &&
           file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered) &&
           file.seek(request.place.offset) && file.write(contents) == contents.size();
}

QByteArray PlanRunner::page(const PageRequest &request) const
{
    if (!m_names.contains(request.buffer))
        throw Failure(Status::RunFailed, ResultsGone{});
    const Storage &storage = *m_storage.at(m_names[request.buffer]);
    const BufferShape &shape = storage.plan().shape;
    const qint64 size = request.layer == Layer::Mask ? 1 : shape.type.size;
    if (request.layer != Layer::Actual) {
        const auto [expected, mask] = m_differences.value(request.buffer);
        const QByteArray contents =
            request.layer == Layer::Mask ? QByteArray::fromRawData(mask.bits(), (mask.size() + 7) / 8) : expected;
        request.requireWithin(contents.size() / size);
        return request.takeFrom(contents, size);
    }
    request.requireWithin(shape.count);
    return storage.plan().isScratch ? storage.readScratch(request.first * size, request.count * size)
                                    : request.takeFrom(storage.contents(), size);
}

} // namespace clwb
