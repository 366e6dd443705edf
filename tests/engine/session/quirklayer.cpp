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
//   low-kernel-limit          it states 256 work-items for a kernel, and runs 1024, as NVIDIA's does
//   low-device-limit          it states 256 for the device, and runs a required size of 1024, as AMD's does
//   short-times, zero-times   groups of 64 seem to take 200 ns, or none
//   slowing                   from the fifth size of group on, every kernel seems to take 10 ms longer
//   noisy-log                 every build log has a warning that means nothing
//   arm-printf                a context needs a callback for printf, as Mali's does
#include <CL/cl_layer.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>
#include <string_view>

namespace {

constexpr size_t smallGroup = 64;
constexpr size_t shortSide = 32;
constexpr size_t statedGroup = 256;
constexpr size_t trueGroup = 1024;

cl_icd_dispatch pocl;
cl_icd_dispatch quirky;
size_t lastGroup = 0;
void (*printCallback)(const char *, unsigned, size_t, void *) = nullptr;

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
    if (name == CL_PROFILING_COMMAND_END &&
        (hasQuirk("short-times") || hasQuirk("zero-times") || hasQuirk("slowing"))) {
        cl_ulong start = 0;
        pocl.clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr);
        static std::set<size_t> groups;
        groups.insert(lastGroup);
        if (hasQuirk("slowing"))
            ns += groups.size() > 4 ? secondNs / 100 : 0;
        else if (lastGroup == smallGroup)
            ns = start + (hasQuirk("short-times") ? 200 : 0);
    }
    return hasQuirk("refused-times") ? CL_PROFILING_INFO_NOT_AVAILABLE : result;
}

cl_int answerWith(std::string_view text, void *value, size_t *sizeOut)
{
    if (sizeOut)
        *sizeOut = text.size() + 1;
    if (value)
        *std::ranges::copy(text, static_cast<char *>(value)).out = '\0';
    return CL_SUCCESS;
}

cl_context newContext(const cl_context_properties *properties, cl_uint count, const cl_device_id *devices,
                      void(CL_CALLBACK *notify)(const char *, const void *, size_t, void *), void *data, cl_int *error)
{
    for (const cl_context_properties *property = properties; property && *property != 0; property += 2) {
        if (*property == CL_PRINTF_CALLBACK_ARM)
            // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how OpenCL passes it
            printCallback = reinterpret_cast<decltype(printCallback)>(property[1]);
    }
    return pocl.clCreateContext(hasQuirk("arm-printf") ? nullptr : properties, count, devices, notify, data, error);
}

cl_int deviceFact(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *sizeOut)
{
    if (hasQuirk("arm-printf") && name == CL_DEVICE_EXTENSIONS)
        return answerWith("cl_arm_printf", value, sizeOut);
    const cl_int result = pocl.clGetDeviceInfo(device, name, size, value, sizeOut);
    if (result != CL_SUCCESS || !value)
        return result;
    if (hasQuirk("small-groups") && name == CL_DEVICE_TYPE)
        *static_cast<cl_device_type *>(value) = CL_DEVICE_TYPE_GPU;
    if (hasQuirk("small-groups") && name == CL_DEVICE_MAX_WORK_ITEM_SIZES)
        std::fill_n(static_cast<size_t *>(value), 3, shortSide);
    if (hasQuirk("low-device-limit") && name == CL_DEVICE_MAX_WORK_GROUP_SIZE)
        *static_cast<size_t *>(value) = statedGroup;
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
    if (hasQuirk("low-kernel-limit") && name == CL_KERNEL_WORK_GROUP_SIZE && value)
        *static_cast<size_t *>(value) = statedGroup;
    return result;
}

cl_int launchRange(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                   const size_t *global, const size_t *local, cl_uint count, const cl_event *list, cl_event *event)
{
    if (hasQuirk("small-groups") && local && local[0] > shortSide)
        return local[0] > smallGroup ? CL_INVALID_WORK_GROUP_SIZE : CL_INVALID_WORK_ITEM_SIZE;
    if (printCallback)
        printCallback("through the callback", 20, 1, nullptr);
    lastGroup = local ? std::accumulate(local, local + dimensions, size_t{1}, std::multiplies()) : 0;
    if (hasQuirk("low-kernel-limit") && lastGroup > trueGroup)
        return CL_OUT_OF_RESOURCES;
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
    if (hasQuirk("noisy-log") && name == CL_PROGRAM_BUILD_LOG)
        return answerWith("(): Warning: Function k is a kernel, so overriding noinline attribute. The function may be "
                          "inlined when called.\n",
                          value, sizeOut);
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
    quirky.clCreateContext = newContext;
    quirky.clGetProgramBuildInfo = buildFact;
    *countOut = sizeof quirky / sizeof(void *);
    *tableOut = &quirky;
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
