// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/decoder.h"

namespace clwb::lpcnet {

Link::Link(WorkloadRun &run, Strategy strategy) : m_run(run)
{
    const QString options = buildOptionsOf(strategy) + QLatin1StringView(run.device.isCpu ? " -DON_CPU" : "");
    m_program = options.isEmpty() ? run.program : run.buildWith(options);
}

qint64 Link::roundTrip(const std::function<void(Profiler &)> &enqueue)
{
    QElapsedTimer timer;
    timer.start();
    enqueue(m_run.profiler);
    const qint64 kernelNs = m_run.profiler.finish();
    m_roundTripNs += timer.nsecsElapsed();
    return kernelNs;
}

void Link::launchGroups(const cl::Kernel &kernel, size_t groups)
{
    const size_t size =
        std::max<size_t>(1, kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(m_run.device.device)[0]);
    m_run.profiler.launch(kernel, cl::NDRange(groups * size), cl::NDRange(size));
}

} // namespace clwb::lpcnet
