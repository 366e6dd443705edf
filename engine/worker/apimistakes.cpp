// SPDX-License-Identifier: GPL-3.0-or-later
// This file is bundled, and the doctor shows the body of each function as it stands here. Keep them plain C, and short.
// Each runs in a worker that ends soon afterwards, so nothing is released.
#include "engine/worker/apimistakes.h"

namespace clwb {

void ApiMistakes::contextNoPlatformWrong()
{
    context = clCreateContextFromType(nullptr, CL_DEVICE_TYPE_ALL, nullptr, nullptr, &err);
}

void ApiMistakes::contextNoPlatformRight()
{
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    context = clCreateContextFromType(properties, CL_DEVICE_TYPE_ALL, nullptr, nullptr, &err);
}

void ApiMistakes::contextWrongTypeWrong()
{
    err = clGetDeviceIDs(platforms[0], CL_DEVICE_TYPE_GPU, 1, &device, nullptr);
}

void ApiMistakes::contextWrongTypeRight()
{
    // A GPU on any platform, or else any device.
    err = CL_DEVICE_NOT_FOUND;
    for (size_t i = 0; i < platforms.size() && err != CL_SUCCESS; ++i)
        err = clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_GPU, 1, &device, nullptr);
    for (size_t i = 0; i < platforms.size() && err != CL_SUCCESS; ++i)
        err = clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
}

void ApiMistakes::contextMixedPlatformsWrong()
{
    cl_device_id both[] = {device, deviceOfOtherPlatform};
    context = clCreateContext(nullptr, 2, both, nullptr, nullptr, &err);
}

void ApiMistakes::contextMixedPlatformsRight()
{
    context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &err);
    if (err == CL_SUCCESS) // A second context for the second platform.
        clCreateContext(nullptr, 1, &deviceOfOtherPlatform, nullptr, nullptr, &err);
}

void ApiMistakes::contextBadPropertyWrong()
{
    // CL_PLATFORM_NAME is a query, and no property of a context.
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, CL_PLATFORM_NAME, 1, 0};
    context = clCreateContext(properties, 1, &device, nullptr, nullptr, &err);
}

void ApiMistakes::contextBadPropertyRight()
{
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    context = clCreateContext(properties, 1, &device, nullptr, nullptr, &err);
}

void ApiMistakes::contextMixedObjectsWrong()
{
    cl_context second = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &err);
    queue = clCreateCommandQueue(second, device, 0, &err);
    err = clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
}

void ApiMistakes::contextMixedObjectsRight()
{
    queue = clCreateCommandQueue(context, device, 0, &err); // the kernel's own context
    err = clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
}

void ApiMistakes::queueUnsupportedWrong()
{
    cl_queue_properties properties[] = {CL_QUEUE_PROPERTIES,
                                        CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 0};
    queue = clCreateCommandQueueWithProperties(context, device, properties, &err);
}

void ApiMistakes::queueUnsupportedRight()
{
    cl_command_queue_properties supported = 0;
    clGetDeviceInfo(device, CL_DEVICE_QUEUE_ON_HOST_PROPERTIES, sizeof supported, &supported, nullptr);
    queue = clCreateCommandQueue(context, device, supported & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, &err);
}

void ApiMistakes::queueApiTooNewWrong()
{
    queue = clCreateCommandQueueWithProperties(context, device, nullptr, &err); // needs OpenCL 2.0
}

void ApiMistakes::queueApiTooNewRight()
{
    queue = clCreateCommandQueue(context, device, 0, &err); // is in every version
}

void ApiMistakes::queueEnqueuedWaitWrong()
{
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, &event);
    err = clEnqueueWaitForEvents(queue, 1, &event);
    clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
}

void ApiMistakes::queueEnqueuedWaitRight()
{
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, &event);
    err = clWaitForEvents(1, &event);
    clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
}

void ApiMistakes::queueDevicesSerialWrong()
{
    double before = now();
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    clFinish(queue);
    clEnqueueNDRangeKernel(secondQueue, secondSlowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    err = clFinish(secondQueue);
    hostMs = now() - before;
}

void ApiMistakes::queueDevicesSerialRight()
{
    double before = now();
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    clFlush(queue);
    clEnqueueNDRangeKernel(secondQueue, secondSlowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    clFlush(secondQueue);
    clFinish(queue);
    err = clFinish(secondQueue);
    hostMs = now() - before;
}

void ApiMistakes::waitListInvalidWrong()
{
    // One event is promised, and none is given.
    err = clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 1, nullptr, nullptr);
}

void ApiMistakes::waitListInvalidRight()
{
    err = clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
}

void ApiMistakes::readNotFinishedWrong()
{
    static cl_int number = 0; // The kernel's result is 1.
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    err = clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, sizeof number, &number, 0, nullptr, nullptr);
    result = number;
}

void ApiMistakes::readNotFinishedRight()
{
    static cl_int number = 0;
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    err = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof number, &number, 0, nullptr, nullptr);
    result = number;
}

void ApiMistakes::profilingNotEnabledWrong()
{
    cl_ulong end = 0;
    queue = clCreateCommandQueue(context, device, 0, &err);
    clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 0, nullptr, &event);
    clWaitForEvents(1, &event);
    err = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
}

void ApiMistakes::profilingNotEnabledRight()
{
    cl_ulong end = 0;
    queue = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, &err);
    clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 0, nullptr, &event);
    clWaitForEvents(1, &event);
    err = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
}

void ApiMistakes::profilingTooEarlyWrong()
{
    cl_ulong end = 0;
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, &event);
    err = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
}

void ApiMistakes::profilingTooEarlyRight()
{
    cl_ulong end = 0;
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, &event);
    clWaitForEvents(1, &event);
    err = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
}

void ApiMistakes::timingEnqueueOnlyWrong()
{
    double before = now();
    err = clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    hostMs = now() - before;
}

void ApiMistakes::timingEnqueueOnlyRight()
{
    cl_ulong start = 0, end = 0;
    clEnqueueNDRangeKernel(queue, slowKernel, 1, nullptr, &size, nullptr, 0, nullptr, &event);
    clWaitForEvents(1, &event);
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr);
    err = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
    eventMs = (double)(end - start) / 1e6;
}

void ApiMistakes::timingFirstRunWrong()
{
    double before = now();
    clEnqueueNDRangeKernel(queue, newSlowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    err = clFinish(queue);
    hostMs = now() - before;
}

void ApiMistakes::timingFirstRunRight()
{
    clEnqueueNDRangeKernel(queue, newSlowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    clFinish(queue); // That was the warm-up.
    double before = now();
    clEnqueueNDRangeKernel(queue, newSlowKernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    err = clFinish(queue);
    hostMs = now() - before;
}

void ApiMistakes::timingTransferBoundWrong()
{
    double before = now();
    result = 0;
    for (int step = 0; step < 1000; ++step) { // The number goes there and back for every step.
        clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof result, &result, 0, nullptr, nullptr);
        clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
        err = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof result, &result, 0, nullptr, nullptr);
    }
    hostMs = now() - before;
}

void ApiMistakes::timingTransferBoundRight()
{
    double before = now();
    result = 0;
    clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof result, &result, 0, nullptr, nullptr);
    for (int step = 0; step < 1000; ++step) // The number stays on the device.
        clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 0, nullptr, nullptr);
    err = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof result, &result, 0, nullptr, nullptr);
    hostMs = now() - before;
}

} // namespace clwb
