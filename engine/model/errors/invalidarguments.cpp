// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/errors/errortable.h"

#include <QtGlobal>

namespace clwb {

std::span<const ErrorCode> invalidArgumentErrors()
{
    static const ErrorCode table[] = {
        {-50,
         "CL_INVALID_ARG_VALUE",
         "clSetKernelArg clSetKernelArgSVMPointer",
         Errors::tr("The value does not suit this kernel argument."),
         {{"arg-local-misuse", "clSetKernelArg",
           Errors::tr("A value was given for a __local argument, which takes only a size."),
           Errors::tr("Pass the number of bytes to reserve, and NULL as the value.")},
          {"", "clSetKernelArg", Errors::tr("NULL was given for an argument that is passed by value."),
           Errors::tr("Pass the address of a variable of the argument's type.")},
          {"", "clSetKernelArg",
           Errors::tr("A read_only image argument was given a CL_MEM_WRITE_ONLY image, or a write_only one a "
                      "CL_MEM_READ_ONLY image."),
           Errors::tr("Create the image with flags that allow what the kernel does with it.")}}},
        {-51,
         "CL_INVALID_ARG_SIZE",
         "clSetKernelArg",
         Errors::tr("The size does not match the type of this kernel argument."),
         {{"arg-bad-size", "clSetKernelArg",
           Errors::tr("The host type has a different size, such as size_t for int or double for float. For a buffer, "
                      "its length may have been given instead of the size of its handle."),
           Errors::tr("Use cl_int, cl_float and the other cl_ types, and sizeof(cl_mem) for a buffer. A float3 takes "
                      "16 bytes.")},
          {"arg-local-misuse", "clSetKernelArg", Errors::tr("A __local argument was given a size of 0."),
           Errors::tr("Pass the number of bytes that one work-group needs, and NULL as the value.")},
          {"", "clSetKernelArg",
           Errors::tr("The arguments are set in the wrong order, or a struct is padded differently on the host and on "
                      "the device."),
           Errors::tr("Check the indices against the kernel's parameters. Build shared structs from cl_ types, largest "
                      "first.")}}},
        {-52,
         "CL_INVALID_KERNEL_ARGS",
         "clEnqueueNDRangeKernel clEnqueueTask clGetKernelSuggestedLocalWorkSizeKHR clCommandNDRangeKernelKHR",
         Errors::tr("The kernel has an argument that was never set."),
         {{"arg-not-set", "clEnqueueNDRangeKernel clEnqueueTask",
           Errors::tr("An index was skipped, or clSetKernelArg failed and its error was ignored."),
           Errors::tr("Set every index below CL_KERNEL_NUM_ARGS, including __local arguments, and check each result.")},
          {"", "clEnqueueNDRangeKernel clEnqueueTask",
           Errors::tr("The arguments were set on another kernel object. Each clCreateKernel makes a new one with "
                      "nothing set."),
           Errors::tr("Create the kernel once, and set and launch that same object.")}}},
        {-53,
         "CL_INVALID_WORK_DIMENSION",
         "clEnqueueNDRangeKernel clGetKernelSuggestedLocalWorkSizeKHR clCommandNDRangeKernelKHR",
         Errors::tr("The number of dimensions is not one that the device supports."),
         {{"launch-bad-range", "clEnqueueNDRangeKernel",
           Errors::tr("work_dim is 0 or above 3. The number of work-items may have been passed in its place."),
           Errors::tr("Pass 1, 2 or 3, and put the sizes in an array of that many size_t values.")}}},
        {-54,
         "CL_INVALID_WORK_GROUP_SIZE",
         "clEnqueueNDRangeKernel clEnqueueTask clCommandNDRangeKernelKHR",
         Errors::tr("The local size does not suit the global size, the kernel or the device."),
         {{"launch-uneven-groups", "clEnqueueNDRangeKernel",
           Errors::tr("The global size is not a multiple of the local size in some dimension. Uneven groups are "
                      "optional even in OpenCL 3.0."),
           Errors::tr("Round the global size up and make the kernel skip the extra work-items, or pass NULL as the "
                      "local size.")},
          {"launch-group-too-big", "clEnqueueNDRangeKernel",
           Errors::tr("The local sizes multiplied together exceed the limit for this kernel on this device. A group of "
                      "32 by 32 has 1024 work-items."),
           Errors::tr(
               "Keep the product within CL_KERNEL_WORK_GROUP_SIZE, which can be lower than the device's own maximum.")},
          {"launch-required-size", "clEnqueueNDRangeKernel clEnqueueTask",
           Errors::tr("The kernel declares reqd_work_group_size and was launched with another size. Some drivers also "
                      "refuse NULL for such a kernel."),
           Errors::tr("Pass exactly the size in CL_KERNEL_COMPILE_WORK_GROUP_SIZE.")},
          {"", "clEnqueueNDRangeKernel",
           Errors::tr("A local size is 0 or garbage, because the array is shorter than work_dim or holds int instead "
                      "of size_t."),
           Errors::tr("Pass an array of size_t with a value of at least 1 for each dimension.")}}},
        {-55,
         "CL_INVALID_WORK_ITEM_SIZE",
         "clEnqueueNDRangeKernel clCommandNDRangeKernelKHR",
         Errors::tr("One dimension of the work-group is larger than the device allows."),
         {{"launch-group-too-big", "clEnqueueNDRangeKernel",
           Errors::tr("A local size exceeds the limit for its dimension. The third limit is often much lower than the "
                      "first two."),
           Errors::tr("Keep each dimension within CL_DEVICE_MAX_WORK_ITEM_SIZES, and their product within "
                      "CL_KERNEL_WORK_GROUP_SIZE.")}}},
        {-56,
         "CL_INVALID_GLOBAL_OFFSET",
         "clEnqueueNDRangeKernel clGetKernelSuggestedLocalWorkSizeKHR clCommandNDRangeKernelKHR",
         Errors::tr("The global offset cannot be used."),
         {{"", "",
           Errors::tr("The offset plus the global size overflows the device's size_t, often because the offset was "
                      "negative. OpenCL 1.0 allows no offset at all."),
           Errors::tr("Pass NULL, or an array of size_t with an offset of 0 or more for each dimension.")}}},
        {-57,
         "CL_INVALID_EVENT_WAIT_LIST",
         "clEnqueueNDRangeKernel clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueue*",
         Errors::tr("The list of events to wait for is not valid."),
         {{"wait-list-invalid",
           "clEnqueueNDRangeKernel clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer clEnqueueFillBuffer "
           "clEnqueueMapBuffer clEnqueueMarkerWithWaitList clEnqueueBarrierWithWaitList",
           Errors::tr(
               "The count and the list disagree: a count above 0 with a null list, or a list with a count of 0."),
           Errors::tr("Pass 0 and NULL to wait for nothing; otherwise pass real events and their number.")},
          {"", "",
           Errors::tr("An event in the list has been released, or was never set because the call that should have made "
                      "it failed."),
           Errors::tr("Check every enqueue, and release an event only after its last use in a list.")}}},
        {-58,
         "CL_INVALID_EVENT",
         "clWaitForEvents clGetEventProfilingInfo clReleaseEvent clGetEventInfo clSetEventCallback "
         "clSetUserEventStatus clRetainEvent",
         Errors::tr("The event is not valid."),
         {{"", "",
           Errors::tr("The event was never set, because the enqueue failed or was given NULL as its last argument."),
           Errors::tr("Pass the address of the cl_event to the enqueue, and check the result before using the event.")},
          {"", "", Errors::tr("The event has been released."),
           Errors::tr("Read its status and times first, then release it once.")},
          {"", "clSetUserEventStatus", Errors::tr("The event is not a user event."),
           Errors::tr("Set the status only of events from clCreateUserEvent.")}}},
        {-59,
         "CL_INVALID_OPERATION",
         "clBuildProgram clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueMapBuffer clCreateImage clCreateSampler "
         "clCreateProgramWithIL clEnqueueSVM* clCreateContext cl*",
         Errors::tr("The call is not allowed in this state, or needs a feature that the device lacks."),
         {{"",
           "clCreateImage clCreateSampler clCreateProgramWithIL clCreatePipe clSetKernelArgSVMPointer clEnqueueSVMMap "
           "clEnqueueNativeKernel",
           Errors::tr("The device lacks an optional feature, such as images, shared virtual memory, pipes or SPIR-V. "
                      "OpenCL 3.0 guarantees none of these."),
           Errors::tr("Query the feature first, for example with CL_DEVICE_IMAGE_SUPPORT, CL_DEVICE_SVM_CAPABILITIES "
                      "or CL_DEVICE_IL_VERSION.")},
          {"", "clBuildProgram clCompileProgram",
           Errors::tr("The program still has kernel objects, or an earlier build of it is still running."),
           Errors::tr("Release its kernels and wait for that build, or create a new program.")},
          {"",
           "clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueMapBuffer clEnqueueReadImage clEnqueueWriteImage "
           "clEnqueueMapImage",
           Errors::tr("The object was created with a flag that forbids this access from the host, such as "
                      "CL_MEM_HOST_NO_ACCESS."),
           Errors::tr("Create it without that flag, or copy through another buffer.")},
          {"", "clCreateContext clCreateContextFromType",
           Errors::tr("The properties ask to share with a graphics context that this device cannot share with, or with "
                      "two graphics APIs at once."),
           Errors::tr("Name one graphics API, and choose the device that does the drawing.")}}},
        {-60,
         "CL_INVALID_GL_OBJECT",
         "clCreateFromGLBuffer clCreateFromGLTexture clCreateFromGLRenderbuffer clEnqueueAcquireGLObjects "
         "clEnqueueReleaseGLObjects clGetGLObjectInfo clGetGLTextureInfo clCreateEventFromGLsyncKHR",
         Errors::tr("The OpenGL object does not exist, has no storage or is of the wrong kind."),
         {{"", "clCreateFromGLBuffer clCreateFromGLTexture clCreateFromGLRenderbuffer",
           Errors::tr("The object has no storage yet, or the texture is incomplete because its filter expects mipmaps "
                      "that it lacks."),
           Errors::tr("Call glBufferData, glTexImage2D or glRenderbufferStorage first. Set a texture's "
                      "GL_TEXTURE_MIN_FILTER to GL_NEAREST or GL_LINEAR.")},
          {"", "clEnqueueAcquireGLObjects clEnqueueReleaseGLObjects clGetGLObjectInfo clGetGLTextureInfo",
           Errors::tr("The memory object is an ordinary one that was not made from an OpenGL object."),
           Errors::tr(
               "Pass only objects from clCreateFromGLBuffer, clCreateFromGLTexture or clCreateFromGLRenderbuffer.")}}},
        {-61,
         "CL_INVALID_BUFFER_SIZE",
         "clCreateBuffer clCreateSubBuffer clCreateBufferWithProperties",
         Errors::tr("The buffer's size is 0 or more than the device allows for one buffer."),
         {{"buffer-bad-size", "clCreateBuffer clCreateSubBuffer clCreateBufferWithProperties",
           Errors::tr("The size is 0 or above CL_DEVICE_MAX_MEM_ALLOC_SIZE. That limit is often only a quarter of the "
                      "device's memory."),
           Errors::tr("Create no buffer for empty data, and split large data over several buffers.")},
          {"", "", Errors::tr("The size was worked out in int and overflowed, or came from a negative number."),
           Errors::tr("Work it out in size_t, and print it before the call.")}}},
        {-62,
         "CL_INVALID_MIP_LEVEL",
         "clCreateFromGLTexture clCreateFromGLTexture2D clCreateFromGLTexture3D clEnqueue*Image "
         "clEnqueueCopyImageToBuffer",
         Errors::tr("The image has no such mipmap level, or the driver cannot share it."),
         {{"", "",
           Errors::tr(
               "The level is outside the image's range, or the driver shares only level 0 of an OpenGL texture."),
           Errors::tr("Use level 0, or check the number of levels and that the device has cl_khr_mipmap_image.")}}},
        {-63,
         "CL_INVALID_GLOBAL_WORK_SIZE",
         "clEnqueueNDRangeKernel clGetKernelSuggestedLocalWorkSizeKHR clCommandNDRangeKernelKHR",
         Errors::tr("The global size is missing, 0 or too large for the device."),
         {{"launch-bad-range", "clEnqueueNDRangeKernel",
           Errors::tr("A global size is 0, from empty input or a division that rounded down. Devices older than OpenCL "
                      "2.1 refuse this, while newer ones should do nothing."),
           Errors::tr("Skip the launch when there is no work, and round divisions up.")},
          {"", "clEnqueueNDRangeKernel",
           Errors::tr("A size is huge, because it was negative or the array holds int instead of size_t."),
           Errors::tr("Pass an array of size_t with one value for each dimension.")}}},
        {-64,
         "CL_INVALID_PROPERTY",
         "clCreateContext clCreateContextFromType clCreateBufferWithProperties clCreateImageWithProperties "
         "clCreateSemaphoreWithPropertiesKHR clCreateCommandBufferKHR",
         Errors::tr("The list of properties has a name or a value that the driver does not accept."),
         {{"context-bad-property", "clCreateContext clCreateContextFromType",
           Errors::tr("The list has an unknown or repeated name, or lacks its closing 0."),
           Errors::tr("Write pairs of name and value, each name once, and end with 0.")},
          {"", "", Errors::tr("A property belongs to an extension that this driver lacks, such as OpenGL sharing."),
           Errors::tr("Look for the extension in CL_DEVICE_EXTENSIONS before using its properties.")}}},
        {-65,
         "CL_INVALID_IMAGE_DESCRIPTOR",
         "clCreateImage clCreateImageWithProperties clGetImageRequirementsInfoEXT",
         Errors::tr("The image description is missing or inconsistent."),
         {{"", "",
           Errors::tr(
               "Some fields of cl_image_desc were left uninitialised, or a pitch was given without a host pointer."),
           Errors::tr("Zero the whole struct, then set image_type and the sizes that this type needs.")}}},
        {-66,
         "CL_INVALID_COMPILER_OPTIONS",
         "clCompileProgram",
         Errors::tr("The compiler does not accept the options."),
         {{"", "", Errors::tr("An option is misspelt, belongs to another vendor or is meant for the linker."),
           Errors::tr("Remove the option that the build log names. Pass linker options to clLinkProgram.")}}},
        {-67,
         "CL_INVALID_LINKER_OPTIONS",
         "clLinkProgram",
         Errors::tr("The linker does not accept the options."),
         {{"", "",
           Errors::tr("Compiler options such as -D or -I were passed to the linker, or -enable-link-options without "
                      "-create-library."),
           Errors::tr("Give compiler options to clCompileProgram, and try linking with none.")}}},
        {-68,
         "CL_INVALID_DEVICE_PARTITION_COUNT",
         "clCreateSubDevices",
         Errors::tr("The counts for the partition ask for more than the device has."),
         {{"", "",
           Errors::tr("There are too many sub-devices or too many compute units in all, or a count is negative."),
           Errors::tr("Stay within CL_DEVICE_PARTITION_MAX_SUB_DEVICES and CL_DEVICE_MAX_COMPUTE_UNITS.")}}},
        {-69,
         "CL_INVALID_PIPE_SIZE",
         "clCreatePipe",
         Errors::tr("The pipe's packet size or number of packets is not allowed."),
         {{"", "", Errors::tr("One of them is 0, or a packet is larger than the device allows."),
           Errors::tr("Make both at least 1, and keep the packet within CL_DEVICE_PIPE_MAX_PACKET_SIZE.")}}},
        {-70,
         "CL_INVALID_DEVICE_QUEUE",
         "clSetKernelArg",
         Errors::tr("A queue_t argument was not given a valid device-side queue."),
         {{"", "", Errors::tr("An ordinary host queue was passed, or creating the device-side queue failed."),
           Errors::tr("Create it with CL_QUEUE_ON_DEVICE and CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, and check the "
                      "result.")}}},
        {-71,
         "CL_INVALID_SPEC_ID",
         "clSetProgramSpecializationConstant",
         Errors::tr("The SPIR-V module has no specialisation constant with that id."),
         {{"", "", Errors::tr("The id does not match any SpecId in the module."),
           Errors::tr("List the SpecId decorations with spirv-dis, and use one of those numbers.")}}},
        {-72,
         "CL_MAX_SIZE_RESTRICTION_EXCEEDED",
         "clSetKernelArg",
         Errors::tr("A buffer or a __local argument is larger than the kernel declares that it can be."),
         {{"", "",
           Errors::tr("The kernel limits the argument's size, for example with SPIR-V's MaxByteOffset decoration."),
           Errors::tr("Pass a smaller buffer or size, or rebuild the module with a higher limit.")}}},
    };
    return table;
}

} // namespace clwb
