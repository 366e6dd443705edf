// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/calls.h"
#include "engine/layer/checking.h"
#include "engine/layer/facts.h"
#include "engine/layer/launching.h"
#include "engine/layer/queues.h"
#include "engine/layer/readback.h"

#include <cstring>
#include <tuple>

// The calls that need more than their arguments written down. Each overload of instead() stands in for the next
// layer's function. Its `error` is never null, nor is the `event` of a timed command.
namespace clwb::layer {

template <CallId>
struct Is {
};

// Extensions

inline void *instead(Is<CallId::clGetExtensionFunctionAddress>, const char *name)
{
    void *address = next.clGetExtensionFunctionAddress(name);
    return address ? recordingExtension(name, address) : nullptr;
}

inline void *instead(Is<CallId::clGetExtensionFunctionAddressForPlatform>, cl_platform_id platform, const char *name)
{
    void *address = next.clGetExtensionFunctionAddressForPlatform(platform, name);
    return address ? recordingExtension(name, address) : nullptr;
}

// Queues

inline cl_command_queue instead(Is<CallId::clCreateCommandQueue>, auto... arguments)
{
    return createQueue(arguments...);
}

inline cl_command_queue instead(Is<CallId::clCreateCommandQueueWithProperties>, auto... arguments)
{
    return createQueue(arguments...);
}

inline cl_int instead(Is<CallId::clGetCommandQueueInfo>, auto... arguments)
{
    return queueInfo(arguments...);
}

inline cl_int instead(Is<CallId::clGetEventProfilingInfo>, auto... arguments)
{
    return profilingInfo(arguments...);
}

// Programs

inline cl_program instead(Is<CallId::clCreateProgramWithSource>, cl_context context, cl_uint count,
                          const char **strings, const size_t *lengths, cl_int *error)
{
    cl_program program = next.clCreateProgramWithSource(context, count, strings, lengths, error);
    if (program) {
        std::string source;
        for (cl_uint index = 0; index < count; ++index)
            source.append(strings[index],
                          strnlen(strings[index], lengths && lengths[index] > 0 ? lengths[index] : SIZE_MAX / 2));
        describeProgram(program, false, source);
    }
    return program;
}

inline cl_program instead(Is<CallId::clCreateProgramWithBinary>, cl_context context, cl_uint count,
                          const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries,
                          cl_int *statuses, cl_int *error)
{
    cl_program program = next.clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, error);
    if (program)
        describeProgram(program, true, {reinterpret_cast<const char *>(binaries[0]), lengths[0]});
    return program;
}

inline cl_program instead(Is<CallId::clCreateProgramWithIL>, cl_context context, const void *code, size_t length,
                          cl_int *error)
{
    cl_program program = next.clCreateProgramWithIL(context, code, length, error);
    if (program)
        describeProgram(program, true, {static_cast<const char *>(code), length});
    return program;
}

inline cl_program instead(Is<CallId::clCreateProgramWithBuiltInKernels>, cl_context context, cl_uint count,
                          const cl_device_id *devices, const char *names, cl_int *error)
{
    cl_program program = next.clCreateProgramWithBuiltInKernels(context, count, devices, names, error);
    if (program)
        describeProgram(program, true, names);
    return program;
}

inline cl_int describedBuild(cl_program program, cl_int result)
{
    if (result != CL_INVALID_PROGRAM)
        describeBuild(program);
    return result;
}

inline cl_int instead(Is<CallId::clBuildProgram>, cl_program program, auto... rest)
{
    return describedBuild(program, next.clBuildProgram(program, rest...));
}

inline cl_int instead(Is<CallId::clCompileProgram>, cl_program program, cl_uint deviceCount,
                      const cl_device_id *devices, const char *options, cl_uint count, const cl_program *headers,
                      const char **names, void(CL_CALLBACK *notify)(cl_program, void *), void *data)
{
    std::string joined;
    for (cl_uint index = 0; names && index < count && names[index]; ++index)
        joined.append(names[index], std::strlen(names[index]) + 1);
    constexpr auto parameter = typeOf(CallId::clCompileProgram).indexOf("header_include_names");
    append({EntryKind::Text, parameter, currentCall, {}, joined});
    return describedBuild(
        program, next.clCompileProgram(program, deviceCount, devices, options, count, headers, names, notify, data));
}

inline cl_program instead(Is<CallId::clLinkProgram>, auto... arguments)
{
    cl_program program = next.clLinkProgram(arguments...);
    if (program) {
        describeProgram(program, false, {});
        describeBuild(program);
    }
    return program;
}

inline cl_int instead(Is<CallId::clGetProgramBuildInfo>, cl_program program, auto... rest)
{
    const cl_int result = next.clGetProgramBuildInfo(program, rest...);
    describeLateBuild(program);
    return result;
}

// Kernels

inline cl_int instead(Is<CallId::clCreateKernelsInProgram>, cl_program program, cl_uint room, cl_kernel *kernels,
                      cl_uint *countOut)
{
    cl_uint count = 0;
    countOut = countOut || !kernels ? countOut : &count;
    const cl_int result = next.clCreateKernelsInProgram(program, room, kernels, countOut);
    for (cl_uint index = 0; result == CL_SUCCESS && kernels && index < std::min(room, *countOut); ++index)
        describeKernel(kernels[index]);
    return result;
}

inline cl_kernel instead(Is<CallId::clCreateKernel>, auto... arguments)
{
    cl_kernel kernel = next.clCreateKernel(arguments...);
    if (kernel)
        describeKernel(kernel);
    return kernel;
}

inline cl_kernel instead(Is<CallId::clCloneKernel>, cl_kernel original, cl_int *error)
{
    cl_kernel kernel = next.clCloneKernel(original, error);
    if (kernel) {
        describeKernel(kernel);
        locked([&](State &known) { known.kernels[kernel].arguments = known.kernels[original].arguments; });
    }
    return kernel;
}

inline void rememberArgument(cl_kernel kernel, cl_uint index, size_t size, const void *value, bool isSvm,
                             bool isIntelPointer = false)
{
    if (value && !state().looksIntoLaunches())
        return;
    locked([&](State &known) {
        const auto found = known.kernels.find(kernel);
        if (found == known.kernels.end() || index >= found->second.arguments.size())
            return;
        ArgumentState &argument = found->second.arguments[index];
        if (!value && argument.size != size)
            found->second.measuredOn = nullptr;
        argument = {value ? std::string(static_cast<const char *>(value), size) : std::string(), size, !value, isSvm,
                    isIntelPointer};
    });
}

inline cl_int instead(Is<CallId::clSetKernelArg>, cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
    const cl_int result = next.clSetKernelArg(kernel, index, size, value);
    if (result != CL_SUCCESS)
        return result; // `size` may be more than there is to read.
    constexpr size_t mostShown = 64;
    constexpr auto parameter = typeOf(CallId::clSetKernelArg).indexOf("arg_value");
    if (value)
        append({EntryKind::Text,
                parameter,
                currentCall,
                {},
                {static_cast<const char *>(value), std::min(size, mostShown)}});
    rememberArgument(kernel, index, size, value, false);
    return result;
}

inline cl_int instead(Is<CallId::clSetKernelArgSVMPointer>, cl_kernel kernel, cl_uint index, const void *pointer)
{
    const cl_int result = next.clSetKernelArgSVMPointer(kernel, index, pointer);
    if (result == CL_SUCCESS)
        rememberArgument(kernel, index, sizeof pointer, static_cast<const void *>(&pointer), true);
    return result;
}

inline cl_int instead(Is<CallId::clSetKernelArgMemPointerINTEL>, cl_kernel kernel, cl_uint index, const void *pointer)
{
    const cl_int result = next.clSetKernelArgMemPointerINTEL(kernel, index, pointer);
    if (result == CL_SUCCESS)
        rememberArgument(kernel, index, sizeof pointer, static_cast<const void *>(&pointer), true, true);
    return result;
}

inline cl_int instead(Is<CallId::clEnqueueNDRangeKernel>, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                      const size_t *offset, const size_t *global, const size_t *local, cl_uint waitCount,
                      const cl_event *waitList, cl_event *event)
{
    return launchWith({queue, kernel, dimensions, offset, global, local, waitCount, waitList}, event, [&] {
        return next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, waitCount, waitList,
                                           event);
    });
}

inline cl_int instead(Is<CallId::clEnqueueTask>, cl_command_queue queue, cl_kernel kernel, cl_uint waitCount,
                      const cl_event *waitList, cl_event *event)
{
    const size_t one = 1;
    return launchWith({queue, kernel, 1, nullptr, &one, &one, waitCount, waitList}, event,
                      [&] { return next.clEnqueueTask(queue, kernel, waitCount, waitList, event); });
}

// Memory

inline cl_mem instead(Is<CallId::clCreateBuffer>, cl_context context, cl_mem_flags flags, size_t size, void *data,
                      cl_int *error)
{
    return withMarks(next.clCreateBuffer(context, flags, size, data, error), flags, [&](cl_mem_flags own, void *marks) {
        return next.clCreateBuffer(context, own, size, marks, nullptr);
    });
}

inline cl_mem instead(Is<CallId::clCreateImage>, cl_context context, cl_mem_flags flags, const cl_image_format *format,
                      const cl_image_desc *shape, void *data, cl_int *error)
{
    cl_mem plain = next.clCreateImage(context, flags, format, shape, data, error);
    const bool hasOwnMemory = plain && !shape->buffer && shape->image_row_pitch == 0 && shape->image_slice_pitch == 0;
    return !hasOwnMemory ? plain : withMarks(plain, flags, [&](cl_mem_flags own, void *marks) {
        return next.clCreateImage(context, own, format, shape, marks, nullptr);
    });
}

inline cl_mem instead(Is<CallId::clCreateImage2D>, cl_context context, cl_mem_flags flags,
                      const cl_image_format *format, size_t width, size_t height, auto... rest)
{
    return withMarks(next.clCreateImage2D(context, flags, format, width, height, rest...), flags,
                     [&](cl_mem_flags own, void *marks) {
                         return next.clCreateImage2D(context, own, format, width, height, 0, marks, nullptr);
                     });
}

inline cl_int instead(Is<CallId::clEnqueueReadBuffer>, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                      size_t offset, size_t size, void *data, cl_uint waitCount, const cl_event *waitList,
                      cl_event *event)
{
    if (size > 0)
        beforeRead({queue, buffer, waitCount, waitList, offset, size, true});
    return next.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, data, waitCount, waitList, event);
}

inline void *instead(Is<CallId::clEnqueueMapBuffer>, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                     cl_map_flags flags, size_t offset, size_t size, cl_uint waitCount, const cl_event *waitList,
                     auto... rest)
{
    if (size > 0 && (flags & CL_MAP_READ) != 0)
        beforeRead({queue, buffer, waitCount, waitList, offset, size, flags == CL_MAP_READ});
    return next.clEnqueueMapBuffer(queue, buffer, blocking, flags, offset, size, waitCount, waitList, rest...);
}

/// For a read of a rectangle or an image, whose arguments begin with the queue and the object.
template <CallId id>
void beforeReadOfAll(bool isSure, auto... arguments)
{
    constexpr bool isImage = id != CallId::clEnqueueReadBufferRect;
    constexpr int waitsAt = typeOf(id).indexOf("num_events_in_wait_list");
    constexpr int regionAt = typeOf(id).indexOf("region");
    const std::tuple all(arguments...);
    HostRead read{std::get<0>(all), std::get<1>(all), std::get<waitsAt>(all), std::get<waitsAt + 1>(all)};
    read.isSure = isSure;
    read.origin = std::get<typeOf(id).indexOf(isImage ? "origin" : "buffer_origin")>(all);
    read.region = std::get<regionAt>(all);
    if constexpr (!isImage)
        std::tie(read.rowPitch, read.slicePitch) = std::pair(std::get<regionAt + 1>(all), std::get<regionAt + 2>(all));
    beforeRead(read);
}

inline cl_int instead(Is<CallId::clEnqueueReadBufferRect>, auto... arguments)
{
    beforeReadOfAll<CallId::clEnqueueReadBufferRect>(true, arguments...);
    return next.clEnqueueReadBufferRect(arguments...);
}

inline cl_int instead(Is<CallId::clEnqueueReadImage>, auto... arguments)
{
    beforeReadOfAll<CallId::clEnqueueReadImage>(true, arguments...);
    return next.clEnqueueReadImage(arguments...);
}

inline void *instead(Is<CallId::clEnqueueMapImage>, cl_command_queue queue, cl_mem image, cl_bool blocking,
                     cl_map_flags flags, auto... rest)
{
    if ((flags & CL_MAP_READ) != 0)
        beforeReadOfAll<CallId::clEnqueueMapImage>(flags == CL_MAP_READ, queue, image, blocking, flags, rest...);
    return next.clEnqueueMapImage(queue, image, blocking, flags, rest...);
}

inline cl_int instead(Is<CallId::clEnqueueWriteBuffer>, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                      size_t offset, size_t size, const void *data, auto... events)
{
    const cl_int result = next.clEnqueueWriteBuffer(queue, buffer, blocking, offset, size, data, events...);
    if (result == CL_SUCCESS)
        describeUpload(buffer, {static_cast<const char *>(data), size});
    return result;
}

inline void *rememberShared(void *memory, size_t size)
{
    if (memory && state().looksIntoLaunches())
        locked([&](State &known) { known.sharedMemory[static_cast<const char *>(memory)] = size; });
    return memory;
}

inline void *forgetShared(void *memory)
{
    locked([&](State &known) { known.sharedMemory.erase(static_cast<const char *>(memory)); });
    return memory;
}

inline void *instead(Is<CallId::clSVMAlloc>, cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    return rememberShared(markShared(context, next.clSVMAlloc(context, flags, size, alignment), size), size);
}

inline void *instead(Is<CallId::clHostMemAllocINTEL>, cl_context context, auto properties, size_t size, auto... rest)
{
    return rememberShared(next.clHostMemAllocINTEL(context, properties, size, rest...), size);
}

inline void *instead(Is<CallId::clDeviceMemAllocINTEL>, cl_context context, cl_device_id device, auto properties,
                     size_t size, auto... rest)
{
    return rememberShared(next.clDeviceMemAllocINTEL(context, device, properties, size, rest...), size);
}

inline void *instead(Is<CallId::clSharedMemAllocINTEL>, cl_context context, cl_device_id device, auto properties,
                     size_t size, auto... rest)
{
    return rememberShared(next.clSharedMemAllocINTEL(context, device, properties, size, rest...), size);
}

inline void instead(Is<CallId::clSVMFree>, cl_context context, void *memory)
{
    next.clSVMFree(context, forgetShared(memory));
}

inline cl_int instead(Is<CallId::clMemFreeINTEL>, cl_context context, void *memory)
{
    return next.clMemFreeINTEL(context, forgetShared(memory));
}

inline cl_int instead(Is<CallId::clMemBlockingFreeINTEL>, cl_context context, void *memory)
{
    return next.clMemBlockingFreeINTEL(context, forgetShared(memory));
}

// References. An object is forgotten before the driver frees it, as another thread may get its handle at once.

inline void addReferences(auto State::*objects, auto handle, int change)
{
    locked([&](State &known) {
        const auto found = (known.*objects).find(handle);
        if (found == (known.*objects).end())
            return;
        found->second.references += change;
        if (found->second.references == 0)
            (known.*objects).erase(found);
    });
}

inline cl_int instead(Is<CallId::clRetainKernel>, cl_kernel kernel)
{
    addReferences(&State::kernels, kernel, 1);
    return next.clRetainKernel(kernel);
}

inline cl_int instead(Is<CallId::clReleaseKernel>, cl_kernel kernel)
{
    addReferences(&State::kernels, kernel, -1);
    return next.clReleaseKernel(kernel);
}

inline cl_int instead(Is<CallId::clRetainMemObject>, cl_mem memory)
{
    addReferences(&State::memories, memory, 1);
    return next.clRetainMemObject(memory);
}

inline cl_int instead(Is<CallId::clReleaseMemObject>, cl_mem memory)
{
    addReferences(&State::memories, memory, -1);
    return next.clReleaseMemObject(memory);
}

inline cl_int instead(Is<CallId::clRetainSampler>, cl_sampler sampler)
{
    addReferences(&State::samplers, sampler, 1);
    return next.clRetainSampler(sampler);
}

inline cl_int instead(Is<CallId::clReleaseSampler>, cl_sampler sampler)
{
    addReferences(&State::samplers, sampler, -1);
    return next.clReleaseSampler(sampler);
}

// Events

inline cl_event instead(Is<CallId::clCreateUserEvent>, cl_context context, cl_int *error)
{
    cl_event event = next.clCreateUserEvent(context, error);
    if (event && state().looksIntoLaunches())
        locked([&](State &known) { known.unsetUserEvents.insert(event); });
    return event;
}

inline cl_int instead(Is<CallId::clSetUserEventStatus>, cl_event event, cl_int status)
{
    locked([&](State &known) { known.unsetUserEvents.erase(event); });
    return next.clSetUserEventStatus(event, status);
}

inline cl_int instead(Is<CallId::clSetEventCallback>, cl_event event, cl_int status,
                      void(CL_CALLBACK *notify)(cl_event, cl_int, void *), void *data)
{
    if (!notify)
        return next.clSetEventCallback(event, status, notify, data);
    using Callback = std::pair<decltype(notify), void *>;
    const auto relay = [](cl_event ended, cl_int reached, void *held) {
        const Callback callback = *static_cast<Callback *>(held);
        delete static_cast<Callback *>(held); // Each is called exactly once.
        const bool outer = std::exchange(inCallback, true);
        callback.first(ended, reached, callback.second);
        inCallback = outer;
    };
    auto *callback = new Callback(notify, data);
    const cl_int result = next.clSetEventCallback(event, status, relay, callback);
    if (result != CL_SUCCESS)
        delete callback;
    return result;
}

} // namespace clwb::layer
