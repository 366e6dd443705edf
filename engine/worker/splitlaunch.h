// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/programs.h"
#include "engine/worker/storage.h"

namespace clwb {

/// An open device, and what builds for it.
struct Workplace {
    OpenDevice &device;
    Programs &programs;
};
using FindWorkplace = std::function<Workplace(const QString &id)>;

/// One launch, cut into parts along its last dimension. Each part writes its slices, runs and reads them back, in a
/// lane of its own: a queue, a sub-device or a device. No two lanes write to one buffer, so no driver has cause to
/// order them.
class SplitLaunch
{
public:
    SplitLaunch(const RunRequest &request, const FindWorkplace &find,
                const std::vector<std::unique_ptr<Storage>> &storage, Profiler &first);

    void runOnce(int repeat);

private:
    struct Lane {
        OpenDevice device;
        std::shared_ptr<Profiler> profiler;
        cl::Kernel kernel;
        std::vector<cl::Buffer> buffers;
        std::vector<cl::Event> last; ///< its latest command, which the next one waits for
    };

    void addLane(const Workplace &place, const cl::CommandQueue &queue, Profiler &first);
    void transfer(Lane &lane, CommandKind kind, size_t buffer, qint64 from, qint64 to);
    void runPart(Lane &lane, qint64 from, qint64 to);
    qint64 bytesPerIndex(size_t buffer) const;

    const RunRequest &m_request;
    const PlannedLaunch &m_launch;
    const std::vector<std::unique_ptr<Storage>> &m_storage;
    Slicing m_slicing;
    std::list<Lane> m_lanes;
    int m_parts;
};

} // namespace clwb
