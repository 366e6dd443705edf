// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/sharedmemory.h"

namespace clwb {

/// A buffer or image of an experiment: on the device, with its first and its latest contents on the host.
class Storage
{
public:
    Storage(OpenDevice &device, PlannedBuffer plan, QByteArray initial, MemoryMode mode);
    /// If not, it starts as zeros, and is given no initial contents.
    static bool needsContents(const PlannedBuffer &plan);

    const PlannedBuffer &plan() const { return m_plan; }
    const QByteArray &contents() const { return m_plan.written ? m_result : m_initial; }

    /// One that shares no memory with the results, so that the next transfer need not wait for a copy to be made.
    QByteArray copyOfContents() const { return largeCopyOf(contents()); }

    struct Snapshot {
        QByteArray contents;
        size_t digest = 0;
    };
    /// It is made anew only if the contents differ from the last one's, which between a tuner's runs is rare.
    const Snapshot &snapshot() const;
    size_t digest() const { return std::hash<std::string_view>()({contents().begin(), contents().end()}); }
    void setResult(const QByteArray &result) { m_result = result; }

    MemoryMode mode() const { return m_mode; }

    // A repeat, in this order. The first and the last are the host's own work, and are not timed.
    void prepare();
    void restore(Profiler &profiler);
    void fetch(Profiler &profiler);
    void collect();

    /// Where copies to the device come from, and where those back go.
    const char *source() const { return m_pinnedSource ? m_pinnedSource->data() : m_initial.constData(); }
    char *destination();

    QByteArray readScratch(qint64 offset, qint64 bytes) const;

    /// Its contents can still be read, but it serves no further run.
    void releaseDeviceMemory();
    bool isReleased() const { return m_isReleased; }

    void bind(cl::Kernel &kernel, cl_uint index, qint64 offset);

private:
    /// The memory object to pass to a kernel, `offset` bytes in.
    const cl::Memory &memoryAt(qint64 offset);
    cl::array<cl::size_type, 3> region() const;

    OpenDevice &m_device;
    PlannedBuffer m_plan;
    std::unique_ptr<void, decltype(&std::free)> m_zeros{nullptr, std::free}; ///< what m_initial may refer to
    QByteArray m_initial;
    QByteArray m_result;
    mutable Snapshot m_snapshot;
    MemoryMode m_mode;
    bool m_isReleased = false;
    std::optional<PinnedMemory> m_pinnedSource;
    std::optional<PinnedMemory> m_pinnedDestination;
    std::optional<SharedMemory> m_shared; ///< images have none, and are copied in every mode
    cl::Buffer m_buffer;
    cl::Image2D m_image; ///< CLHPP has no handle for just any image; its transfers take this one for 3D too
    std::map<qint64, cl::Buffer> m_subBuffers;
};

} // namespace clwb
