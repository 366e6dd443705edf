// SPDX-License-Identifier: GPL-3.0-or-later
// Makes PoCL behave as other drivers may. QUIRK names the way:
//   no-times, refused-times   events give zeros, or an error
//   backward-times            commands end before they start
//   other-clock, late-queueing   the time of queueing is by another clock, or after the start
//   small-groups              it is a GPU whose kernels take 64 work-items, and 32 in a row
//   unwritable-images         no image can be written
//   no-log                    the build log is refused
//   big-endian                it says so
//   no-offsets                a launch with an offset fails
#include <CL/cl_layer.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace {

constexpr size_t smallGroup = 64;
constexpr size_t shortSide = 32;

cl_icd_dispatch pocl;
cl_icd_dispatch quirky;

bool hasQuirk(std::string_view name)
{
    const char *quirk = std::getenv("QUIRK");
    return quirk && name == quirk;
}

cl_int eventTime(cl_event event, cl_profiling_info name, size_t size, void *value, size_t *sizeOut)
{
    const cl_int result = pocl.clGetEventProfilingInfo(event, name, size, value, sizeOut);
    constexpr cl_ulong secondNs = 1'000'000'000;
    cl_ulong &ns = *static_cast<cl_ulong *>(value);
    if (hasQuirk("no-times"))
        ns = 0;
    if (hasQuirk("backward-times") && name == CL_PROFILING_COMMAND_START)
        ns += 100 * secondNs;
    if (hasQuirk("other-clock") && name < CL_PROFILING_COMMAND_START)
        ns /= 2;
    if (hasQuirk("late-queueing") && name < CL_PROFILING_COMMAND_START)
        ns += secondNs;
    return hasQuirk("refused-times") ? CL_PROFILING_INFO_NOT_AVAILABLE : result;
}

cl_int deviceFact(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *sizeOut)
{
    const cl_int result = pocl.clGetDeviceInfo(device, name, size, value, sizeOut);
    if (result != CL_SUCCESS || !value)
        return result;
    if (hasQuirk("small-groups") && name == CL_DEVICE_TYPE)
        *static_cast<cl_device_type *>(value) = CL_DEVICE_TYPE_GPU;
    if (hasQuirk("small-groups") && name == CL_DEVICE_MAX_WORK_ITEM_SIZES)
        std::fill_n(static_cast<size_t *>(value), 3, shortSide);
    if (hasQuirk("big-endian") && name == CL_DEVICE_ENDIAN_LITTLE)
        *static_cast<cl_bool *>(value) = CL_FALSE;
    return result;
}

cl_int groupFact(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name, size_t size, void *value,
                 size_t *sizeOut)
{
    const cl_int result = pocl.clGetKernelWorkGroupInfo(kernel, device, name, size, value, sizeOut);
    if (hasQuirk("small-groups") && name == CL_KERNEL_WORK_GROUP_SIZE && value)
        *static_cast<size_t *>(value) = smallGroup;
    return result;
}

cl_int launchRange(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                   const size_t *global, const size_t *local, cl_uint count, const cl_event *list, cl_event *event)
{
    if (hasQuirk("small-groups") && local && local[0] > shortSide)
        return local[0] > smallGroup ? CL_INVALID_WORK_GROUP_SIZE : CL_INVALID_WORK_ITEM_SIZE;
    if (hasQuirk("no-offsets") && offset && offset[0] > 0)
        return CL_OUT_OF_RESOURCES;
    return pocl.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, list, event);
}

cl_mem newImage(cl_context context, cl_mem_flags flags, const cl_image_format *format, const cl_image_desc *shape,
                void *pixels, cl_int *error)
{
    if (!hasQuirk("unwritable-images") || (flags & CL_MEM_READ_ONLY) != 0)
        return pocl.clCreateImage(context, flags, format, shape, pixels, error);
    *error = CL_IMAGE_FORMAT_NOT_SUPPORTED;
    return nullptr;
}

cl_int buildFact(cl_program program, cl_device_id device, cl_program_build_info name, size_t size, void *value,
                 size_t *sizeOut)
{
    return hasQuirk("no-log") && name == CL_PROGRAM_BUILD_LOG
               ? CL_INVALID_VALUE
               : pocl.clGetProgramBuildInfo(program, device, name, size, value, sizeOut);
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
    quirky = pocl = *target;
    quirky.clGetEventProfilingInfo = eventTime;
    quirky.clGetDeviceInfo = deviceFact;
    quirky.clGetKernelWorkGroupInfo = groupFact;
    quirky.clEnqueueNDRangeKernel = launchRange;
    quirky.clCreateImage = newImage;
    quirky.clGetProgramBuildInfo = buildFact;
    *countOut = sizeof quirky / sizeof(void *);
    *tableOut = &quirky;
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
