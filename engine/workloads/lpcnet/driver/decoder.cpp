// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/driver/decoder.h"

#include "engine/model/vendors.h"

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

/// The compute capability, such as 86, if OpenCL can reach the tensor cores: from 7.5 and driver 450 on.
int tensorCoresOf(const cl::Device &device)
{
    const auto capability = static_cast<int>(10 * device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>() +
                                             device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV>());
    const int driver = QString::fromStdString(device.getInfo<CL_DRIVER_VERSION>()).section(u'.', 0, 0).toInt();
    return capability >= 75 && driver >= 450 ? capability : 0;
}

/// Khronos' sub-groups exist only from OpenCL C 2.0 on.
QString subGroupOptions(const cl::Device &device)
{
    const QString version = QString::fromStdString(device.getInfo<CL_DEVICE_OPENCL_C_VERSION>()).section(u' ', 2, 2);
    return extensionsOf(device).contains("cl_khr_subgroups") && version >= "2" ? " -cl-std=CL" + version : QString();
}

} // namespace

Link::Link(WorkloadRun &run, const DecodeJob &job)
    : m_run(run),
      m_streamsInTiles(
          job.streamCount() > run.device.device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>() ? streamsPerComputeUnit : 1)
{
    const Strategy strategy = job.strategy;
    const cl::Device &device = run.device.device;
    const bool onNvidia = extensionsOf(device).contains(nvidiaQueries);
    const bool wantsTiles =
        halvesWeights(strategy) && strategy != Strategy::Portable && run.request.program.text.contains("TENSOR_CORES");
    QString options = buildOptionsOf(strategy);
    if (run.device.isCpu)
        options += " -DON_CPU";
    else if (const int capability = onNvidia && wantsTiles ? tensorCoresOf(device) : 0)
        options += QString(" -DTENSOR_CORES=%1").arg(capability);
    else
        options += " -DPORTABLE" + subGroupOptions(device);
    if (!run.device.isCpu && device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() >= 512)
        options += " -DLARGE_GROUPS";
    // For the other kernels it would only make the driver build them twice.
    if (m_streamsInTiles == 1 &&
        (options + run.request.program.options).contains(QRegularExpression("TENSOR_CORES|IN_REGISTERS|TOGETHER")))
        options += " -DALONE";
    m_program = run.buildWith(options);

    // A small GPU gives a kernel that needs many registers only small groups. A size that was asked for stays.
    // NVIDIA's driver says 256 for any kernel, but fits a kernel's registers to the size that it requires.
    if (onNvidia || usesTiles() || run.request.program.options.contains("GROUP_SIZE"))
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
