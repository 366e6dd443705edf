// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/profiler.h"

namespace clwb {

/// A buffer or image of an experiment: on the device, with its first and its latest contents on the host.
class Storage
{
public:
    Storage(OpenDevice &device, PlannedBuffer plan, QByteArray initial);

    const PlannedBuffer &plan() const { return m_plan; }
    const QByteArray &contents() const { return m_plan.written ? m_result : m_initial; }

    void restore(Profiler &profiler);
    void fetch(Profiler &profiler);

    /// The memory object to pass to a kernel, `offset` bytes in.
    const cl::Memory &memoryAt(qint64 offset);

private:
    cl::array<cl::size_type, 3> region() const;

    OpenDevice &m_device;
    PlannedBuffer m_plan;
    QByteArray m_initial;
    QByteArray m_result;
    cl::Buffer m_buffer;
    cl::Image2D m_image; ///< CLHPP has no handle for just any image; its transfers take this one for 3D too
    std::map<qint64, cl::Buffer> m_subBuffers;
};

} // namespace clwb
