// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/errors/errortable.h"

#include <QtGlobal>

namespace clwb {

namespace {

// The extensions that share with Direct3D and VA-API all fail in the same four ways.

ErrorCode invalidSharedDevice(int code, const char *name)
{
    return {
        code,
        name,
        "clCreateContext clCreateContextFromType",
        Errors::tr(
            "The graphics or video device named in the context's properties cannot share with these OpenCL devices."),
        {{"", "", Errors::tr("The handle is not valid, or belongs to a different GPU from the OpenCL device."),
          Errors::tr("Create both on the same GPU. The extension's clGetDeviceIDsFrom function lists the devices that "
                     "match.")}}};
}

ErrorCode invalidSharedResource(int code, const char *name, const char *calls)
{
    return {code,
            name,
            calls,
            Errors::tr("The graphics or video resource cannot be shared, or the memory object was not made from one."),
            {{"", "",
              Errors::tr("The resource is of the wrong kind, is shared already, or comes from a different device from "
                         "the context's."),
              Errors::tr("Create it on the device named in the context's properties, with a type and usage that the "
                         "extension allows. Make only one memory object from it.")}}};
}

ErrorCode sharedAlreadyAcquired(int code, const char *name, const char *calls)
{
    return {code,
            name,
            calls,
            Errors::tr("OpenCL has already acquired the shared resource."),
            {{"", "", Errors::tr("It was acquired twice with no release in between."),
              Errors::tr("Match every acquire with a release, on error paths too.")}}};
}

ErrorCode sharedNotAcquired(int code, const char *name, const char *calls)
{
    return {code,
            name,
            calls,
            Errors::tr("The shared resource was used or released while OpenCL had not acquired it."),
            {{"", "", Errors::tr("The acquire is missing or failed, or the resource was released too early."),
              Errors::tr("Acquire it and check the result, enqueue the work, then release it once.")}}};
}

ErrorCode reservedByImagination(int code, const char *name)
{
    return {code,
            name,
            "",
            Errors::tr("Imagination has reserved this code and published no meaning for it."),
            {{"", "", Errors::tr("It presumably comes from a private extension of a PowerVR driver."),
              Errors::tr("Note which call returned it and ask the device's vendor.")}}};
}

} // namespace

std::span<const ErrorCode> extensionErrors()
{
    static const ErrorCode table[] = {
        {-1000,
         "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR",
         "clCreateContext clCreateContextFromType clGetGLContextInfoKHR",
         Errors::tr("The OpenGL context named in the properties is not one that OpenCL can share with."),
         {{"", "",
           Errors::tr("No OpenGL context was current on this thread, so the handles in the properties are null."),
           Errors::tr("Make it current first. Pass both the context and its display or device context, from the API "
                      "that made it: GLX, EGL or WGL.")},
          {"", "",
           Errors::tr(
               "OpenGL runs on a different GPU or driver from the OpenCL platform, as on laptops with two GPUs."),
           Errors::tr("Ask each platform for its matching device with clGetGLContextInfoKHR, or make both run on the "
                      "same GPU.")}}},
        {-1001,
         "CL_PLATFORM_NOT_FOUND_KHR",
         "clGetPlatformIDs clIcdGetPlatformIDsKHR",
         Errors::tr("The OpenCL loader is installed, but it found no driver that works."),
         {{"icd-none", "clGetPlatformIDs",
           Errors::tr("No OpenCL driver is installed; the loader, the headers and a working display are not enough. "
                      "This is common in virtual machines, containers and WSL."),
           Errors::tr("Install the OpenCL driver from your GPU's vendor, or a CPU driver such as PoCL. Run clwb doctor "
                      "first: it finds which cause applies.")},
          {"icd-library-missing", "clGetPlatformIDs",
           Errors::tr("A file in /etc/OpenCL/vendors names a driver library that was removed or moved, or lies outside "
                      "the linker's path."),
           Errors::tr("Reinstall the driver, or put the library's full path in the .icd file. clwb doctor finds "
                      "whether this is the cause.")},
          {"icd-unregistered", "clGetPlatformIDs",
           Errors::tr("The driver's library is there, but no .icd file tells the loader about it. This is typical of a "
                      "container in which nvidia-smi works."),
           Errors::tr("Add a file such as /etc/OpenCL/vendors/nvidia.icd whose only line is the library's name, here "
                      "libnvidia-opencl.so.1. clwb doctor finds whether this is the cause.")},
          {"loader-conda", "clGetPlatformIDs",
           Errors::tr("The program runs in a conda environment, whose own loader does not look in the system's folder "
                      "of drivers. Programs outside it still work."),
           Errors::tr("Install ocl-icd-system in the environment, or set OCL_ICD_VENDORS to /etc/OpenCL/vendors. clwb "
                      "doctor finds whether this is the cause.")},
          {"env-vendors-override", "clGetPlatformIDs",
           Errors::tr("OCL_ICD_VENDORS is set, and sends the loader to a place that has no driver."),
           Errors::tr("Unset it, and look for it in your shell's start-up files. clwb doctor finds whether this is the "
                      "cause.")},
          {"nvidia-version-mismatch", "clGetPlatformIDs",
           Errors::tr("NVIDIA's driver was updated while the old kernel module is still loaded."),
           Errors::tr("Restart the computer; if that does not help, reinstall a single version of the driver. clwb "
                      "doctor finds whether this is the cause.")}}},
        invalidSharedDevice(-1002, "CL_INVALID_D3D10_DEVICE_KHR"),
        invalidSharedDevice(-1002, "CL_INVALID_D3D10_DEVICE_NV"),
        invalidSharedResource(-1003, "CL_INVALID_D3D10_RESOURCE_KHR",
                              "clCreateFromD3D10Texture2DKHR clCreateFromD3D10BufferKHR clCreateFromD3D10Texture3DKHR "
                              "clGetMemObjectInfo clGetImageInfo"),
        invalidSharedResource(-1003, "CL_INVALID_D3D10_RESOURCE_NV",
                              "clCreateFromD3D10Texture2DNV clCreateFromD3D10BufferNV clCreateFromD3D10Texture3DNV "
                              "clGetMemObjectInfo clGetImageInfo"),
        sharedAlreadyAcquired(-1004, "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR", "clEnqueueAcquireD3D10ObjectsKHR"),
        sharedAlreadyAcquired(-1004, "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV", "clEnqueueAcquireD3D10ObjectsNV"),
        sharedNotAcquired(-1005, "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR", "clEnqueueReleaseD3D10ObjectsKHR clEnqueue*"),
        sharedNotAcquired(-1005, "CL_D3D10_RESOURCE_NOT_ACQUIRED_NV", "clEnqueueReleaseD3D10ObjectsNV clEnqueue*"),
        invalidSharedDevice(-1006, "CL_INVALID_D3D11_DEVICE_KHR"),
        invalidSharedDevice(-1006, "CL_INVALID_D3D11_DEVICE_NV"),
        invalidSharedResource(-1007, "CL_INVALID_D3D11_RESOURCE_KHR",
                              "clCreateFromD3D11Texture2DKHR clCreateFromD3D11BufferKHR clCreateFromD3D11Texture3DKHR "
                              "clGetMemObjectInfo clGetImageInfo"),
        invalidSharedResource(-1007, "CL_INVALID_D3D11_RESOURCE_NV",
                              "clCreateFromD3D11Texture2DNV clCreateFromD3D11BufferNV clCreateFromD3D11Texture3DNV "
                              "clGetMemObjectInfo clGetImageInfo"),
        sharedAlreadyAcquired(-1008, "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR", "clEnqueueAcquireD3D11ObjectsKHR"),
        sharedAlreadyAcquired(-1008, "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV", "clEnqueueAcquireD3D11ObjectsNV"),
        sharedNotAcquired(-1009, "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR", "clEnqueueReleaseD3D11ObjectsKHR clEnqueue*"),
        sharedNotAcquired(-1009, "CL_D3D11_RESOURCE_NOT_ACQUIRED_NV", "clEnqueueReleaseD3D11ObjectsNV clEnqueue*"),
        invalidSharedDevice(-1010, "CL_INVALID_DX9_MEDIA_ADAPTER_KHR"),
        invalidSharedDevice(-1010, "CL_INVALID_DX9_DEVICE_INTEL"),
        invalidSharedDevice(-1010, "CL_INVALID_D3D9_DEVICE_NV"),
        invalidSharedResource(-1011, "CL_INVALID_DX9_MEDIA_SURFACE_KHR",
                              "clCreateFromDX9MediaSurfaceKHR clGetMemObjectInfo clGetImageInfo"),
        invalidSharedResource(-1011, "CL_INVALID_DX9_RESOURCE_INTEL",
                              "clCreateFromDX9MediaSurfaceINTEL clGetMemObjectInfo clGetImageInfo"),
        invalidSharedResource(-1011, "CL_INVALID_D3D9_RESOURCE_NV",
                              "clCreateFromD3D9*NV clGetMemObjectInfo clGetImageInfo"),
        sharedAlreadyAcquired(-1012, "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR",
                              "clEnqueueAcquireDX9MediaSurfacesKHR"),
        sharedAlreadyAcquired(-1012, "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL", "clEnqueueAcquireDX9ObjectsINTEL"),
        sharedAlreadyAcquired(-1012, "CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV", "clEnqueueAcquireD3D9ObjectsNV"),
        sharedNotAcquired(-1013, "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR",
                          "clEnqueueReleaseDX9MediaSurfacesKHR clEnqueue*"),
        sharedNotAcquired(-1013, "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL", "clEnqueueReleaseDX9ObjectsINTEL clEnqueue*"),
        sharedNotAcquired(-1013, "CL_D3D9_RESOURCE_NOT_ACQUIRED_NV", "clEnqueueReleaseD3D9ObjectsNV clEnqueue*"),
        {-1057,
         "CL_DEVICE_PARTITION_FAILED_EXT",
         "clCreateSubDevicesEXT",
         Errors::tr("The device supports this kind of partition but could not be divided that way."),
         {{"", "", Errors::tr("The device cannot be split any further."),
           Errors::tr("Ask for fewer parts, or use the whole device.")}}},
        {-1058,
         "CL_INVALID_PARTITION_COUNT_EXT",
         "clCreateSubDevicesEXT",
         Errors::tr("The counts for the partition ask for more than the device has."),
         {{"", "", Errors::tr("The counts add up to too many compute units, or one is below 1."),
           Errors::tr("Keep each count at 1 or more and their sum within CL_DEVICE_MAX_COMPUTE_UNITS.")}}},
        {-1059,
         "CL_INVALID_PARTITION_NAME_EXT",
         "clCreateSubDevicesEXT",
         Errors::tr("The partition names a compute unit that does not exist."),
         {{"", "", Errors::tr("A number in the list of names is out of range."),
           Errors::tr("Number the units from 0, stay below CL_DEVICE_MAX_COMPUTE_UNITS, and end with "
                      "CL_PARTITION_BY_NAMES_LIST_END_EXT.")}}},
        {-1092,
         "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR",
         "clGetEventInfo",
         Errors::tr("As an event's status, it says that the command used an EGL image that OpenCL had not acquired."),
         {{"", "", Errors::tr("The image was never acquired, or was released too early."),
           Errors::tr("Put its use between clEnqueueAcquireEGLObjectsKHR and clEnqueueReleaseEGLObjectsKHR.")}}},
        {-1093,
         "CL_INVALID_EGL_OBJECT_KHR",
         "clCreateFromEGLImageKHR clEnqueueAcquireEGLObjectsKHR clEnqueueReleaseEGLObjectsKHR "
         "clCreateEventFromEGLSyncKHR",
         Errors::tr("The EGL image or fence is not valid, or the memory object was not made from an EGL image."),
         {{"", "", Errors::tr("Creating the EGL object failed, or an ordinary memory object was passed."),
           Errors::tr("Check eglGetError, and acquire only objects from clCreateFromEGLImageKHR.")}}},
        {-1094,
         "CL_INVALID_ACCELERATOR_INTEL",
         "clSetKernelArg clReleaseAcceleratorINTEL clRetainAcceleratorINTEL clGetAcceleratorInfoINTEL",
         Errors::tr("The accelerator object is not valid."),
         {{"", "", Errors::tr("Creating it failed unnoticed, or it has been released."),
           Errors::tr("Check the error from clCreateAcceleratorINTEL.")}}},
        {-1095,
         "CL_INVALID_ACCELERATOR_TYPE_INTEL",
         "clCreateAcceleratorINTEL clSetKernelArg",
         Errors::tr("The accelerator's type is unknown, or is not the one that the kernel needs."),
         {{"", "", Errors::tr("The wrong constant was given as the type."),
           Errors::tr("Use the kernel's type, such as CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL.")}}},
        {-1096,
         "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL",
         "clCreateAcceleratorINTEL",
         Errors::tr("The accelerator's descriptor is not valid."),
         {{"", "", Errors::tr("It is null, has the wrong size or holds values that do not go together."),
           Errors::tr("Fill in every field of the struct for this type, and pass its sizeof.")}}},
        {-1097,
         "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL",
         "clCreateAcceleratorINTEL",
         Errors::tr("No device in the context has this type of accelerator."),
         {{"", "", Errors::tr("The GPU or its driver lacks the feature."),
           Errors::tr("Look for the extension, such as cl_intel_motion_estimation, in CL_DEVICE_EXTENSIONS.")}}},
        invalidSharedDevice(-1098, "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL"),
        invalidSharedResource(-1099, "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL",
                              "clCreateFromVA_APIMediaSurfaceINTEL clGetMemObjectInfo clGetImageInfo"),
        sharedAlreadyAcquired(-1100, "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL",
                              "clEnqueueAcquireVA_APIMediaSurfacesINTEL"),
        sharedNotAcquired(-1101, "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL",
                          "clEnqueueReleaseVA_APIMediaSurfacesINTEL clEnqueue*"),
        {-1106,
         "CL_PIPE_FULL_INTEL",
         "clWritePipeIntelFPGA",
         Errors::tr("The pipe from the host to the FPGA has no room for another packet."),
         {{"", "", Errors::tr("The kernel is not reading, or reads more slowly than the host writes."),
           Errors::tr("Check that the kernel is running, and write again later.")}}},
        {-1107,
         "CL_PIPE_EMPTY_INTEL",
         "clReadPipeIntelFPGA",
         Errors::tr("The pipe from the FPGA to the host has no packet waiting."),
         {{"", "", Errors::tr("The kernel has not written the next packet yet."),
           Errors::tr("Check that the kernel is running, and read again later.")}}},
        {-1108,
         "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM",
         "clGetEventInfo",
         Errors::tr("As an event's status, it says that the kernel stopped itself and reported a failure."),
         {{"", "", Errors::tr("A work-item called arm_terminate_kernel with ARM_TERMINATION_FAILURE."),
           Errors::tr("Find that call in the kernel and see which condition led to it.")}}},
        {-1121,
         "CL_CONTEXT_TERMINATED_KHR",
         "clEnqueue* clCreate* clTerminateContextKHR clGetEventInfo",
         Errors::tr("The context has been terminated and takes no more work."),
         {{"", "", Errors::tr("Some part of the program called clTerminateContextKHR on it."),
           Errors::tr("Release its objects and create a new context.")}}},
        reservedByImagination(-1122, "CL_ERROR_RESERVED0_IMG"),
        reservedByImagination(-1123, "CL_ERROR_RESERVED1_IMG"),
        reservedByImagination(-1124, "CL_ERROR_RESERVED2_IMG"),
        reservedByImagination(-1125, "CL_ERROR_RESERVED3_IMG"),
        {-1126,
         "CL_CANCELLED_IMG",
         "clGetEventInfo",
         Errors::tr("As an event's status, it says that the command was cancelled before it ran."),
         {{"", "", Errors::tr("clCancelCommandsIMG cancelled it, or a command that it was waiting for."),
           Errors::tr("Enqueue it again if you still need the result.")}}},
        {-1127,
         "CL_PAGE_FAULT_IMG",
         "clGetEventInfo",
         Errors::tr("As an event's status, it says that the GPU had a page fault while the command ran."),
         {{"", "", Errors::tr("This kernel, or one running beside it, probably went outside a buffer."),
           Errors::tr("Run the kernels one at a time with “clwb run --check”, and guard their indices.")}}},
        {-1128,
         "CL_SAFETY_FAULT_IMG",
         "clGetEventInfo",
         Errors::tr("As an event's status, it says that work-group protection detected an error."),
         {{"", "", Errors::tr("The check enabled by CL_CONTEXT_WORKGROUP_PROTECTION_IMG failed while the command ran."),
           Errors::tr("Discard the results and run it again. Tell the device's vendor if it keeps happening.")}}},
        {-1129,
         "CL_GENERAL_FAULT_IMG",
         "clGetEventInfo",
         Errors::tr("As an event's status, it says that the GPU had a fault while the command ran."),
         {{"", "", Errors::tr("The driver gives no further detail."),
           Errors::tr("Discard the results, read the system log, and run the kernel with “clwb run --check”.")}}},
        {-1130,
         "CL_ECC_UNRECOVERED_IMG",
         "clGetEventInfo",
         Errors::tr("As an event's status, it says that a memory error could not be corrected."),
         {{"", "", Errors::tr("The device's memory was corrupted beyond what ECC can repair."),
           Errors::tr("Upload the data and run the command again. Have the hardware checked if it keeps happening.")}}},
        {-1138,
         "CL_INVALID_COMMAND_BUFFER_KHR",
         "clEnqueueCommandBufferKHR clFinalizeCommandBufferKHR clCommand*KHR clReleaseCommandBufferKHR "
         "clRetainCommandBufferKHR clGetCommandBufferInfoKHR clUpdateMutableCommandsKHR clRemapCommandBufferKHR",
         Errors::tr("The command buffer is not valid."),
         {{"", "", Errors::tr("Creating it failed unnoticed, or it has been released."),
           Errors::tr("Check the error from clCreateCommandBufferKHR.")}}},
        {-1139,
         "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR",
         "clCommandNDRangeKernelKHR clCommand*KHR",
         Errors::tr("The list of sync points to wait for is not valid."),
         {{"", "", Errors::tr("The count and the list disagree, or a sync point comes from another command buffer."),
           Errors::tr("Pass 0 and NULL, or sync points of commands recorded earlier in this buffer.")}}},
        {-1140,
         "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR",
         "clCreateCommandBufferKHR clEnqueueCommandBufferKHR",
         Errors::tr("The queue cannot be used with this command buffer."),
         {{"", "",
           Errors::tr("The queue lacks a property that command buffers need, or has one that they do not support."),
           Errors::tr("Give it CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR and no others, and record and "
                      "run on the same queue.")}}},
        {-1141,
         "CL_INVALID_MUTABLE_COMMAND_KHR",
         "clUpdateMutableCommandsKHR clGetMutableCommandInfoKHR",
         Errors::tr("The handle is not that of a mutable command in this command buffer."),
         {{"", "", Errors::tr("It was never set, or comes from another command buffer."),
           Errors::tr("Use the handle that clCommandNDRangeKernelKHR gave when the command was recorded.")}}},
        {-1142,
         "CL_INVALID_SEMAPHORE_KHR",
         "clEnqueueWaitSemaphoresKHR clEnqueueSignalSemaphoresKHR clGetSemaphoreInfoKHR clGetSemaphoreHandleForTypeKHR "
         "clReleaseSemaphoreKHR clRetainSemaphoreKHR clReImportSemaphoreSyncFdKHR",
         Errors::tr("The semaphore is not valid."),
         {{"", "", Errors::tr("Creating it failed unnoticed, or it has been released."),
           Errors::tr("Check the error from clCreateSemaphoreWithPropertiesKHR.")}}},
        {-9999,
         "NVIDIA_ERROR_9999",
         "clFinish clWaitForEvents clEnqueueReadBuffer clEnqueueNDRangeKernel clEnqueue* clCreateContext",
         Errors::tr("This code has no official name; NVIDIA's driver gives it for various failures, mostly after a "
                    "kernel has crashed."),
         {{"launch-out-of-bounds", "clFinish clWaitForEvents clEnqueueReadBuffer",
           Errors::tr("An earlier kernel read or wrote outside a buffer. The error surfaces on a later call, and the "
                      "context is often unusable afterwards."),
           Errors::tr("Check every index against the length, and that buffer sizes are in bytes, not elements. Run the "
                      "kernel with “clwb run --check” to find the line, then start again with a new context.")},
          {"launch-vendor-9999", "clFinish clWaitForEvents clEnqueueReadBuffer clEnqueueNDRangeKernel clCreateContext",
           Errors::tr("After a launch, suspect some other bad memory access, such as a misaligned pointer. The code "
                      "also appears when a context that shares with OpenGL cannot be created."),
           Errors::tr("After a launch, run the kernel with “clwb run --check”. For a context, try without the OpenGL "
                      "properties, and check that OpenGL runs on the NVIDIA GPU.")}}},
        // These two really are positive.
        sharedNotAcquired(0x40D4, "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG",
                          "clEnqueueReleaseGrallocObjectsIMG clEnqueue*"),
        {0x40D5,
         "CL_INVALID_GRALLOC_OBJECT_IMG",
         "clEnqueueAcquireGrallocObjectsIMG clEnqueueReleaseGrallocObjectsIMG",
         Errors::tr("The memory object was not made from a gralloc buffer."),
         {{"", "", Errors::tr("An ordinary buffer or image is in the list."),
           Errors::tr("Pass only objects created with CL_MEM_USE_GRALLOC_PTR_IMG.")}}},
    };
    return table;
}

} // namespace clwb
