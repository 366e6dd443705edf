// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <string_view>

// The calls that the layer records, for the layer and for its reader alike. A recording holds their numbers: add to the
// end of CLWB_CALLS only. The parameters have the specification's names, but for `queue`, `blocking` and `partition`.
#define CLWB_EVENTS "num_events_in_wait_list event_wait_list event"
#define CLWB_QUERY "param_name param_value_size param_value param_value_size_ret"
#define CLWB_LOADER_CALLS(X)                                                                                           \
    X(clGetPlatformIDs, Other, "num_entries platforms num_platforms")                                                  \
    X(clGetPlatformInfo, Other, "platform " CLWB_QUERY)                                                                \
    X(clGetDeviceIDs, Other, "platform device_type num_entries devices num_devices")                                   \
    X(clGetDeviceInfo, Other, "device " CLWB_QUERY)                                                                    \
    X(clCreateContext, Other, "properties num_devices devices pfn_notify user_data errcode_ret")                       \
    X(clCreateContextFromType, Other, "properties device_type pfn_notify user_data errcode_ret")                       \
    X(clRetainContext, Other, "context")                                                                               \
    X(clReleaseContext, Other, "context")                                                                              \
    X(clGetContextInfo, Other, "context " CLWB_QUERY)                                                                  \
    X(clCreateCommandQueue, Other, "context device properties errcode_ret")                                            \
    X(clRetainCommandQueue, Other, "queue")                                                                            \
    X(clReleaseCommandQueue, Other, "queue")                                                                           \
    X(clGetCommandQueueInfo, Other, "queue " CLWB_QUERY)                                                               \
    X(clSetCommandQueueProperty, Other, "queue properties enable old_properties")                                      \
    X(clCreateBuffer, Other, "context flags size host_ptr errcode_ret")                                                \
    X(clCreateImage2D, Other,                                                                                          \
      "context flags image_format image_width image_height image_row_pitch host_ptr errcode_ret")                      \
    X(clCreateImage3D, Other,                                                                                          \
      "context flags image_format image_width image_height image_depth image_row_pitch image_slice_pitch host_ptr "    \
      "errcode_ret")                                                                                                   \
    X(clRetainMemObject, Other, "memobj")                                                                              \
    X(clReleaseMemObject, Other, "memobj")                                                                             \
    X(clGetSupportedImageFormats, Other, "context flags image_type num_entries image_formats num_image_formats")       \
    X(clGetMemObjectInfo, Other, "memobj " CLWB_QUERY)                                                                 \
    X(clGetImageInfo, Other, "image " CLWB_QUERY)                                                                      \
    X(clCreateSampler, Other, "context normalized_coords addressing_mode filter_mode errcode_ret")                     \
    X(clRetainSampler, Other, "sampler")                                                                               \
    X(clReleaseSampler, Other, "sampler")                                                                              \
    X(clGetSamplerInfo, Other, "sampler " CLWB_QUERY)                                                                  \
    X(clCreateProgramWithSource, Other, "context count strings lengths errcode_ret")                                   \
    X(clCreateProgramWithBinary, Other, "context num_devices device_list lengths binaries binary_status errcode_ret")  \
    X(clRetainProgram, Other, "program")                                                                               \
    X(clReleaseProgram, Other, "program")                                                                              \
    X(clBuildProgram, Other, "program num_devices device_list options pfn_notify user_data")                           \
    X(clUnloadCompiler, Other, "")                                                                                     \
    X(clGetProgramInfo, Other, "program " CLWB_QUERY)                                                                  \
    X(clGetProgramBuildInfo, Other, "program device " CLWB_QUERY)                                                      \
    X(clCreateKernel, Other, "program kernel_name errcode_ret")                                                        \
    X(clCreateKernelsInProgram, Other, "program num_kernels kernels num_kernels_ret")                                  \
    X(clRetainKernel, Other, "kernel")                                                                                 \
    X(clReleaseKernel, Other, "kernel")                                                                                \
    X(clSetKernelArg, Other, "kernel arg_index arg_size arg_value")                                                    \
    X(clGetKernelInfo, Other, "kernel " CLWB_QUERY)                                                                    \
    X(clGetKernelWorkGroupInfo, Other, "kernel device " CLWB_QUERY)                                                    \
    X(clWaitForEvents, Other, "num_events event_list")                                                                 \
    X(clGetEventInfo, Other, "event " CLWB_QUERY)                                                                      \
    X(clRetainEvent, Other, "event")                                                                                   \
    X(clReleaseEvent, Other, "event")                                                                                  \
    X(clGetEventProfilingInfo, Other, "event " CLWB_QUERY)                                                             \
    X(clFlush, Other, "queue")                                                                                         \
    X(clFinish, Other, "queue")                                                                                        \
    X(clEnqueueReadBuffer, Read, "queue buffer blocking offset size ptr " CLWB_EVENTS)                                 \
    X(clEnqueueWriteBuffer, Write, "queue buffer blocking offset size ptr " CLWB_EVENTS)                               \
    X(clEnqueueCopyBuffer, Copy, "queue src_buffer dst_buffer src_offset dst_offset size " CLWB_EVENTS)                \
    X(clEnqueueReadImage, Read, "queue image blocking origin region row_pitch slice_pitch ptr " CLWB_EVENTS)           \
    X(clEnqueueWriteImage, Write,                                                                                      \
      "queue image blocking origin region input_row_pitch input_slice_pitch ptr " CLWB_EVENTS)                         \
    X(clEnqueueCopyImage, Copy, "queue src_image dst_image src_origin dst_origin region " CLWB_EVENTS)                 \
    X(clEnqueueCopyImageToBuffer, Copy, "queue src_image dst_buffer src_origin region dst_offset " CLWB_EVENTS)        \
    X(clEnqueueCopyBufferToImage, Copy, "queue src_buffer dst_image src_offset dst_origin region " CLWB_EVENTS)        \
    X(clEnqueueMapBuffer, Read, "queue buffer blocking map_flags offset size " CLWB_EVENTS " errcode_ret")             \
    X(clEnqueueMapImage, Read,                                                                                         \
      "queue image blocking map_flags origin region image_row_pitch image_slice_pitch " CLWB_EVENTS " errcode_ret")    \
    X(clEnqueueUnmapMemObject, Write, "queue memobj mapped_ptr " CLWB_EVENTS)                                          \
    X(clEnqueueNDRangeKernel, Kernel,                                                                                  \
      "queue kernel work_dim global_work_offset global_work_size local_work_size " CLWB_EVENTS)                        \
    X(clEnqueueTask, Kernel, "queue kernel " CLWB_EVENTS)                                                              \
    X(clEnqueueNativeKernel, Kernel,                                                                                   \
      "queue user_func args cb_args num_mem_objects mem_list args_mem_loc " CLWB_EVENTS)                               \
    X(clEnqueueMarker, Other, "queue event")                                                                           \
    X(clEnqueueWaitForEvents, Other, "queue num_events event_list")                                                    \
    X(clEnqueueBarrier, Other, "queue")                                                                                \
    X(clGetExtensionFunctionAddress, Other, "func_name")                                                               \
    X(clCreateFromGLBuffer, Other, "context flags bufobj errcode_ret")                                                 \
    X(clCreateFromGLTexture2D, Other, "context flags target miplevel texture errcode_ret")                             \
    X(clCreateFromGLTexture3D, Other, "context flags target miplevel texture errcode_ret")                             \
    X(clCreateFromGLRenderbuffer, Other, "context flags renderbuffer errcode_ret")                                     \
    X(clGetGLObjectInfo, Other, "memobj gl_object_type gl_object_name")                                                \
    X(clGetGLTextureInfo, Other, "memobj " CLWB_QUERY)                                                                 \
    X(clEnqueueAcquireGLObjects, Other, "queue num_objects mem_objects " CLWB_EVENTS)                                  \
    X(clEnqueueReleaseGLObjects, Other, "queue num_objects mem_objects " CLWB_EVENTS)                                  \
    X(clGetGLContextInfoKHR, Other, "properties " CLWB_QUERY)                                                          \
    X(clSetEventCallback, Other, "event command_exec_callback_type pfn_notify user_data")                              \
    X(clCreateSubBuffer, Other, "buffer flags buffer_create_type buffer_create_info errcode_ret")                      \
    X(clSetMemObjectDestructorCallback, Other, "memobj pfn_notify user_data")                                          \
    X(clCreateUserEvent, Other, "context errcode_ret")                                                                 \
    X(clSetUserEventStatus, Other, "event execution_status")                                                           \
    X(clEnqueueReadBufferRect, Read,                                                                                   \
      "queue buffer blocking buffer_origin host_origin region buffer_row_pitch buffer_slice_pitch host_row_pitch "     \
      "host_slice_pitch ptr " CLWB_EVENTS)                                                                             \
    X(clEnqueueWriteBufferRect, Write,                                                                                 \
      "queue buffer blocking buffer_origin host_origin region buffer_row_pitch buffer_slice_pitch host_row_pitch "     \
      "host_slice_pitch ptr " CLWB_EVENTS)                                                                             \
    X(clEnqueueCopyBufferRect, Copy,                                                                                   \
      "queue src_buffer dst_buffer src_origin dst_origin region src_row_pitch src_slice_pitch dst_row_pitch "          \
      "dst_slice_pitch " CLWB_EVENTS)                                                                                  \
    X(clCreateSubDevicesEXT, Other, "in_device partition num_entries out_devices num_devices")                         \
    X(clRetainDeviceEXT, Other, "device")                                                                              \
    X(clReleaseDeviceEXT, Other, "device")                                                                             \
    X(clCreateEventFromGLsyncKHR, Other, "context sync errcode_ret")                                                   \
    X(clCreateSubDevices, Other, "in_device partition num_devices out_devices num_devices_ret")                        \
    X(clRetainDevice, Other, "device")                                                                                 \
    X(clReleaseDevice, Other, "device")                                                                                \
    X(clCreateImage, Other, "context flags image_format image_desc host_ptr errcode_ret")                              \
    X(clCreateProgramWithBuiltInKernels, Other, "context num_devices device_list kernel_names errcode_ret")            \
    X(clCompileProgram, Other,                                                                                         \
      "program num_devices device_list options num_input_headers input_headers header_include_names pfn_notify "       \
      "user_data")                                                                                                     \
    X(clLinkProgram, Other,                                                                                            \
      "context num_devices device_list options num_input_programs input_programs pfn_notify user_data errcode_ret")    \
    X(clUnloadPlatformCompiler, Other, "platform")                                                                     \
    X(clGetKernelArgInfo, Other, "kernel arg_indx " CLWB_QUERY)                                                        \
    X(clEnqueueFillBuffer, Copy, "queue buffer pattern pattern_size offset size " CLWB_EVENTS)                         \
    X(clEnqueueFillImage, Copy, "queue image fill_color origin region " CLWB_EVENTS)                                   \
    X(clEnqueueMigrateMemObjects, Copy, "queue num_mem_objects mem_objects flags " CLWB_EVENTS)                        \
    X(clEnqueueMarkerWithWaitList, Other, "queue " CLWB_EVENTS)                                                        \
    X(clEnqueueBarrierWithWaitList, Other, "queue " CLWB_EVENTS)                                                       \
    X(clGetExtensionFunctionAddressForPlatform, Other, "platform func_name")                                           \
    X(clCreateFromGLTexture, Other, "context flags target miplevel texture errcode_ret")                               \
    X(clCreateFromEGLImageKHR, Other, "context egldisplay eglimage flags properties errcode_ret")                      \
    X(clEnqueueAcquireEGLObjectsKHR, Other, "queue num_objects mem_objects " CLWB_EVENTS)                              \
    X(clEnqueueReleaseEGLObjectsKHR, Other, "queue num_objects mem_objects " CLWB_EVENTS)                              \
    X(clCreateEventFromEGLSyncKHR, Other, "context sync display errcode_ret")                                          \
    X(clCreateCommandQueueWithProperties, Other, "context device properties errcode_ret")                              \
    X(clCreatePipe, Other, "context flags pipe_packet_size pipe_max_packets properties errcode_ret")                   \
    X(clGetPipeInfo, Other, "pipe " CLWB_QUERY)                                                                        \
    X(clSVMAlloc, Other, "context flags size alignment")                                                               \
    X(clSVMFree, Other, "context svm_pointer")                                                                         \
    X(clEnqueueSVMFree, Other, "queue num_svm_pointers svm_pointers pfn_free_func user_data " CLWB_EVENTS)             \
    X(clEnqueueSVMMemcpy, Copy, "queue blocking dst_ptr src_ptr size " CLWB_EVENTS)                                    \
    X(clEnqueueSVMMemFill, Copy, "queue svm_ptr pattern pattern_size size " CLWB_EVENTS)                               \
    X(clEnqueueSVMMap, Read, "queue blocking flags svm_ptr size " CLWB_EVENTS)                                         \
    X(clEnqueueSVMUnmap, Write, "queue svm_ptr " CLWB_EVENTS)                                                          \
    X(clCreateSamplerWithProperties, Other, "context sampler_properties errcode_ret")                                  \
    X(clSetKernelArgSVMPointer, Other, "kernel arg_index arg_value")                                                   \
    X(clSetKernelExecInfo, Other, "kernel param_name param_value_size param_value")                                    \
    X(clGetKernelSubGroupInfoKHR, Other,                                                                               \
      "in_kernel in_device param_name input_value_size input_value param_value_size param_value param_value_size_ret") \
    X(clCloneKernel, Other, "source_kernel errcode_ret")                                                               \
    X(clCreateProgramWithIL, Other, "context il length errcode_ret")                                                   \
    X(clEnqueueSVMMigrateMem, Copy, "queue num_svm_pointers svm_pointers sizes flags " CLWB_EVENTS)                    \
    X(clGetDeviceAndHostTimer, Other, "device device_timestamp host_timestamp")                                        \
    X(clGetHostTimer, Other, "device host_timestamp")                                                                  \
    X(clGetKernelSubGroupInfo, Other,                                                                                  \
      "kernel device param_name input_value_size input_value param_value_size param_value param_value_size_ret")       \
    X(clSetDefaultDeviceCommandQueue, Other, "context device queue")                                                   \
    X(clSetProgramReleaseCallback, Other, "program pfn_notify user_data")                                              \
    X(clSetProgramSpecializationConstant, Other, "program spec_id spec_size spec_value")                               \
    X(clCreateBufferWithProperties, Other, "context properties flags size host_ptr errcode_ret")                       \
    X(clCreateImageWithProperties, Other, "context properties flags image_format image_desc host_ptr errcode_ret")     \
    X(clSetContextDestructorCallback, Other, "context pfn_notify user_data")
// A program gets these from clGetExtensionFunctionAddress.
#define CLWB_EXTENSION_CALLS(X)                                                                                        \
    X(clCreateBufferWithPropertiesINTEL, Other, "context properties flags size host_ptr errcode_ret")                  \
    X(clImportMemoryARM, Other, "context flags properties memory size errcode_ret")                                    \
    X(clHostMemAllocINTEL, Other, "context properties size alignment errcode_ret")                                     \
    X(clDeviceMemAllocINTEL, Other, "context device properties size alignment errcode_ret")                            \
    X(clSharedMemAllocINTEL, Other, "context device properties size alignment errcode_ret")                            \
    X(clMemFreeINTEL, Other, "context ptr")                                                                            \
    X(clMemBlockingFreeINTEL, Other, "context ptr")                                                                    \
    X(clSetKernelArgMemPointerINTEL, Other, "kernel arg_index arg_value")                                              \
    X(clEnqueueMemFillINTEL, Copy, "queue dst_ptr pattern pattern_size size " CLWB_EVENTS)                             \
    X(clEnqueueMemcpyINTEL, Copy, "queue blocking dst_ptr src_ptr size " CLWB_EVENTS)
#define CLWB_CALLS(X) CLWB_LOADER_CALLS(X) CLWB_EXTENSION_CALLS(X)

namespace clwb::layer {

enum class CallId : std::uint16_t {
#define CLWB_ID(name, role, parameters) name,
    CLWB_CALLS(CLWB_ID)
#undef CLWB_ID
};

/// The kind of command that a call enqueues. The first four are those of CommandKind; all others are not timed.
enum class Role { Write, Kernel, Read, Copy, Other };

struct CallType {
    std::string_view name;
    Role role;
    std::string_view parameters;

    /// Empty past the last.
    constexpr std::string_view parameter(std::size_t index) const
    {
        std::string_view rest = parameters;
        for (; index > 0 && !rest.empty(); --index)
            rest = rest.find(' ') == std::string_view::npos ? std::string_view() : rest.substr(rest.find(' ') + 1);
        return rest.substr(0, rest.find(' '));
    }

    /// -1 if it has no such parameter.
    constexpr int indexOf(std::string_view wanted) const
    {
        int index = 0;
        for (std::size_t from = 0; from < parameters.size(); ++index) {
            const std::string_view each = parameters.substr(from, parameters.find(' ', from) - from);
            if (each == wanted)
                return index;
            from += each.size() + 1;
        }
        return -1;
    }
};

inline constexpr CallType callTypes[] = {
#define CLWB_TYPE(name, role, parameters) {#name, Role::role, parameters},
    CLWB_CALLS(CLWB_TYPE)
#undef CLWB_TYPE
};

constexpr const CallType &typeOf(CallId id)
{
    return callTypes[static_cast<std::size_t>(id)];
}

} // namespace clwb::layer
