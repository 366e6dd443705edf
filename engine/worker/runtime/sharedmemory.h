// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/profiler.h"

namespace clwb {

/// A buffer that the host and the device both reach, by mapping or as shared virtual memory.
///
/// A program would make and use its data in place. So the host's own copying in and out is not timed, and what is timed
/// is handing the memory over: the unmap as the write, and the map as the read.
class SharedMemory
{
public:
    SharedMemory(OpenDevice &device, MemoryMode mode, qint64 bytes, qint64 slack);
    ~SharedMemory();
    Q_DISABLE_COPY_MOVE(SharedMemory)

    void fill(const QByteArray &contents);
    void handOver(const QString &label, Profiler &profiler);
    void takeBack(const QString &label, Profiler &profiler);
    /// Once the profiler has finished.
    void copyTo(QByteArray &contents);

    /// Null for shared virtual memory, which has a pointer instead.
    const cl::Buffer &buffer() const { return m_buffer; }
    char *pointer() const { return m_memory; }

private:
    void map(cl_map_flags flags, bool blocking, cl::Event *event);
    void unmap(cl::Event *event);

    OpenDevice &m_device;
    MemoryMode m_mode;
    size_t m_bytes;
    cl::Buffer m_buffer;
    char *m_memory = nullptr; ///< ours, if the driver does not own it
    char *m_mapped = nullptr;
};

/// Host memory that the system cannot page out, which a GPU copies from directly. Drivers give it as a mapped buffer.
class PinnedMemory
{
public:
    PinnedMemory(OpenDevice &device, const QByteArray &contents);
    ~PinnedMemory();
    Q_DISABLE_COPY_MOVE(PinnedMemory)

    char *data() const { return m_data; }

private:
    OpenDevice &m_device;
    cl::Buffer m_buffer;
    char *m_data;
};

} // namespace clwb
