// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/partlauncher.h"

#include "engine/model/workgroups.h"

namespace clwb {

namespace {

constexpr double partNs = 100e6;
/// The time of a short part says little, so the next is at most this many times as large.
constexpr double mostGrowth = 16;
constexpr qint64 reportMs = 100;

/// The largest box of at most `most` groups that begins at `first` and leaves out none in between.
Triple boxFrom(const Triple &first, const Triple &all, qint64 most)
{
    Triple box = {1, 1, 1};
    for (int axis = 0; axis < 3; ++axis) {
        box[axis] = std::min(all[axis] - first[axis], most / volumeOf(box));
        if (box[axis] < all[axis])
            break;
    }
    return box;
}

} // namespace

PartLauncher::PartLauncher(const OpenDevice &device, Profiler &profiler, const Pipeline &pipeline)
    : m_device(device), m_profiler(profiler)
{
    for (const PlannedLaunch &launch : pipeline.launches)
        m_progress.total += launch.mostGroupsAtOnce > 0 ? static_cast<double>(volumeOf(groupCounts(launch))) : 0;
    m_sinceReport.start();
}

void PartLauncher::launch(cl::Kernel &kernel, const PlannedLaunch &launch)
{
    // Enough to fill the device, since groups that wait for each other must run together.
    const qint64 least = (m_device.isCpu ? 2 : 16) * qint64{m_device.device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()};
    qint64 &groups = m_groupsAtOnce[launch.kernel];
    const Triple all = groupCounts(launch);
    for (qint64 done = 0; done < volumeOf(all);) {
        const Triple first = idOf(done, all);
        const Triple box = boxFrom(first, all, std::min(std::max(groups, least), launch.mostGroupsAtOnce));
        PlannedLaunch part{.local = launch.local, .ifRefused = launch.ifRefused};
        cl_uint4 firstGroup{};
        for (qsizetype axis = 0; axis < launch.global.size(); ++axis) {
            part.global.append(
                std::min(box[axis] * launch.local[axis], launch.global[axis] - first[axis] * launch.local[axis]));
            firstGroup.s[axis] = static_cast<cl_uint>(first[axis]);
        }
        kernel.setArg(static_cast<cl_uint>(launch.arguments.size()), firstGroup);
        m_profiler.launch(kernel, part);
        const double growth = std::min(partNs / static_cast<double>(m_profiler.finish() + 1), mostGrowth);
        const auto fitting = static_cast<qint64>(growth * static_cast<double>(volumeOf(box)));
        // The rest of a row is short, and no reason to shrink.
        groups = growth > 1 ? std::max(groups, fitting) : fitting;
        done += volumeOf(box);
        m_progress.done += static_cast<double>(volumeOf(box));
        if (m_sinceReport.hasExpired(reportMs)) {
            m_profiler.report(m_progress);
            m_sinceReport.start();
        }
    }
}

} // namespace clwb
