// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/decoder.h"

#include "engine/model/vendors.h"

#include <bit>

namespace clwb::lpcnet {
namespace {

/// A size of groups that all kernels allow, if any requires a larger one than the device gives it.
std::optional<size_t> smallerGroup(const cl::Program &program, const cl::Device &device)
{
    std::optional<size_t> size;
    for (const QString &name : kernelNames(program)) {
        const cl::Kernel kernel = createKernel(program, name);
        if (const size_t most = longestGroup(kernel, device); requiredGroupLength(kernel, device) > most)
            size = std::min(size.value_or(most), most);
    }
    return size ? std::optional(std::bit_floor(*size)) : size;
}

} // namespace

Link::Link(WorkloadRun &run, Strategy strategy) : m_run(run)
{
    const QString options = buildOptionsOf(strategy) + QLatin1StringView(run.device.isCpu ? " -DON_CPU" : "");
    m_program = options.isEmpty() ? run.program : run.buildWith(options);
    // A small GPU gives a kernel that needs many registers only small groups. A size that was asked for stays.
    const QString &asked = run.request.program.options;
    // NVIDIA's driver says 256 for any kernel, but fits a kernel's registers to the size that it requires.
    if (run.device.device.getInfo<CL_DEVICE_VENDOR_ID>() == nvidiaVendor)
        return;
    if (strategy == Strategy::Registers || asked.contains("GROUP_SIZE") || asked.contains("IN_REGISTERS") ||
        asked.contains("TOGETHER"))
        return;
    if (const std::optional<size_t> size = smallerGroup(m_program, run.device.device))
        m_program = run.buildWith(options + QString(" -DGROUP_SIZE=%1").arg(*size));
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
    const size_t size = std::max<size_t>(1, requiredGroupLength(kernel, m_run.device.device));
    m_run.profiler.launch(kernel, cl::NDRange(groups * size), cl::NDRange(size));
}

} // namespace clwb::lpcnet
