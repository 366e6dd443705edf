// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/storage.h"

namespace clwb {
namespace {

/// On a CPU device a buffer is a piece of the worker's heap. Room behind it lets a near miss pass as it would on a
/// GPU, where otherwise it would break some later, innocent run.
constexpr qint64 cpuSlackBytes = 16 << 10;

cl_channel_type channelType(Scalar scalar, bool normalized)
{
    switch (scalar) {
    case Scalar::Char:
        return normalized ? CL_SNORM_INT8 : CL_SIGNED_INT8;
    case Scalar::UChar:
        return normalized ? CL_UNORM_INT8 : CL_UNSIGNED_INT8;
    case Scalar::Short:
        return normalized ? CL_SNORM_INT16 : CL_SIGNED_INT16;
    case Scalar::UShort:
        return normalized ? CL_UNORM_INT16 : CL_UNSIGNED_INT16;
    case Scalar::Int:
        return CL_SIGNED_INT32;
    case Scalar::UInt:
        return CL_UNSIGNED_INT32;
    case Scalar::Half:
        return CL_HALF_FLOAT;
    default:
        return CL_FLOAT;
    }
}

cl::Image2D createImage(const cl::Context &context, const PlannedBuffer &plan)
{
    // A device may read formats that it cannot write, and writing to 3D images is optional altogether.
    const cl_mem_flags access = plan.written ? CL_MEM_READ_WRITE : CL_MEM_READ_ONLY;
    const BufferShape &shape = plan.shape;
    const qsizetype channels = shape.type.components.size();
    const cl_channel_order order = channels == 1 ? CL_R : channels == 2 ? CL_RG : CL_RGBA;
    const cl::ImageFormat format(order, channelType(shape.type.components.at(0).scalar, shape.normalized));
    const QList<qint64> &size = shape.extent;
    if (size.size() == 1)
        return cl::Image2D(cl::Image1D(context, access, format, size[0])(), true);
    if (shape.layered && size.size() == 2)
        return cl::Image2D(cl::Image1DArray(context, access, format, size[1], size[0], 0)(), true);
    if (shape.layered)
        return cl::Image2D(cl::Image2DArray(context, access, format, size.at(2), size[0], size[1], 0, 0)(), true);
    if (size.size() == 2)
        return {context, access, format, static_cast<size_t>(size[0]), static_cast<size_t>(size[1])};
    return cl::Image2D(cl::Image3D(context, access, format, size.at(0), size.at(1), size.at(2))(), true);
}

} // namespace

bool Storage::needsContents(const PlannedBuffer &plan)
{
    return !plan.isScratch && (plan.fill != Fill::Zero || !plan.written || plan.shape.bytes() < largeDataBytes);
}

Storage::Storage(OpenDevice &device, PlannedBuffer plan, QByteArray initial, MemoryMode mode)
    : m_device(device), m_plan(std::move(plan)), m_initial(std::move(initial)), m_mode(mode)
{
    const qint64 bytes = m_plan.shape.bytes();
    if (m_plan.isScratch) {
        m_buffer = cl::Buffer(device.context, CL_MEM_READ_WRITE, bytes);
        return;
    }
    if (!needsContents(m_plan)) {
        // Zeros that are only read take no memory.
        m_zeros.reset(std::calloc(bytes, 1));
        if (!m_zeros)
            throw std::bad_alloc();
        preferLargePages(m_zeros.get(), bytes);
        m_initial = QByteArray::fromRawData(static_cast<const char *>(m_zeros.get()), bytes);
    }
    if (m_initial.size() != bytes)
        throw std::runtime_error("a buffer's data does not have its size");
    if (mode == MemoryMode::Pinned)
        m_pinnedSource.emplace(device, m_initial);
    if (mode == MemoryMode::Pinned && m_plan.written)
        m_pinnedDestination.emplace(device, m_initial);
    if (m_plan.shape.image) {
        m_image = createImage(device.context, m_plan);
        return;
    }
    const auto largest = static_cast<qint64>(device.device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>());
    const qint64 slack = device.isCpu && m_plan.written ? std::clamp<qint64>(largest - bytes, 0, cpuSlackBytes) : 0;
    if (mode > MemoryMode::Pinned) {
        m_buffer = m_shared.emplace(device, mode, bytes, slack).buffer();
        return;
    }
    m_buffer = cl::Buffer(device.context, CL_MEM_READ_WRITE, bytes + slack);
    if (device.isCpu && bytes >= largeDataBytes) {
        void *memory = device.queue.enqueueMapBuffer(m_buffer, CL_TRUE, CL_MAP_WRITE_INVALIDATE_REGION, 0, bytes);
        preferLargePages(memory, bytes);
        device.queue.enqueueUnmapMemObject(m_buffer, memory);
    }
}

cl::array<cl::size_type, 3> Storage::region() const
{
    const auto side = [&](int axis) { return static_cast<size_t>(m_plan.shape.extent.value(axis, 1)); };
    return {side(0), side(1), side(2)};
}

char *Storage::destination()
{
    // A launch in parts leaves the elements beyond its range as they were.
    if (m_result.isEmpty())
        m_result = largeCopyOf(m_initial);
    return m_pinnedDestination ? m_pinnedDestination->data() : m_result.data();
}

const Storage::Snapshot &Storage::snapshot() const
{
    if (!haveSameBytes(contents(), m_snapshot.contents))
        m_snapshot = {copyOfContents(), digest()};
    return m_snapshot;
}

void Storage::releaseDeviceMemory()
{
    if (m_plan.isScratch || m_shared)
        return;
    m_isReleased = true;
    m_subBuffers.clear();
    m_buffer = cl::Buffer();
}

void Storage::prepare()
{
    if (m_shared)
        m_shared->fill(m_initial);
    if (m_plan.written)
        destination();
}

void Storage::collect()
{
    if (m_shared && m_plan.written)
        m_shared->copyTo(m_result);
    else if (m_pinnedDestination)
        std::memcpy(m_result.data(), m_pinnedDestination->data(), m_result.size());
}

void Storage::bind(cl::Kernel &kernel, cl_uint index, qint64 offset)
{
    if (m_plan.isNull)
        kernel.setArg(index, sizeof(cl_mem), nullptr);
    else if (!m_shared || m_buffer())
        kernel.setArg(index, memoryAt(offset));
    else
        requireSuccess(clSetKernelArgSVMPointer(kernel(), index, m_shared->pointer() + offset),
                       "clSetKernelArgSVMPointer");
}

void Storage::restore(Profiler &profiler)
{
    if (m_plan.isScratch) {
        return profiler.enqueue(CommandKind::Copy, m_plan.name, m_plan.shape.bytes(), [&](cl::Event *event) {
            m_device.queue.enqueueFillBuffer(m_buffer, cl_uint{0}, 0, m_plan.shape.bytes(), nullptr, event);
        });
    }
    if (m_shared)
        return m_shared->handOver(m_plan.name, profiler);
    if (!m_plan.shape.image) {
        profiler.write(m_plan.name, m_buffer, source(), m_initial.size());
        return;
    }
    profiler.enqueue(CommandKind::Write, m_plan.name, m_initial.size(), [&](cl::Event *event) {
        m_device.queue.enqueueWriteImage(m_image, CL_FALSE, {}, region(), 0, 0, source(), nullptr, event);
    });
}

void Storage::fetch(Profiler &profiler)
{
    if (!m_plan.written)
        return;
    if (m_shared)
        return m_shared->takeBack(m_plan.name, profiler);
    char *result = destination();
    if (!m_plan.shape.image) {
        profiler.read(m_plan.name, m_buffer, result, m_result.size());
        return;
    }
    profiler.enqueue(CommandKind::Read, m_plan.name, m_result.size(), [&](cl::Event *event) {
        m_device.queue.enqueueReadImage(m_image, CL_FALSE, {}, region(), 0, 0, result, nullptr, event);
    });
}

QByteArray Storage::readScratch(qint64 offset, qint64 bytes) const
{
    QByteArray contents(bytes, Qt::Uninitialized);
    m_device.queue.enqueueReadBuffer(m_buffer, CL_TRUE, offset, bytes, contents.data());
    return contents;
}

const cl::Memory &Storage::memoryAt(qint64 offset)
{
    if (m_plan.shape.image)
        return m_image;
    if (offset == 0)
        return m_buffer;
    if (!m_subBuffers.contains(offset)) {
        const cl_buffer_region part{static_cast<size_t>(offset), static_cast<size_t>(m_initial.size() - offset)};
        m_subBuffers[offset] = m_buffer.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &part);
    }
    return m_subBuffers[offset];
}

} // namespace clwb
