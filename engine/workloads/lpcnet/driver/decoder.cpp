// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/driver/decoder.h"

#include "engine/model/vendors.h"
#include "engine/workloads/lpcnet/shared/arrangement.h"

#include <QRegularExpression>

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

/// They came with compute capability 7 and driver 470.
bool knowsCacheHints(const cl::Device &device)
{
    return device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>() >= 7 &&
           QString::fromStdString(device.getInfo<CL_DRIVER_VERSION>()).section(u'.', 0, 0).toInt() >= 470;
}

} // namespace

Link::Link(WorkloadRun &run, Strategy strategy, const Model &model) : m_run(run)
{
    const cl::Device &device = run.device.device;
    const bool onNvidia = extensionsOf(device).contains(nvidiaQueries);
    QString options = buildOptionsOf(strategy);
    if (run.device.isCpu)
        options += " -DON_CPU";
    if (onNvidia && knowsCacheHints(device))
        options += " -DCACHE_HINTS";
    if ((onNvidia || strategy == Strategy::Registers) && !hasLooseBlocks(model))
        options += " -DNO_LOOSE_BLOCKS";
    m_program = options.isEmpty() ? run.program : run.buildWith(options);

    // A small GPU gives a kernel that needs many registers only small groups. A size that was asked for stays.
    // NVIDIA's driver says 256 for any kernel, but fits a kernel's registers to the size that it requires.
    static const QRegularExpression fixesSize("GROUP_SIZE|IN_REGISTERS|TOGETHER");
    if (onNvidia || strategy == Strategy::Registers || run.request.program.options.contains(fixesSize))
        return;
    if (const std::optional<size_t> size = smallerGroup(m_program, device))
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
