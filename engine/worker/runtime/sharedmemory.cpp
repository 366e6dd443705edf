// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/runtime/sharedmemory.h"

namespace clwb {
namespace {

/// Integrated GPUs use the host's memory in place only if it begins a page and fills whole cache lines.
constexpr size_t pageBytes = 4096;

/// PoCL 6 skips a mapping that has no event, and then crashes at an unmapping that has one. So all get an event.
cl_event *slotOf(cl::Event *event, cl::Event &&spare = {})
{
    return &(event ? *event : spare)();
}

} // namespace

SharedMemory::SharedMemory(OpenDevice &device, MemoryMode mode, qint64 bytes, qint64 slack)
    : m_device(device), m_mode(mode), m_bytes(bytes)
{
    const size_t size = (bytes + slack + 63) / 64 * 64;
    if (mode == MemoryMode::Mapped) {
        m_buffer = cl::Buffer(device.context, CL_MEM_ALLOC_HOST_PTR, size);
    } else if (mode == MemoryMode::HostPointer) {
        m_memory = static_cast<char *>(qMallocAligned(size, pageBytes));
        if (!m_memory)
            throw std::bad_alloc();
        m_buffer = cl::Buffer(device.context, CL_MEM_USE_HOST_PTR, size, m_memory);
    } else {
        const cl_svm_mem_flags grain = mode == MemoryMode::SvmFine ? CL_MEM_SVM_FINE_GRAIN_BUFFER : 0;
        m_memory = static_cast<char *>(clSVMAlloc(device.context(), CL_MEM_READ_WRITE | grain, size, 0));
        requireSuccess(m_memory ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE, "clSVMAlloc");
    }
}

SharedMemory::~SharedMemory()
{
    if (m_mapped && m_buffer())
        clEnqueueUnmapMemObject(m_device.queue(), m_buffer(), m_mapped, 0, nullptr, nullptr);
    clFinish(m_device.queue());
    if (m_mode == MemoryMode::SvmCoarse || m_mode == MemoryMode::SvmFine)
        clSVMFree(m_device.context(), m_memory);
    m_buffer = cl::Buffer();
    if (m_mode == MemoryMode::HostPointer)
        qFreeAligned(m_memory);
}

void SharedMemory::map(cl_map_flags flags, bool blocking, cl::Event *event)
{
    if (m_buffer()) {
        m_mapped =
            static_cast<char *>(m_device.queue.enqueueMapBuffer(m_buffer, blocking, flags, 0, m_bytes, nullptr, event));
        return;
    }
    if (m_mode == MemoryMode::SvmCoarse)
        requireSuccess(clEnqueueSVMMap(m_device.queue(), blocking, flags, m_memory, m_bytes, 0, nullptr, slotOf(event)),
                       "clEnqueueSVMMap");
    m_mapped = m_memory;
}

void SharedMemory::unmap(cl::Event *event)
{
    char *mapped = std::exchange(m_mapped, nullptr);
    if (m_buffer())
        m_device.queue.enqueueUnmapMemObject(m_buffer, mapped, nullptr, event);
    else if (m_mode == MemoryMode::SvmCoarse)
        requireSuccess(clEnqueueSVMUnmap(m_device.queue(), mapped, 0, nullptr, slotOf(event)), "clEnqueueSVMUnmap");
}

void SharedMemory::fill(const QByteArray &contents)
{
    if (m_mapped) // A run was stopped halfway.
        unmap(nullptr);
    map(CL_MAP_WRITE_INVALIDATE_REGION, true, nullptr);
    std::memcpy(m_mapped, contents.constData(), m_bytes);
}

void SharedMemory::handOver(const QString &label, Profiler &profiler)
{
    if (m_mode != MemoryMode::SvmFine)
        profiler.enqueue(CommandKind::Write, label, m_bytes, [this](cl::Event *event) { unmap(event); });
}

void SharedMemory::takeBack(const QString &label, Profiler &profiler)
{
    if (m_mode != MemoryMode::SvmFine)
        profiler.enqueue(CommandKind::Read, label, m_bytes,
                         [this](cl::Event *event) { map(CL_MAP_READ, false, event); });
}

void SharedMemory::copyTo(QByteArray &contents)
{
    std::memcpy(contents.data(), m_mapped, m_bytes);
    unmap(nullptr);
}

PinnedMemory::PinnedMemory(OpenDevice &device, const QByteArray &contents)
    : m_device(device), m_buffer(device.context, CL_MEM_ALLOC_HOST_PTR, contents.size()),
      m_data(static_cast<char *>(
          device.queue.enqueueMapBuffer(m_buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, contents.size())))
{
    std::memcpy(m_data, contents.constData(), contents.size());
}

PinnedMemory::~PinnedMemory()
{
    clEnqueueUnmapMemObject(m_device.queue(), m_buffer(), m_data, 0, nullptr, nullptr);
    clFinish(m_device.queue());
}

} // namespace clwb
