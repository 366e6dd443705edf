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
         Errors::tr("An argument of the call is out of range, is null or conflicts with another."),
         {{"buffer-bad-range",
           "clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer clEnqueueFillBuffer clEnqueueMapBuffer",
           Errors::tr("The offset plus the size goes past the end of the buffer."),
           Errors::tr("Count both in bytes, not elements, and keep their sum within the buffer's CL_MEM_SIZE.")},
          {"",
           "clGetDeviceInfo clGetPlatformInfo clGetProgramBuildInfo clGetProgramInfo clGetKernelWorkGroupInfo "
           "clGetEventProfilingInfo",
           Errors::tr("The space for a query's answer is too small, or the driver does not know the query."),
           Errors::tr("Ask for the size first by passing NULL as the value. Check that the device has the version or "
                      "extension that the query belongs to.")},
          {"", "clCreateBuffer clCreateImage clCreateSubBuffer",
           Errors::tr("The flags contradict each other, such as CL_MEM_READ_ONLY with CL_MEM_WRITE_ONLY, or "
                      "CL_MEM_USE_HOST_PTR with CL_MEM_COPY_HOST_PTR."),
           Errors::tr("Give one access flag, and do not combine CL_MEM_USE_HOST_PTR with another host-pointer flag.")},
          {"", "clCreateProgramWithSource clGetPlatformIDs clGetDeviceIDs clWaitForEvents clBuildProgram",
           Errors::tr("A pointer that the call needs is null, or a count is 0 although its list is given. A source "
                      "file that failed to load is a common reason."),
           Errors::tr("Print the arguments just before the call, and check each count against its list.")},
          {"context-mixed-platforms", "clCreateContext",
           Errors::tr("The devices in the list belong to different platforms, and a context can span only one."),
           Errors::tr("Create one context for each platform. CL_DEVICE_PLATFORM says where a device belongs.")}}},
        {-31,
         "CL_INVALID_DEVICE_TYPE",
         "clGetDeviceIDs clCreateContextFromType",
         Errors::tr("The device type is not one that the platform knows."),
         {{"", "",
           Errors::tr("The type is 0, uninitialised or another kind of constant. Some drivers also refuse "
                      "CL_DEVICE_TYPE_CUSTOM."),
           Errors::tr("Pass CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_CPU or CL_DEVICE_TYPE_ALL.")}}},
        {-32,
         "CL_INVALID_PLATFORM",
         "clGetDeviceIDs clCreateContextFromType clCreateContext clGetPlatformInfo clUnloadPlatformCompiler "
         "clGetDeviceIDsFrom*",
         Errors::tr("The platform is not valid, or none was given and the loader chose none."),
         {{"context-no-platform", "clCreateContextFromType clGetDeviceIDs",
           Errors::tr("No platform was passed. Whether NULL works depends on the loader, so the same code can run on "
                      "one computer and fail on another."),
           Errors::tr("Take a platform from clGetPlatformIDs. Pass it to clGetDeviceIDs, and as CL_CONTEXT_PLATFORM in "
                      "the context's properties.")},
          {"", "clGetPlatformInfo clCreateContext clGetDeviceIDs",
           Errors::tr("clGetPlatformIDs failed or found nothing, so the platform variable was never filled in."),
           Errors::tr("Check its result and the number of platforms. If there are none, run clwb doctor.")},
          {"env-default-platform", "clGetDeviceIDs",
           Errors::tr("OCL_ICD_DEFAULT_PLATFORM is not the index of a platform, which leaves the ocl-icd loader "
                      "without a default."),
           Errors::tr("Unset OCL_ICD_DEFAULT_PLATFORM.")}}},
        {-33,
         "CL_INVALID_DEVICE",
         "clCreateContext clCreateCommandQueue clCreateCommandQueueWithProperties clBuildProgram clGetDeviceInfo "
         "clGetProgramBuildInfo clGetKernelWorkGroupInfo clCreateProgramWithBinary clCreateSubDevices "
         "clCreateContextFromType",
         Errors::tr("The device is not valid, or does not belong with the other objects of the call."),
         {{"context-mixed-platforms", "clCreateContext",
           Errors::tr("The devices in the list belong to different platforms, and a context can span only one."),
           Errors::tr("Create one context for each platform. CL_DEVICE_PLATFORM says where a device belongs.")},
          {"", "clGetDeviceInfo clCreateContext",
           Errors::tr("clGetDeviceIDs failed, so the device variable was never filled in."),
           Errors::tr("Check its result, and use only as many devices as it reported.")},
          {"",
           "clCreateCommandQueue clCreateCommandQueueWithProperties clBuildProgram clGetProgramBuildInfo "
           "clGetKernelWorkGroupInfo clCreateProgramWithBinary",
           Errors::tr("The device is not one of those that the context was created with."),
           Errors::tr("Take the device from the context's CL_CONTEXT_DEVICES.")},
          {"pocl-cache-uncreatable", "clCreateContextFromType",
           Errors::tr("PoCL could not create its cache folder, so it has no device to put in the context."),
           Errors::tr("Set POCL_CACHE_DIR to a folder that you can write to.")}}},
        {-34,
         "CL_INVALID_CONTEXT",
         "clEnqueueNDRangeKernel clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueue* clCreateBuffer "
         "clCreateCommandQueue clCreateCommandQueueWithProperties clCreateProgramWithSource clCreateImage "
         "clWaitForEvents",
         Errors::tr("The context is not valid, or the objects of the call belong to different contexts."),
         {{"context-mixed-objects",
           "clEnqueueNDRangeKernel clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer clEnqueueFillBuffer "
           "clEnqueueMapBuffer clWaitForEvents",
           Errors::tr("The queue, kernel, buffers and events do not all come from one context. Two contexts share "
                      "nothing, even on the same device."),
           Errors::tr("Create the context once and make every object from it.")},
          {"",
           "clCreateBuffer clCreateCommandQueue clCreateCommandQueueWithProperties clCreateProgramWithSource "
           "clCreateImage",
           Errors::tr("Creating the context failed unnoticed, or it has been released."),
           Errors::tr("Check the error from clCreateContext, and release the context last.")}}},
        {-35,
         "CL_INVALID_QUEUE_PROPERTIES",
         "clCreateCommandQueue clCreateCommandQueueWithProperties clCreateCommandQueueWithPropertiesKHR "
         "clSetCommandQueueProperty",
         Errors::tr("The queue's properties are valid, but the device does not support them."),
         {{"queue-unsupported", "clCreateCommandQueue clCreateCommandQueueWithProperties",
           Errors::tr(
               "The program asks for an optional feature, such as out-of-order execution or a device-side queue."),
           Errors::tr("Ask only for what CL_DEVICE_QUEUE_PROPERTIES lists, or CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES for "
                      "a device-side queue.")}}},
        {-36,
         "CL_INVALID_COMMAND_QUEUE",
         "clFinish clEnqueueReadBuffer clEnqueueNDRangeKernel clEnqueue* clFlush clWaitForEvents clReleaseCommandQueue "
         "clRetainCommandQueue clGetCommandQueueInfo",
         Errors::tr("The queue is not valid, either from the start or because a kernel crashed on it."),
         {{"launch-out-of-bounds", "clFinish clWaitForEvents clEnqueueReadBuffer",
           Errors::tr("An earlier kernel read or wrote outside a buffer. The error surfaces on a later call, and the "
                      "context is often unusable afterwards."),
           Errors::tr("Check every index against the length, and that buffer sizes are in bytes, not elements. Run the "
                      "kernel with “clwb run --check” to find the line, then start again with a new context.")},
          {"launch-watchdog", "clFinish clWaitForEvents clEnqueueReadBuffer",
           Errors::tr("A kernel ran for so long that the system reset the GPU, which Windows does after about two "
                      "seconds. Small inputs pass, and large ones always fail after the same time."),
           Errors::tr("Split the work into shorter launches and check for endless loops, or use a GPU that drives no "
                      "display.")},
          {"launch-invalid-queue",
           "clEnqueueNDRangeKernel clEnqueueWriteBuffer clEnqueueFillBuffer clEnqueueReadBuffer clFlush clFinish",
           Errors::tr("If no kernel has run yet, the queue is probably null because its creation failed unnoticed."),
           Errors::tr("Check the error from clCreateCommandQueue or clCreateCommandQueueWithProperties.")},
          {"", "clReleaseCommandQueue clRetainCommandQueue clGetCommandQueueInfo",
           Errors::tr("The queue has already been released, perhaps by a wrapper object that took it over without "
                      "retaining it."),
           Errors::tr("Release it once for each creation or retain, after its last use.")}}},
        {-37,
         "CL_INVALID_HOST_PTR",
         "clCreateBuffer clCreateImage clCreateImage2D clCreateImage3D clCreateBufferWithProperties "
         "clCreateImageWithProperties",
         Errors::tr("The host pointer and the memory flags disagree."),
         {{"buffer-bad-host-ptr",
           "clCreateBuffer clCreateImage clCreateImage2D clCreateImage3D clCreateBufferWithProperties "
           "clCreateImageWithProperties",
           Errors::tr("A pointer was passed without CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR, or one of those flags "
                      "with a null pointer."),
           Errors::tr(
               "Pass both the flag and the pointer, or neither. CL_MEM_ALLOC_HOST_PTR on its own takes NULL.")}}},
        {-38,
         "CL_INVALID_MEM_OBJECT",
         "clSetKernelArg clEnqueueReadBuffer clEnqueueWriteBuffer clReleaseMemObject clEnqueueCopyBuffer "
         "clEnqueueMapBuffer clEnqueueUnmapMemObject clEnqueue*Image clGetMemObjectInfo clCreateSubBuffer",
         Errors::tr("A buffer or an image is not a valid memory object, or is of the wrong kind."),
         {{"", "clSetKernelArg",
           Errors::tr("The argument is a buffer, but the value given is host data or the cl_mem itself instead of its "
                      "address."),
           Errors::tr("Pass sizeof(cl_mem) and the address of the cl_mem variable.")},
          {"", "", Errors::tr("Creating the object failed unnoticed, or it has been released."),
           Errors::tr("Check the error from clCreateBuffer or clCreateImage, and release the object once, after its "
                      "last use.")},
          {"", "", Errors::tr("A buffer was given where an image is needed, or the reverse."),
           Errors::tr("Use the calls and the kernel parameter type that fit the object.")}}},
        {-39,
         "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR",
         "clCreateImage clCreateImage2D clCreateImage3D clCreateImageWithProperties clCreateFromGLTexture "
         "clCreateFromGLRenderbuffer clCreateFromD3D*Texture* clCreateFromDX9MediaSurfaceKHR",
         Errors::tr("The image format is missing or is not one that OpenCL defines."),
         {{"", "",
           Errors::tr("The channel order and the channel type do not go together. CL_RGB, for example, takes only "
                      "packed types such as CL_UNORM_SHORT_565."),
           Errors::tr("Set both fields of cl_image_format to a pair from clGetSupportedImageFormats. Pad three "
                      "channels to CL_RGBA.")},
          {"", "clCreateFromGLTexture clCreateFromGLRenderbuffer",
           Errors::tr("The OpenGL object's internal format has no OpenCL counterpart."),
           Errors::tr("Create it with a sized four-channel format such as GL_RGBA8 or GL_RGBA32F.")}}},
        {-40,
         "CL_INVALID_IMAGE_SIZE",
         "clCreateImage clCreateImage2D clCreateImage3D clCreateImageWithProperties clEnqueueNDRangeKernel "
         "clEnqueue*Image clEnqueueCopyImageToBuffer",
         Errors::tr("The device does not support an image of these dimensions."),
         {{"", "", Errors::tr("A dimension is larger than the device allows."),
           Errors::tr(
               "Compare with CL_DEVICE_IMAGE2D_MAX_WIDTH and the limits like it, and split larger images into tiles.")},
          {"", "clCreateImage2D clCreateImage3D",
           Errors::tr(
               "A dimension is 0, often because a picture failed to load, or the row pitch does not fit the width."),
           Errors::tr("Print the sizes before the call. Pass 0 as the pitch for tightly packed rows, and whenever "
                      "there is no host pointer.")}}},
        {-41,
         "CL_INVALID_SAMPLER",
         "clSetKernelArg clReleaseSampler clRetainSampler clGetSamplerInfo",
         Errors::tr("The sampler is not valid."),
         {{"", "",
           Errors::tr(
               "Creating it failed, it has been released, or something else was passed for a sampler_t argument."),
           Errors::tr("Check the error from its creation, and pass sizeof(cl_sampler) and the address of the "
                      "cl_sampler variable.")}}},
        {-42,
         "CL_INVALID_BINARY",
         "clCreateProgramWithBinary clBuildProgram",
         Errors::tr("The program binary is not one that this device can use."),
         {{"", "clCreateProgramWithBinary",
           Errors::tr("The binary was built for another device or another version of the driver."),
           Errors::tr("Build from source again. Key any cache of binaries by device name and driver version.")},
          {"", "clCreateProgramWithBinary",
           Errors::tr("The file was cut short or altered, for example by being written in text mode."),
           Errors::tr("Write and read it in binary mode, with the length from CL_PROGRAM_BINARY_SIZES.")},
          {"launch-local-too-big", "clBuildProgram",
           Errors::tr("NVIDIA can give this code for source whose kernel needs too much __local memory. The log then "
                      "mentions too much shared data."),
           Errors::tr("Read the build log, and shrink the __local arrays to fit CL_DEVICE_LOCAL_MEM_SIZE.")}}},
        {-43,
         "CL_INVALID_BUILD_OPTIONS",
         "clBuildProgram",
         Errors::tr("The compiler does not accept the build options."),
         {{"build-bad-option", "clBuildProgram",
           Errors::tr("An option is misspelt or unknown to this compiler. It may belong to another vendor, or be a "
                      "-cl-std version that the device lacks."),
           Errors::tr("Remove or correct the option; the build log usually names it.")},
          {"", "clBuildProgram",
           Errors::tr("A path after -I or a value after -D contains a space and was split in two."),
           Errors::tr("Use a path without spaces, since drivers handle quotes differently. Move such definitions into "
                      "the source.")}}},
        {-44,
         "CL_INVALID_PROGRAM",
         "clBuildProgram clCreateKernel clGetProgramBuildInfo clGetProgramInfo clReleaseProgram "
         "clCreateKernelsInProgram clCompileProgram clLinkProgram clRetainProgram",
         Errors::tr("The program object is not valid."),
         {{"", "", Errors::tr("Creating the program failed unnoticed, or it has been released."),
           Errors::tr("Check the error from clCreateProgramWithSource or clCreateProgramWithBinary, and release the "
                      "program after its last use.")}}},
        {-45,
         "CL_INVALID_PROGRAM_EXECUTABLE",
         "clCreateKernel clEnqueueNDRangeKernel clCreateKernelsInProgram clGetProgramInfo clEnqueueTask",
         Errors::tr("The program has not been built successfully for this device."),
         {{"kernel-not-available", "clCreateKernel clCreateKernelsInProgram",
           Errors::tr("The build failed and its error was ignored, or clBuildProgram was never called. A program "
                      "loaded from a binary needs it too."),
           Errors::tr("Call clBuildProgram, check its result, and show the build log when it fails.")},
          {"", "clEnqueueNDRangeKernel clEnqueueTask",
           Errors::tr(
               "The program was built for some of the context's devices, but not for the one behind this queue."),
           Errors::tr("Pass 0 and NULL as the device list of clBuildProgram to build for them all.")}}},
        {-46,
         "CL_INVALID_KERNEL_NAME",
         "clCreateKernel",
         Errors::tr("The program has no kernel of that name."),
         {{"kernel-not-available", "clCreateKernel",
           Errors::tr("The name is misspelt, or the function is not marked __kernel."),
           Errors::tr("Compare it with the program's CL_PROGRAM_KERNEL_NAMES. Names are case-sensitive.")},
          {"", "clCreateKernel",
           Errors::tr("The source was empty or cut short, or an #if left the kernel out. Such a program still builds."),
           Errors::tr("Print CL_PROGRAM_SOURCE, and check the file's path, the lengths passed and the -D options.")}}},
        {-47,
         "CL_INVALID_KERNEL_DEFINITION",
         "clCreateKernel",
         Errors::tr("The kernel's parameters are not the same on all the devices that the program was built for."),
         {{"", "",
           Errors::tr("Macros or separate binaries give it a different number or type of parameters on each device."),
           Errors::tr("Keep one parameter list for all devices, or create a program for each.")}}},
        {-48,
         "CL_INVALID_KERNEL",
         "clSetKernelArg clEnqueueNDRangeKernel clGetKernelWorkGroupInfo clReleaseKernel clGetKernelInfo "
         "clGetKernelArgInfo clSetKernelArgSVMPointer clEnqueueTask clRetainKernel clCloneKernel",
         Errors::tr("The kernel object is not valid."),
         {{"", "", Errors::tr("clCreateKernel failed unnoticed, usually after a failed build or with a wrong name."),
           Errors::tr("Check the errors from clBuildProgram and clCreateKernel.")},
          {"", "", Errors::tr("The kernel has been released."),
           Errors::tr("Release it once, after its last launch.")}}},
        {-49,
         "CL_INVALID_ARG_INDEX",
         "clSetKernelArg clSetKernelArgSVMPointer clGetKernelArgInfo",
         Errors::tr("The kernel has no argument with that index."),
         {{"arg-bad-index", "clSetKernelArg clSetKernelArgSVMPointer clGetKernelArgInfo",
           Errors::tr("The arguments were counted from 1, or the kernel has lost a parameter since the host code was "
                      "written."),
           Errors::tr("Count from 0 and stay below CL_KERNEL_NUM_ARGS.")}}},
    };
    return table;
}

} // namespace clwb
