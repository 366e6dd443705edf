// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/prober.h"

#include "engine/worker/libraries.h"
#include "engine/worker/properties.h"
#include "engine/worker/runtime/dispatch.h"

#include <QSysInfo>

#include <array>

namespace clwb {
namespace {

using FindExtension = void *(CL_API_CALL *)(const char *);

/// Both Linux loaders answer this extension of ocl-icd's, even without a platform.
void identifyLoader(FindExtension find, Probe &probe)
{
    constexpr cl_uint versionQuery = 2;
    constexpr cl_uint nameQuery = 3;
    const auto ask = reinterpret_cast<cl_int (*)(cl_uint, size_t, void *, size_t *)>(find("clGetICDLoaderInfoOCLICD"));
    const auto answer = [ask](cl_uint query) {
        std::array<char, 256> text{};
        return ask && ask(query, text.size() - 1, text.data(), nullptr) == CL_SUCCESS ? driverText(text.data())
                                                                                      : QString();
    };
    probe.loaderName = answer(nameQuery);
    probe.loaderVersion = answer(versionQuery);
}

void listInto(Probe &probe, const QString &driver)
{
    try {
        loadOpenCl(driver);
        probe.platforms = listDevices().platforms;
    } catch (const Failure &) {   // NOLINT(bugprone-empty-catch): no platform, which the probe shows
    } catch (const cl::Error &) { // NOLINT(bugprone-empty-catch): likewise
    }
    probe.llvm = libraries::loadedWith("libLLVM");
    if (probe.platforms.isEmpty())
        return;
    probe.reached = Link::Device;
    cl_uint count = 0;
    cl_platform_id platform = driver.isEmpty() ? nullptr : allPlatforms().at(0)();
    (platform ? probe.devicesCode : probe.nullPlatformCode) =
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count);
}

} // namespace

Probe probeOpenCl(const QString &driver, Probe::Depth depth, const std::function<void(const Probe &)> &report)
{
    Probe probe;
    void *library = libraries::open(driver.isEmpty() ? QString::fromLatin1(libraries::loaderName) : driver, probe);
    if (!library)
        return probe;
    report(probe);
    const auto find = reinterpret_cast<FindExtension>(libraries::symbol(library, "clGetExtensionFunctionAddress"));
    if (driver.isEmpty()) {
        probe.hasOpenCl2 = libraries::symbol(library, "clCreateCommandQueueWithProperties") != nullptr;
        // Asking would make Windows' loader start every driver.
        if (find && QSysInfo::kernelType() != "winnt")
            identifyLoader(find, probe);
    } else {
        probe.isDriver = find && find("clIcdGetPlatformIDsKHR");
    }
    if (depth == Probe::Depth::Identify || (!driver.isEmpty() && !probe.isDriver))
        return probe;

    probe.reached = Link::Platform;
    report(probe);
    listInto(probe, driver);
    for (const Device &device : depth == Probe::Depth::Try ? probe.devices() : QList<Device>()) {
        DeviceTrial &trial = probe.trials.emplace_back(DeviceTrial{device.id});
        tryDevice(trial, [&] {
            probe.reached = trial.reached;
            report(probe);
        });
    }
    return probe;
}

void tryDevice(DeviceTrial &trial, const std::function<void()> &report, cl::Context context)
{
    const auto begin = [&](Link link) {
        trial.reached = link;
        report();
    };
    try {
        begin(Link::Context);
        const cl::Device device = deviceWithId(trial.device);
        if (!context())
            context = contextFor(device);
        begin(Link::Queue);
        const cl::CommandQueue queue(context, device, CL_QUEUE_PROFILING_ENABLE);
        begin(Link::Build);
        const cl::Program program(context, "__kernel void square(__global int *out)"
                                           "{ int i = get_global_id(0); out[i] = i * i + 1; }");
        if (const cl_int code = clBuildProgram(program(), 1, &device(), "", nullptr, nullptr); code != CL_SUCCESS) {
            trial.log = buildLogOf(program, device).simplified().left(1000);
            throw cl::Error(code, "clBuildProgram");
        }
        cl::Kernel kernel(program, "square");
        begin(Link::Launch);
        std::array<cl_int, 4> squares{};
        const cl::Buffer buffer(context, CL_MEM_WRITE_ONLY, sizeof squares);
        kernel.setArg(0, buffer);
        queue.enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange(squares.size()));
        queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof squares, squares.data());
        trial.works = squares == std::array<cl_int, 4>{1, 2, 5, 10};
        begin(Link::Result);
    } catch (const cl::Error &error) {
        trial.call = QString::fromLatin1(error.what());
        trial.code = error.err();
    }
}

} // namespace clwb
