// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/profiler.h"
#include <QElapsedTimer>
#include <QHash>

namespace clwb {

/// Runs launches that have a PlannedLaunch::mostGroupsAtOnce, one part after another, and reports the progress.
class PartLauncher
{
public:
    PartLauncher(const OpenDevice &device, Profiler &profiler, const Pipeline &pipeline);

    /// The kernel's other arguments must be set.
    void launch(cl::Kernel &kernel, const PlannedLaunch &launch);

private:
    const OpenDevice &m_device;
    Profiler &m_profiler;
    Progress m_progress;
    QElapsedTimer m_sinceReport;
    QHash<QString, qint64> m_groupsAtOnce; ///< by kernel
};

} // namespace clwb
