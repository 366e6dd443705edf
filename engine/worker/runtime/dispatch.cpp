// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/runtime/dispatch.h"

#include "engine/base/finding.h"
#include "engine/model/workerfindings.h"

#include <QLibrary>

#include <CL/cl_icd.h>

// Every call that the worker makes, with its number of parameters. A call missing here fails to link.
// clang-format off
#define OPENCL_CALLS(CALL) \
    CALL(clGetPlatformIDs, 3) CALL(clGetPlatformInfo, 5) \
    CALL(clGetDeviceIDs, 5) CALL(clGetDeviceInfo, 5) CALL(clRetainDevice, 1) CALL(clReleaseDevice, 1) \
    CALL(clCreateContext, 6) CALL(clGetContextInfo, 5) CALL(clRetainContext, 1) CALL(clReleaseContext, 1) \
    CALL(clCreateCommandQueue, 4) CALL(clRetainCommandQueue, 1) CALL(clReleaseCommandQueue, 1) \
    CALL(clFlush, 1) CALL(clFinish, 1) \
    CALL(clCreateBuffer, 5) CALL(clCreateSubBuffer, 5) CALL(clCreateImage, 6) CALL(clGetMemObjectInfo, 5) \
    CALL(clRetainMemObject, 1) CALL(clReleaseMemObject, 1) \
    CALL(clCreateSampler, 5) CALL(clRetainSampler, 1) CALL(clReleaseSampler, 1) \
    CALL(clCreateProgramWithSource, 5) CALL(clBuildProgram, 6) CALL(clGetProgramInfo, 5) \
    CALL(clGetProgramBuildInfo, 6) CALL(clRetainProgram, 1) CALL(clReleaseProgram, 1) \
    CALL(clCreateProgramWithBinary, 7) \
    CALL(clCreateKernel, 3) CALL(clCreateKernelsInProgram, 4) CALL(clSetKernelArg, 4) CALL(clGetKernelInfo, 5) \
    CALL(clGetKernelArgInfo, 6) CALL(clGetKernelWorkGroupInfo, 6) CALL(clRetainKernel, 1) CALL(clReleaseKernel, 1) \
    CALL(clWaitForEvents, 2) CALL(clGetEventInfo, 5) CALL(clGetEventProfilingInfo, 5) \
    CALL(clRetainEvent, 1) CALL(clReleaseEvent, 1) \
    CALL(clEnqueueReadBuffer, 9) CALL(clEnqueueWriteBuffer, 9) CALL(clEnqueueFillBuffer, 9) \
    CALL(clEnqueueCopyBuffer, 9) CALL(clEnqueueReadImage, 11) CALL(clEnqueueWriteImage, 11) \
    CALL(clEnqueueNDRangeKernel, 9) CALL(clCreateContextFromType, 5) \
    CALL(clEnqueueMapBuffer, 10) CALL(clEnqueueUnmapMemObject, 6) CALL(clCreateSubDevices, 5)
// Those that a loader may lack. Calling one that it does lack ends the request.
#define OPTIONAL_CALLS(CALL) \
    CALL(clEnqueueWaitForEvents, 3) CALL(clCreateCommandQueueWithProperties, 4) \
    CALL(clSVMAlloc, 4) CALL(clSVMFree, 2) CALL(clEnqueueSVMMap, 8) CALL(clEnqueueSVMUnmap, 5) \
    CALL(clSetKernelArgSVMPointer, 3) CALL(clCreateProgramWithIL, 4)
// clang-format on

namespace {

cl_icd_dispatch table{};

template <class Function>
struct Signature;

template <class Result_, class... Parameters>
struct Signature<Result_(CL_API_CALL *)(Parameters...)> {
    using Result = Result_;
    template <size_t index>
    using Parameter = std::tuple_element_t<index, std::tuple<Parameters...>>;
};

template <class Entry>
void resolve(QLibrary &library, const char *name, Entry &entry)
{
    entry = reinterpret_cast<Entry>(library.resolve(name));
    if (!entry) {
        throw clwb::Failure(clwb::Status::NoDevice,
                            clwb::LoaderIncomplete{library.fileName(), QLatin1StringView(name)});
    }
}

void fillFromLoader(QLibrary &library)
{
#define RESOLVE(name, parameters) resolve(library, #name, table.name);
    OPENCL_CALLS(RESOLVE)
#define RESOLVE_IF_THERE(name, parameters) table.name = reinterpret_cast<decltype(table.name)>(library.resolve(#name));
    OPTIONAL_CALLS(RESOLVE_IF_THERE)
}

/// Does a loader's job for one driver: each of its objects begins with a pointer to its table.
void fillFromDriver(QLibrary &library)
{
    resolve(library, "clGetExtensionFunctionAddress", table.clGetExtensionFunctionAddress);
    const auto listPlatforms =
        reinterpret_cast<clIcdGetPlatformIDsKHR_fn>(table.clGetExtensionFunctionAddress("clIcdGetPlatformIDsKHR"));
    cl_platform_id platform = nullptr;
    if (!listPlatforms || listPlatforms(1, &platform, nullptr) != CL_SUCCESS || !platform)
        throw clwb::Failure(clwb::Status::NoDevice, clwb::NoHardware{{library.fileName()}});
    const cl_icd_dispatch *driverTable = *reinterpret_cast<cl_icd_dispatch **>(platform);
#define COPY(name, parameters) table.name = driverTable->name;
    OPENCL_CALLS(COPY)
    OPTIONAL_CALLS(COPY)
    table.clGetPlatformIDs = listPlatforms;
}

} // namespace

void clwb::loadOpenCl(const QString &driver)
{
    static bool loaded = false;
    if (loaded)
        return;
    QLibrary library;
    if (driver.isEmpty())
        library.setFileNameAndVersion("OpenCL", 1);
    else
        library.setFileName(driver);
    if (!library.load()) {
        const QString reason = library.errorString();
        throw Failure(Status::NoDevice, driver.isEmpty() ? Finding(LoaderMissing{reason}) : DriverUnopened{reason});
    }
    if (driver.isEmpty())
        fillFromLoader(library);
    else
        fillFromDriver(library);
    loaded = true;
}

// CLHPP calls the C functions by name, so the worker defines each as a forwarder into the table.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-inconsistent-declaration-parameter-name)
#define EACH_1(ITEM, name) ITEM(name, 0)
#define EACH_2(ITEM, name) EACH_1(ITEM, name), ITEM(name, 1)
#define EACH_3(ITEM, name) EACH_2(ITEM, name), ITEM(name, 2)
#define EACH_4(ITEM, name) EACH_3(ITEM, name), ITEM(name, 3)
#define EACH_5(ITEM, name) EACH_4(ITEM, name), ITEM(name, 4)
#define EACH_6(ITEM, name) EACH_5(ITEM, name), ITEM(name, 5)
#define EACH_7(ITEM, name) EACH_6(ITEM, name), ITEM(name, 6)
#define EACH_8(ITEM, name) EACH_7(ITEM, name), ITEM(name, 7)
#define EACH_9(ITEM, name) EACH_8(ITEM, name), ITEM(name, 8)
#define EACH_10(ITEM, name) EACH_9(ITEM, name), ITEM(name, 9)
#define EACH_11(ITEM, name) EACH_10(ITEM, name), ITEM(name, 10)
#define PARAMETER(name, index) Signature<decltype(table.name)>::Parameter<index> p##index
#define ARGUMENT(name, index) p##index
#define FORWARD_UNLESS(missing, name, parameters)                                                                      \
    Signature<decltype(table.name)>::Result CL_API_CALL name(EACH_##parameters(PARAMETER, name))                       \
    {                                                                                                                  \
        if (missing)                                                                                                   \
            throw clwb::Failure(clwb::Status::RunFailed, clwb::CallMissing{#name});                                    \
        return table.name(EACH_##parameters(ARGUMENT, name));                                                          \
    }
// A hole in a driver's own table crashes here as it does under a loader, which is what the doctor must see.
#define FORWARD(name, parameters) FORWARD_UNLESS(false, name, parameters)
#define FORWARD_OPTIONAL(name, parameters) FORWARD_UNLESS(!table.name, name, parameters)

extern "C" {
OPENCL_CALLS(FORWARD)
OPTIONAL_CALLS(FORWARD_OPTIONAL)
}
// NOLINTEND(bugprone-macro-parentheses, readability-inconsistent-declaration-parameter-name)
