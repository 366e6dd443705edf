// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/errors/errortable.h"

#include <QtGlobal>

namespace clwb {

std::span<const ErrorCode> invalidObjectErrors()
{
    static const ErrorCode table[] = {
        {-30,
         "CL_INVALID_VALUE",
         "clEnqueueReadBuffer clEnqueueWriteBuffer clGet*Info clCreateBuffer clCreateContext clCreateProgramWithSource "
         "clGetDeviceIDs clEnqueue* cl*",
         QT_TRANSLATE_NOOP("Errors", "An argument of the call is out of range, null or at odds with another."),
         {{"buffer-bad-range",
           "clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer clEnqueueFillBuffer clEnqueueMapBuffer",
           QT_TRANSLATE_NOOP("Errors", "The offset plus the size passes the end of the buffer."),
           QT_TRANSLATE_NOOP("Errors",
                             "Count both in bytes, not elements, and keep their sum within the buffer's CL_MEM_SIZE.")},
          {"",
           "clGetDeviceInfo clGetPlatformInfo clGetProgramBuildInfo clGetProgramInfo clGetKernelWorkGroupInfo "
           "clGetEventProfilingInfo",
           QT_TRANSLATE_NOOP("Errors",
                             "The space for a query's answer is too small, or the driver does not know the query."),
           QT_TRANSLATE_NOOP("Errors", "Ask for the size first by passing NULL as the value. Check that the device has "
                                       "the version or extension that the query belongs to.")},
          {"", "clCreateBuffer clCreateImage clCreateSubBuffer",
           QT_TRANSLATE_NOOP("Errors", "The flags contradict each other, such as CL_MEM_READ_ONLY with "
                                       "CL_MEM_WRITE_ONLY, or CL_MEM_USE_HOST_PTR with CL_MEM_COPY_HOST_PTR."),
           QT_TRANSLATE_NOOP(
               "Errors",
               "Give one access flag, and do not combine CL_MEM_USE_HOST_PTR with another host-pointer flag.")},
          {"", "clCreateProgramWithSource clGetPlatformIDs clGetDeviceIDs clWaitForEvents clBuildProgram",
           QT_TRANSLATE_NOOP("Errors", "A pointer that the call needs is null, or a count is 0 although its list is "
                                       "given. A source file that failed to load is a common reason."),
           QT_TRANSLATE_NOOP("Errors",
                             "Print the arguments just before the call, and check each count against its list.")},
          {"context-mixed-platforms", "clCreateContext",
           QT_TRANSLATE_NOOP("Errors",
                             "The devices in the list belong to different platforms, and a context can span only one."),
           QT_TRANSLATE_NOOP(
               "Errors", "Create one context for each platform. CL_DEVICE_PLATFORM says where a device belongs.")}}},
        {-31,
         "CL_INVALID_DEVICE_TYPE",
         "clGetDeviceIDs clCreateContextFromType",
         QT_TRANSLATE_NOOP("Errors", "The device type is not one that the platform knows."),
         {{"", "",
           QT_TRANSLATE_NOOP("Errors", "The type is 0, uninitialised or another kind of constant. Some drivers also "
                                       "refuse CL_DEVICE_TYPE_CUSTOM."),
           QT_TRANSLATE_NOOP("Errors", "Pass CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_CPU or CL_DEVICE_TYPE_ALL.")}}},
        {-32,
         "CL_INVALID_PLATFORM",
         "clGetDeviceIDs clCreateContextFromType clCreateContext clGetPlatformInfo clUnloadPlatformCompiler "
         "clGetDeviceIDsFrom*",
         QT_TRANSLATE_NOOP("Errors", "The platform is not valid, or none was given and the loader chose none."),
         {{"context-no-platform", "clCreateContextFromType clGetDeviceIDs",
           QT_TRANSLATE_NOOP("Errors", "No platform was passed. Whether NULL works depends on the loader, so the same "
                                       "code can run on one computer and fail on another."),
           QT_TRANSLATE_NOOP("Errors", "Take a platform from clGetPlatformIDs. Pass it to clGetDeviceIDs, and as "
                                       "CL_CONTEXT_PLATFORM in the context's properties.")},
          {"", "clGetPlatformInfo clCreateContext clGetDeviceIDs",
           QT_TRANSLATE_NOOP("Errors",
                             "clGetPlatformIDs failed or found nothing, so the platform variable was never filled in."),
           QT_TRANSLATE_NOOP("Errors",
                             "Check its result and the number of platforms. If there are none, run clwb doctor.")},
          {"env-default-platform", "clGetDeviceIDs",
           QT_TRANSLATE_NOOP("Errors", "OCL_ICD_DEFAULT_PLATFORM is not the index of a platform, which leaves the "
                                       "ocl-icd loader without a default."),
           QT_TRANSLATE_NOOP("Errors", "Unset OCL_ICD_DEFAULT_PLATFORM.")}}},
        {-33,
         "CL_INVALID_DEVICE",
         "clCreateContext clCreateCommandQueue clCreateCommandQueueWithProperties clBuildProgram clGetDeviceInfo "
         "clGetProgramBuildInfo clGetKernelWorkGroupInfo clCreateProgramWithBinary clCreateSubDevices "
         "clCreateContextFromType",
         QT_TRANSLATE_NOOP("Errors", "The device is not valid, or does not belong with the other objects of the call."),
         {{"context-mixed-platforms", "clCreateContext",
           QT_TRANSLATE_NOOP("Errors",
                             "The devices in the list belong to different platforms, and a context can span only one."),
           QT_TRANSLATE_NOOP("Errors",
                             "Create one context for each platform. CL_DEVICE_PLATFORM says where a device belongs.")},
          {"", "clGetDeviceInfo clCreateContext",
           QT_TRANSLATE_NOOP("Errors", "clGetDeviceIDs failed, so the device variable was never filled in."),
           QT_TRANSLATE_NOOP("Errors", "Check its result, and use only as many devices as it reported.")},
          {"",
           "clCreateCommandQueue clCreateCommandQueueWithProperties clBuildProgram clGetProgramBuildInfo "
           "clGetKernelWorkGroupInfo clCreateProgramWithBinary",
           QT_TRANSLATE_NOOP("Errors", "The device is not one of those that the context was created with."),
           QT_TRANSLATE_NOOP("Errors", "Take the device from the context's CL_CONTEXT_DEVICES.")},
          {"pocl-cache-uncreatable", "clCreateContextFromType",
           QT_TRANSLATE_NOOP("Errors",
                             "PoCL could not create its cache folder, so it has no device to put in the context."),
           QT_TRANSLATE_NOOP("Errors", "Set POCL_CACHE_DIR to a folder that you can write to.")}}},
        {-34,
         "CL_INVALID_CONTEXT",
         "clEnqueueNDRangeKernel clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueue* clCreateBuffer "
         "clCreateCommandQueue clCreateCommandQueueWithProperties clCreateProgramWithSource clCreateImage "
         "clWaitForEvents",
         QT_TRANSLATE_NOOP("Errors",
                           "The context is not valid, or the objects of the call belong to different contexts."),
         {{"context-mixed-objects",
           "clEnqueueNDRangeKernel clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer clEnqueueFillBuffer "
           "clEnqueueMapBuffer clWaitForEvents",
           QT_TRANSLATE_NOOP("Errors", "The queue, kernel, buffers and events do not all come from one context. Two "
                                       "contexts share nothing, even on the same device."),
           QT_TRANSLATE_NOOP("Errors", "Create the context once and make every object from it.")},
          {"",
           "clCreateBuffer clCreateCommandQueue clCreateCommandQueueWithProperties clCreateProgramWithSource "
           "clCreateImage",
           QT_TRANSLATE_NOOP("Errors", "Creating the context failed unnoticed, or it has been released."),
           QT_TRANSLATE_NOOP("Errors", "Check the error from clCreateContext, and release the context last.")}}},
        {-35,
         "CL_INVALID_QUEUE_PROPERTIES",
         "clCreateCommandQueue clCreateCommandQueueWithProperties clCreateCommandQueueWithPropertiesKHR "
         "clSetCommandQueueProperty",
         QT_TRANSLATE_NOOP("Errors", "The queue's properties are valid, but the device does not support them."),
         {{"queue-unsupported", "clCreateCommandQueue clCreateCommandQueueWithProperties",
           QT_TRANSLATE_NOOP(
               "Errors",
               "The program asks for an optional feature, such as out-of-order execution or a device-side queue."),
           QT_TRANSLATE_NOOP("Errors", "Ask only for what CL_DEVICE_QUEUE_PROPERTIES lists, or "
                                       "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES for a device-side queue.")}}},
        {-36,
         "CL_INVALID_COMMAND_QUEUE",
         "clFinish clEnqueueReadBuffer clEnqueueNDRangeKernel clEnqueue* clFlush clWaitForEvents clReleaseCommandQueue "
         "clRetainCommandQueue clGetCommandQueueInfo",
         QT_TRANSLATE_NOOP("Errors",
                           "The queue is not valid, either from the start or because a kernel crashed on it."),
         {{"launch-out-of-bounds", "clFinish clWaitForEvents clEnqueueReadBuffer",
           QT_TRANSLATE_NOOP("Errors", "An earlier kernel read or wrote outside a buffer. The error surfaces on a "
                                       "later call, and the context is often unusable afterwards."),
           QT_TRANSLATE_NOOP("Errors",
                             "Check every index against the length, and that buffer sizes are in bytes, not elements. "
                             "Run the kernel under Oclgrind to find the line, then start again with a new context.")},
          {"launch-watchdog", "clFinish clWaitForEvents clEnqueueReadBuffer",
           QT_TRANSLATE_NOOP("Errors",
                             "A kernel ran for so long that the system reset the GPU, which Windows does after about "
                             "two seconds. Small inputs pass, and large ones always fail after the same time."),
           QT_TRANSLATE_NOOP("Errors", "Split the work into shorter launches and check for endless loops, or use a GPU "
                                       "that drives no display.")},
          {"launch-invalid-queue",
           "clEnqueueNDRangeKernel clEnqueueWriteBuffer clEnqueueFillBuffer clEnqueueReadBuffer clFlush clFinish",
           QT_TRANSLATE_NOOP(
               "Errors", "If no kernel has run yet, the queue is probably null because its creation failed unnoticed."),
           QT_TRANSLATE_NOOP("Errors",
                             "Check the error from clCreateCommandQueue or clCreateCommandQueueWithProperties.")},
          {"", "clReleaseCommandQueue clRetainCommandQueue clGetCommandQueueInfo",
           QT_TRANSLATE_NOOP("Errors", "The queue has already been released, perhaps by a wrapper object that took it "
                                       "over without retaining it."),
           QT_TRANSLATE_NOOP("Errors", "Release it once for each creation or retain, after its last use.")}}},
        {-37,
         "CL_INVALID_HOST_PTR",
         "clCreateBuffer clCreateImage clCreateImage2D clCreateImage3D clCreateBufferWithProperties "
         "clCreateImageWithProperties",
         QT_TRANSLATE_NOOP("Errors", "The host pointer and the memory flags disagree."),
         {{"buffer-bad-host-ptr",
           "clCreateBuffer clCreateImage clCreateImage2D clCreateImage3D clCreateBufferWithProperties "
           "clCreateImageWithProperties",
           QT_TRANSLATE_NOOP("Errors", "A pointer was passed without CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR, or "
                                       "one of those flags with a null pointer."),
           QT_TRANSLATE_NOOP(
               "Errors",
               "Pass both the flag and the pointer, or neither. CL_MEM_ALLOC_HOST_PTR on its own takes NULL.")}}},
        {-38,
         "CL_INVALID_MEM_OBJECT",
         "clSetKernelArg clEnqueueReadBuffer clEnqueueWriteBuffer clReleaseMemObject clEnqueueCopyBuffer "
         "clEnqueueMapBuffer clEnqueueUnmapMemObject clEnqueue*Image clGetMemObjectInfo clCreateSubBuffer",
         QT_TRANSLATE_NOOP("Errors", "A buffer or an image is not a valid memory object, or is of the wrong kind."),
         {{"", "clSetKernelArg",
           QT_TRANSLATE_NOOP("Errors", "The argument is a buffer, but the value given is host data or the cl_mem "
                                       "itself instead of its address."),
           QT_TRANSLATE_NOOP("Errors", "Pass sizeof(cl_mem) and the address of the cl_mem variable.")},
          {"", "", QT_TRANSLATE_NOOP("Errors", "Creating the object failed unnoticed, or it has been released."),
           QT_TRANSLATE_NOOP("Errors", "Check the error from clCreateBuffer or clCreateImage, and release the object "
                                       "once, after its last use.")},
          {"", "", QT_TRANSLATE_NOOP("Errors", "A buffer was given where an image is needed, or the reverse."),
           QT_TRANSLATE_NOOP("Errors", "Use the calls and the kernel parameter type that fit the object.")}}},
        {-39,
         "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR",
         "clCreateImage clCreateImage2D clCreateImage3D clCreateImageWithProperties clCreateFromGLTexture "
         "clCreateFromGLRenderbuffer clCreateFromD3D*Texture* clCreateFromDX9MediaSurfaceKHR",
         QT_TRANSLATE_NOOP("Errors", "The image format is missing or is not one that OpenCL defines."),
         {{"", "",
           QT_TRANSLATE_NOOP("Errors", "The channel order and the channel type do not go together. CL_RGB, for "
                                       "example, takes only packed types such as CL_UNORM_SHORT_565."),
           QT_TRANSLATE_NOOP("Errors", "Set both fields of cl_image_format to a pair from clGetSupportedImageFormats. "
                                       "Pad three channels to CL_RGBA.")},
          {"", "clCreateFromGLTexture clCreateFromGLRenderbuffer",
           QT_TRANSLATE_NOOP("Errors", "The OpenGL object's internal format has no OpenCL counterpart."),
           QT_TRANSLATE_NOOP("Errors", "Create it with a sized four-channel format such as GL_RGBA8 or GL_RGBA32F.")}}},
        {-40,
         "CL_INVALID_IMAGE_SIZE",
         "clCreateImage clCreateImage2D clCreateImage3D clCreateImageWithProperties clEnqueueNDRangeKernel "
         "clEnqueue*Image clEnqueueCopyImageToBuffer",
         QT_TRANSLATE_NOOP("Errors", "The device does not support an image of these dimensions."),
         {{"", "", QT_TRANSLATE_NOOP("Errors", "A side is longer than the device allows."),
           QT_TRANSLATE_NOOP(
               "Errors",
               "Compare with CL_DEVICE_IMAGE2D_MAX_WIDTH and the limits like it, and split larger images into tiles.")},
          {"", "clCreateImage2D clCreateImage3D",
           QT_TRANSLATE_NOOP(
               "Errors",
               "A side is 0, often because a picture failed to load, or the row pitch does not fit the width."),
           QT_TRANSLATE_NOOP("Errors", "Print the sizes before the call. Pass 0 as the pitch for tightly packed rows, "
                                       "and whenever there is no host pointer.")}}},
        {-41,
         "CL_INVALID_SAMPLER",
         "clSetKernelArg clReleaseSampler clRetainSampler clGetSamplerInfo",
         QT_TRANSLATE_NOOP("Errors", "The sampler is not valid."),
         {{"", "",
           QT_TRANSLATE_NOOP(
               "Errors",
               "Creating it failed, it has been released, or something else was passed for a sampler_t argument."),
           QT_TRANSLATE_NOOP("Errors", "Check the error from its creation, and pass sizeof(cl_sampler) and the address "
                                       "of the cl_sampler variable.")}}},
        {-42,
         "CL_INVALID_BINARY",
         "clCreateProgramWithBinary clBuildProgram",
         QT_TRANSLATE_NOOP("Errors", "The program binary is not one that this device can use."),
         {{"", "clCreateProgramWithBinary",
           QT_TRANSLATE_NOOP("Errors", "The binary was built for another device or another version of the driver."),
           QT_TRANSLATE_NOOP("Errors",
                             "Build from source again. Key any cache of binaries by device name and driver version.")},
          {"", "clCreateProgramWithBinary",
           QT_TRANSLATE_NOOP("Errors", "The file was cut short or altered, for example by being written in text mode."),
           QT_TRANSLATE_NOOP("Errors",
                             "Write and read it in binary mode, with the length from CL_PROGRAM_BINARY_SIZES.")},
          {"launch-local-too-big", "clBuildProgram",
           QT_TRANSLATE_NOOP("Errors", "NVIDIA can give this code for source whose kernel needs too much __local "
                                       "memory. The log then speaks of too much shared data."),
           QT_TRANSLATE_NOOP("Errors",
                             "Read the build log, and shrink the __local arrays to fit CL_DEVICE_LOCAL_MEM_SIZE.")}}},
        {-43,
         "CL_INVALID_BUILD_OPTIONS",
         "clBuildProgram",
         QT_TRANSLATE_NOOP("Errors", "The compiler does not accept the build options."),
         {{"build-bad-option", "clBuildProgram",
           QT_TRANSLATE_NOOP("Errors", "An option is misspelt or unknown to this compiler. It may belong to another "
                                       "vendor, or be a -cl-std version that the device lacks."),
           QT_TRANSLATE_NOOP("Errors", "Remove or correct the option; the build log usually names it.")},
          {"", "clBuildProgram",
           QT_TRANSLATE_NOOP("Errors", "A path after -I or a value after -D contains a space and was split in two."),
           QT_TRANSLATE_NOOP("Errors", "Use a path without spaces, since drivers differ over quotes. Move such "
                                       "definitions into the source.")}}},
        {-44,
         "CL_INVALID_PROGRAM",
         "clBuildProgram clCreateKernel clGetProgramBuildInfo clGetProgramInfo clReleaseProgram "
         "clCreateKernelsInProgram clCompileProgram clLinkProgram clRetainProgram",
         QT_TRANSLATE_NOOP("Errors", "The program object is not valid."),
         {{"", "", QT_TRANSLATE_NOOP("Errors", "Creating the program failed unnoticed, or it has been released."),
           QT_TRANSLATE_NOOP("Errors", "Check the error from clCreateProgramWithSource or clCreateProgramWithBinary, "
                                       "and release the program after its last use.")}}},
        {-45,
         "CL_INVALID_PROGRAM_EXECUTABLE",
         "clCreateKernel clEnqueueNDRangeKernel clCreateKernelsInProgram clGetProgramInfo clEnqueueTask",
         QT_TRANSLATE_NOOP("Errors", "The program has not been built successfully for this device."),
         {{"kernel-not-available", "clCreateKernel clCreateKernelsInProgram",
           QT_TRANSLATE_NOOP("Errors", "The build failed and its error was ignored, or clBuildProgram was never "
                                       "called. A program loaded from a binary needs it too."),
           QT_TRANSLATE_NOOP("Errors", "Call clBuildProgram, check its result, and show the build log when it fails.")},
          {"", "clEnqueueNDRangeKernel clEnqueueTask",
           QT_TRANSLATE_NOOP(
               "Errors",
               "The program was built for some of the context's devices, but not for the one behind this queue."),
           QT_TRANSLATE_NOOP("Errors",
                             "Pass 0 and NULL as the device list of clBuildProgram to build for them all.")}}},
        {-46,
         "CL_INVALID_KERNEL_NAME",
         "clCreateKernel",
         QT_TRANSLATE_NOOP("Errors", "The program has no kernel of that name."),
         {{"kernel-not-available", "clCreateKernel",
           QT_TRANSLATE_NOOP("Errors", "The name is misspelt, or the function is not marked __kernel."),
           QT_TRANSLATE_NOOP("Errors", "Compare it with the program's CL_PROGRAM_KERNEL_NAMES. Capitals matter.")},
          {"", "clCreateKernel",
           QT_TRANSLATE_NOOP(
               "Errors",
               "The source was empty or cut short, or an #if left the kernel out. Such a program still builds."),
           QT_TRANSLATE_NOOP(
               "Errors",
               "Print CL_PROGRAM_SOURCE, and check the file's path, the lengths passed and the -D options.")}}},
        {-47,
         "CL_INVALID_KERNEL_DEFINITION",
         "clCreateKernel",
         QT_TRANSLATE_NOOP(
             "Errors", "The kernel's parameters are not the same on all the devices that the program was built for."),
         {{"", "",
           QT_TRANSLATE_NOOP(
               "Errors",
               "Macros or separate binaries give it a different number or type of parameters on each device."),
           QT_TRANSLATE_NOOP("Errors", "Keep one parameter list for all devices, or create a program for each.")}}},
        {-48,
         "CL_INVALID_KERNEL",
         "clSetKernelArg clEnqueueNDRangeKernel clGetKernelWorkGroupInfo clReleaseKernel clGetKernelInfo "
         "clGetKernelArgInfo clSetKernelArgSVMPointer clEnqueueTask clRetainKernel clCloneKernel",
         QT_TRANSLATE_NOOP("Errors", "The kernel object is not valid."),
         {{"", "",
           QT_TRANSLATE_NOOP("Errors",
                             "clCreateKernel failed unnoticed, usually after a failed build or with a wrong name."),
           QT_TRANSLATE_NOOP("Errors", "Check the errors from clBuildProgram and clCreateKernel.")},
          {"", "", QT_TRANSLATE_NOOP("Errors", "The kernel has been released."),
           QT_TRANSLATE_NOOP("Errors", "Release it once, after its last launch.")}}},
        {-49,
         "CL_INVALID_ARG_INDEX",
         "clSetKernelArg clSetKernelArgSVMPointer clGetKernelArgInfo",
         QT_TRANSLATE_NOOP("Errors", "The kernel has no argument with that index."),
         {{"arg-bad-index", "clSetKernelArg clSetKernelArgSVMPointer clGetKernelArgInfo",
           QT_TRANSLATE_NOOP("Errors", "The arguments were counted from 1, or the kernel has lost a parameter since "
                                       "the host code was written."),
           QT_TRANSLATE_NOOP("Errors", "Count from 0 and stay below CL_KERNEL_NUM_ARGS.")}}},
    };
    return table;
}

} // namespace clwb
