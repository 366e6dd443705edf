// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/errors/errortable.h"

#include <QtGlobal>

namespace clwb {

std::span<const ErrorCode> runtimeErrors()
{
    static const ErrorCode table[] = {
        {0,
         "CL_SUCCESS",
         "cl*",
         Errors::tr("The call succeeded."),
         {{"", "",
           Errors::tr("If the results are still wrong, note that a successful enqueue means only that the command was "
                      "accepted. It may not have run yet, and it can still fail."),
           Errors::tr(
               "Wait with clFinish and check its result too. Run the kernel with “clwb run --check” to find mistakes "
               "that raise no error.")}}},
        {-1,
         "CL_DEVICE_NOT_FOUND",
         "clGetDeviceIDs clCreateContextFromType clGetDeviceIDsFrom*",
         Errors::tr("The platform has no device of the type that was asked for."),
         {{"context-wrong-type", "clGetDeviceIDs clCreateContextFromType",
           Errors::tr("The program asks one platform, usually the first, for a type of device that it lacks. The GPU "
                      "may belong to another platform."),
           Errors::tr("Search every platform, take -1 to mean \"none here\", and fall back to CL_DEVICE_TYPE_ALL. If "
                      "no platform lists the device, clwb doctor finds out why.")},
          {"driver-no-hardware", "clGetDeviceIDs clCreateContextFromType",
           Errors::tr("A driver is installed for a GPU that is absent, or too old or too new for it."),
           Errors::tr("Ignore that platform if another has your device; otherwise install a driver that supports the "
                      "model. clwb doctor finds whether this is the cause.")},
          {"render-node-denied", "clGetDeviceIDs clCreateContextFromType",
           Errors::tr("On Linux, you lack permission to open /dev/dri/renderD128 or a node like it, so only root sees "
                      "the GPU. AMD's ROCm driver needs /dev/kfd as well."),
           Errors::tr("Join the group that owns the nodes, usually render or video, and log in again; a container "
                      "needs them passed in. clwb doctor finds whether this is the cause.")},
          {"rusticl-disabled", "clGetDeviceIDs clCreateContextFromType",
           Errors::tr("Mesa's Rusticl platform offers no devices until they are switched on."),
           Errors::tr("Set RUSTICL_ENABLE to the driver for your hardware, such as radeonsi, iris or llvmpipe. clwb "
                      "doctor finds whether this is the cause.")},
          {"pocl-cache-uncreatable", "clGetDeviceIDs",
           Errors::tr("PoCL offers no device when it cannot create its cache folder."),
           Errors::tr(
               "Set POCL_CACHE_DIR to a folder that you can write to. clwb doctor finds whether this is the cause.")}}},
        {-2,
         "CL_DEVICE_NOT_AVAILABLE",
         "clCreateContext clCreateContextFromType",
         Errors::tr("The device exists but cannot be used at the moment."),
         {{"", "", Errors::tr("Another process has the GPU to itself, as in NVIDIA's exclusive compute mode."),
           Errors::tr("Wait for that process to end, or choose another device. nvidia-smi shows the mode and who is "
                      "using the GPU.")},
          {"", "", Errors::tr("The device was reset or unplugged, or its driver is in a bad state."),
           Errors::tr("Check CL_DEVICE_AVAILABLE. Restart the program, and the computer if that does not help.")}}},
        {-3,
         "CL_COMPILER_NOT_AVAILABLE",
         "clBuildProgram clCompileProgram clSetProgramSpecializationConstant",
         Errors::tr("The driver has no compiler for this device."),
         {{"", "",
           Errors::tr(
               "The device runs only binaries built beforehand, as is usual for FPGAs and some embedded devices."),
           Errors::tr("Check CL_DEVICE_COMPILER_AVAILABLE. Build with the vendor's offline compiler and load the "
                      "result with clCreateProgramWithBinary.")},
          {"", "", Errors::tr("The driver's compiler is a separate library that is missing or from another release."),
           Errors::tr("Reinstall the whole driver, with all its packages from one release.")}}},
        {-4,
         "CL_MEM_OBJECT_ALLOCATION_FAILURE",
         "clEnqueueNDRangeKernel clEnqueueWriteBuffer clCreateBuffer clEnqueueReadBuffer clEnqueueCopyBuffer "
         "clEnqueueFillBuffer clEnqueueMapBuffer clCreateImage clEnqueueWriteImage clCreateSubBuffer",
         Errors::tr("The driver could not find memory for a buffer or an image."),
         {{"buffer-bad-size",
           "clEnqueueNDRangeKernel clEnqueueWriteBuffer clEnqueueReadBuffer clEnqueueCopyBuffer clEnqueueFillBuffer "
           "clEnqueueMapBuffer",
           Errors::tr("A buffer is too large for the device. NVIDIA and others allocate at first use, so "
                      "clCreateBuffer may have succeeded."),
           Errors::tr("Keep each buffer within CL_DEVICE_MAX_MEM_ALLOC_SIZE, and process larger data in pieces.")},
          {"", "clCreateBuffer clCreateImage",
           Errors::tr("The buffers together, with those of other programs and the desktop, fill the device's memory."),
           Errors::tr(
               "Keep the total well below CL_DEVICE_GLOBAL_MEM_SIZE, and close other programs that use the GPU.")},
          {"", "", Errors::tr("Buffers are created in a loop and never released."),
           Errors::tr("Reuse them, or match every creation with clReleaseMemObject.")}}},
        {-5,
         "CL_OUT_OF_RESOURCES",
         "clEnqueueReadBuffer clFinish clWaitForEvents clEnqueueNDRangeKernel clEnqueue* cl*",
         Errors::tr("The device could not do the work, often because an earlier kernel crashed rather than because "
                    "anything ran out."),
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
          {"launch-local-too-big", "clEnqueueNDRangeKernel",
           Errors::tr("The kernel needs more __local memory than the device has."),
           Errors::tr("Use smaller tiles. After setting the arguments, check that CL_KERNEL_LOCAL_MEM_SIZE is within "
                      "CL_DEVICE_LOCAL_MEM_SIZE.")},
          {"", "clEnqueueNDRangeKernel",
           Errors::tr("The work-group needs more registers or private memory than a compute unit has."),
           Errors::tr(
               "Keep the work-group within this kernel's CL_KERNEL_WORK_GROUP_SIZE, and shrink large private arrays.")},
          {"", "clCreateBuffer clCreateContext clCreateCommandQueue clCreateCommandQueueWithProperties",
           Errors::tr("The device has run out of memory, or of room for more contexts and queues."),
           Errors::tr("Release the objects that are no longer needed, and close other programs that use the GPU.")}}},
        {-6,
         "CL_OUT_OF_HOST_MEMORY",
         "clCreateContext clCreateCommandQueue clCreateBuffer clBuildProgram clGetDeviceIDs clEnqueue* cl*",
         Errors::tr(
             "The driver could not get memory on the host, or failed internally and had no better code to give."),
         {{"", "",
           Errors::tr("The process has run out of memory or address space. Leaked events and buffers, a 32-bit build "
                      "or a memory limit are the usual reasons."),
           Errors::tr("Release every event and buffer, call clFinish now and then in long loops, and build for 64 "
                      "bits. Check ulimit -v and any container limit.")},
          {"", "clGetDeviceIDs clCreateContext clCreateCommandQueue clCreateCommandQueueWithProperties",
           Errors::tr("If it happens at start-up with plenty of memory free, the driver could not set up the device. "
                      "Its library and its kernel driver may not match, or you may lack permission for a device node."),
           Errors::tr("Run clwb doctor. Restart the computer if the driver has just been updated.")}}},
        {-7,
         "CL_PROFILING_INFO_NOT_AVAILABLE",
         "clGetEventProfilingInfo",
         Errors::tr("The event has no timestamps to give."),
         {{"profiling-not-enabled", "clGetEventProfilingInfo",
           Errors::tr("The queue was created without profiling, so it keeps no timestamps."),
           Errors::tr("Create the queue with CL_QUEUE_PROFILING_ENABLE.")},
          {"profiling-too-early", "clGetEventProfilingInfo", Errors::tr("The command has not completed yet."),
           Errors::tr("Call clWaitForEvents on the event before reading its times.")},
          {"", "clGetEventProfilingInfo", Errors::tr("The event is a user event, which is never timed."),
           Errors::tr("Time the event that the enqueue call gave back.")}}},
        {-8,
         "CL_MEM_COPY_OVERLAP",
         "clEnqueueCopyBuffer clEnqueueCopyBufferRect clEnqueueCopyImage clEnqueueSVMMemcpy",
         Errors::tr("The source and the destination of a copy overlap."),
         {{"", "",
           Errors::tr("Both regions lie in one memory object, or in sub-buffers of one parent, and share some bytes."),
           Errors::tr("Correct the offsets, or copy through a temporary buffer.")}}},
        {-9,
         "CL_IMAGE_FORMAT_MISMATCH",
         "clEnqueueCopyImage",
         Errors::tr("The two images of a copy have different formats."),
         {{"", "", Errors::tr("Their channel order or channel type differs, and a copy converts nothing."),
           Errors::tr("Create both with the same cl_image_format, or convert in a kernel that reads one and writes the "
                      "other.")}}},
        {-10,
         "CL_IMAGE_FORMAT_NOT_SUPPORTED",
         "clCreateImage clCreateImage2D clCreateImage3D clCreateImageWithProperties clEnqueueNDRangeKernel "
         "clEnqueue*Image clEnqueueCopyImageToBuffer clCreateFromEGLImageKHR",
         Errors::tr("The image format is valid, but the device does not support it."),
         {{"", "",
           Errors::tr("The format is an optional one, such as CL_RGB, or is not offered for this image type and these "
                      "access flags."),
           Errors::tr("Choose from clGetSupportedImageFormats, called with the same type and flags. CL_RGBA with "
                      "CL_UNORM_INT8 or CL_FLOAT is a safe choice.")}}},
        {-11,
         "CL_BUILD_PROGRAM_FAILURE",
         "clBuildProgram",
         Errors::tr("The kernel source did not compile or link, and the build log says why."),
         {{"", "clBuildProgram",
           Errors::tr("The source has a mistake, such as a missing semicolon or an undeclared name."),
           Errors::tr("Read CL_PROGRAM_BUILD_LOG with clGetProgramBuildInfo and correct the first error. If the log "
                      "shows no mistake, run clwb doctor to check the driver.")},
          {"build-not-opencl-c", "clBuildProgram",
           Errors::tr("The source uses something that OpenCL C forbids, such as a variable-length array, a size_t "
                      "kernel parameter or a kernel that returns a value."),
           Errors::tr(
               "Return void, give arrays constant sizes and pass sizes as uint or ulong. Mark a kernel's pointer "
               "parameters __global, __constant or __local, and declare __local variables only in kernels.")},
          {"build-ambiguous-call", "clBuildProgram",
           Errors::tr("The log says that a call is ambiguous. The arguments of a built-in function have mixed or "
                      "unexpected types, as in sqrt(2)."),
           Errors::tr("Cast the arguments to one type, and write float constants as 2.0f.")},
          {"build-address-space", "clBuildProgram",
           Errors::tr("The log says that a pointer changes address space. A __global, __local or __constant pointer "
                      "was assigned or passed to one without that qualifier."),
           Errors::tr("Give the receiving variable or parameter the same qualifier.")},
          {"build-no-fp64", "clBuildProgram",
           Errors::tr("The log mentions cl_khr_fp64. The source uses double, which the device lacks or which has not "
                      "been enabled."),
           Errors::tr("Use float. If CL_DEVICE_DOUBLE_FP_CONFIG is not 0, add #pragma OPENCL EXTENSION cl_khr_fp64 : "
                      "enable instead.")},
          {"build-unresolved", "clBuildProgram",
           Errors::tr("An included file was not found, or a function is declared but has no body."),
           Errors::tr("Add -I and the header's folder to the build options, or add the body to the source.")}}},
        {-12,
         "CL_MAP_FAILURE",
         "clEnqueueMapBuffer clEnqueueMapImage",
         Errors::tr("The region could not be mapped into the host's address space."),
         {{"", "", Errors::tr("The region is too large, or earlier mappings were never undone."),
           Errors::tr("Map less at a time and match every map with clEnqueueUnmapMemObject, or create the object with "
                      "CL_MEM_ALLOC_HOST_PTR.")}}},
        {-13,
         "CL_MISALIGNED_SUB_BUFFER_OFFSET",
         "clCreateSubBuffer clEnqueueNDRangeKernel clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer "
         "clEnqueueFillBuffer clEnqueueMapBuffer clEnqueue*BufferRect",
         Errors::tr("A sub-buffer starts at an offset that is not aligned as the device requires."),
         {{"", "",
           Errors::tr("The origin is not a multiple of CL_DEVICE_MEM_BASE_ADDR_ALIGN. That value is in bits, while the "
                      "origin is in bytes."),
           Errors::tr("Make the origin a multiple of that value divided by 8, or pass the whole buffer and an offset "
                      "to the kernel.")}}},
        {-14,
         "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
         "clWaitForEvents clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueMapBuffer clEnqueueReadImage "
         "clEnqueueWriteImage clEnqueueMapImage clEnqueueSVMMap clEnqueueSVMMemcpy clFinish",
         Errors::tr("A command that this call waited for has failed."),
         {{"launch-watchdog", "clFinish clWaitForEvents clEnqueueReadBuffer",
           Errors::tr("A kernel ran for so long that the system reset the GPU, which Windows does after about two "
                      "seconds. Small inputs pass, and large ones always fail after the same time."),
           Errors::tr("Split the work into shorter launches and check for endless loops, or use a GPU that drives no "
                      "display.")},
          {"", "clWaitForEvents clEnqueueReadBuffer",
           Errors::tr("An earlier command failed while it ran, often a kernel that went outside a buffer. A user event "
                      "set to a negative status has the same effect."),
           Errors::tr("Read CL_EVENT_COMMAND_EXECUTION_STATUS of each event in the list. A negative value is the error "
                      "to look up.")}}},
        {-15,
         "CL_COMPILE_PROGRAM_FAILURE",
         "clCompileProgram",
         Errors::tr("The source did not compile, and the build log says why."),
         {{"", "", Errors::tr("The source has a mistake."),
           Errors::tr("Read CL_PROGRAM_BUILD_LOG with clGetProgramBuildInfo and correct the first error.")},
          {"", "", Errors::tr("An included header was not found."),
           Errors::tr("Pass it in input_headers under the name that the #include uses, or add -I and its folder to the "
                      "options.")}}},
        {-16,
         "CL_LINKER_NOT_AVAILABLE",
         "clLinkProgram",
         Errors::tr("The driver has no linker for this device."),
         {{"", "", Errors::tr("The device has an embedded profile and comes without a compiler or a linker."),
           Errors::tr("Check CL_DEVICE_LINKER_AVAILABLE. Link with the vendor's offline tools and load the result with "
                      "clCreateProgramWithBinary.")}}},
        {-17,
         "CL_LINK_PROGRAM_FAILURE",
         "clLinkProgram",
         Errors::tr("The compiled programs could not be linked."),
         {{"", "", Errors::tr("A function is defined in none of the input programs, or in more than one."),
           Errors::tr(
               "Pass every compiled part once. If the call returned a program, its build log names the function.")}}},
        {-18,
         "CL_DEVICE_PARTITION_FAILED",
         "clCreateSubDevices",
         Errors::tr("The device supports this kind of partition but could not be divided that way."),
         {{"", "",
           Errors::tr("The device cannot be split any further, or has only one of the caches or NUMA nodes asked for."),
           Errors::tr("Check CL_DEVICE_PARTITION_MAX_SUB_DEVICES and CL_DEVICE_PARTITION_AFFINITY_DOMAIN, or use the "
                      "whole device.")}}},
        {-19,
         "CL_KERNEL_ARG_INFO_NOT_AVAILABLE",
         "clGetKernelArgInfo",
         Errors::tr("The driver kept no names or types for the kernel's arguments."),
         {{"", "", Errors::tr("The program was built without -cl-kernel-arg-info, or was not created from source."),
           Errors::tr("Create it from source and add -cl-kernel-arg-info to the build options.")}}},
    };
    return table;
}

} // namespace clwb
