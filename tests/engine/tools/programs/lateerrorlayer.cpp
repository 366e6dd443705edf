// SPDX-License-Identifier: GPL-3.0-or-later
// Makes PoCL behave as a GPU does after a bad access: the launch is accepted, its event fails, and so does every later
// wait. LATE_ERROR holds the code, and the second launch is the bad one.
#include <CL/cl_layer.h>

#include <cstdlib>
#include <cstring>

namespace {

cl_icd_dispatch driver;
cl_icd_dispatch failing;
int launchesSoFar = 0;
cl_event badLaunch = nullptr;

cl_int lateCode()
{
    return std::atoi(std::getenv("LATE_ERROR"));
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_int clGetLayerInfo(cl_layer_info name, size_t, void *value, size_t *)
{
    if (name != CL_LAYER_API_VERSION)
        return CL_INVALID_VALUE;
    *static_cast<cl_layer_api_version *>(value) = CL_LAYER_API_VERSION_100;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint, const cl_icd_dispatch *target, cl_uint *countOut, const cl_icd_dispatch **tableOut)
{
    failing = driver = *target;
    failing.clEnqueueNDRangeKernel = [](cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                        const size_t *offset, const size_t *global, const size_t *local, cl_uint count,
                                        const cl_event *list, cl_event *event) {
        const cl_int result =
            driver.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, list, event);
        if (++launchesSoFar == 2 && event)
            driver.clRetainEvent(badLaunch = *event);
        return result;
    };
    failing.clGetEventInfo = [](cl_event event, cl_event_info name, size_t size, void *value, size_t *sizeOut) {
        const cl_int result = driver.clGetEventInfo(event, name, size, value, sizeOut);
        if (event == badLaunch && name == CL_EVENT_COMMAND_EXECUTION_STATUS)
            *static_cast<cl_int *>(value) = lateCode();
        return result;
    };
    failing.clFinish = [](cl_command_queue queue) {
        const cl_int result = driver.clFinish(queue);
        return launchesSoFar >= 2 ? lateCode() : result;
    };
    *countOut = sizeof failing / sizeof(void *);
    *tableOut = &failing;
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
