// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/facts.h"

#include "engine/layer/system.h"

#include <array>
#include <bit>
#include <cstdlib>
#include <filesystem>

namespace clwb::layer {
namespace {

/// A hash of all the data, or of `pieces` of `pieceBytes` spread from its first byte to its last. Never 0.
Word fingerprint(std::string_view data, size_t pieces, size_t pieceBytes)
{
    constexpr std::hash<std::string_view> hash;
    if (data.size() <= pieces * pieceBytes)
        return hash(data) | 1;
    Word sum = data.size();
    for (size_t piece = 0; piece < pieces; ++piece)
        sum = 31 * sum + hash(data.substr((data.size() - pieceBytes) * piece / (pieces - 1), pieceBytes));
    return sum | 1;
}

Word thoroughFingerprint(std::string_view data)
{
    return fingerprint(data, 1024, 1024);
}

} // namespace

void describeProcess()
{
    std::string variables;
    for (const char *name : {"OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH", "OCL_ICD_FILENAMES"}) {
        if (const std::string value = variable(name); !value.empty())
            variables.append(variables.empty() ? "" : " ").append(name).append("=").append(value);
    }
    note(EntryKind::Process, 0, {wordOf(processId()), wordOf(state().forkedFrom)},
         executablePath() + '\0' + state().loader + '\0' + variables);

    // Devices are not listed: drivers start them up then, and the program may never want them.
    std::array<cl_platform_id, 64> platforms{};
    cl_uint count = 0;
    next.clGetPlatformIDs(platforms.size(), platforms.data(), &count);
    for (cl_platform_id platform : std::span(platforms).first(std::min<size_t>(count, platforms.size()))) {
        // Where there is a loader, every handle begins with its driver's table of functions.
        const bool isIcd = !textOf(next.clGetPlatformInfo, platform, CL_PLATFORM_ICD_SUFFIX_KHR).empty();
        const cl_icd_dispatch *table = isIcd ? *reinterpret_cast<const cl_icd_dispatch *const *>(platform) : &next;
        note(EntryKind::Platform, 0, {},
             textOf(next.clGetPlatformInfo, platform, CL_PLATFORM_NAME) + '\0' +
                 textOf(next.clGetPlatformInfo, platform, CL_PLATFORM_VERSION) + '\0' +
                 libraryAt(reinterpret_cast<const void *>(table->clGetPlatformInfo)));
    }
}

void describeDevice(cl_device_id device)
{
    if (!locked([&](State &known) { return known.describedDevices.insert(device).second; }))
        return;
    const auto get = next.clGetDeviceInfo;
    std::vector<size_t> sides = listOf<size_t>(get, device, CL_DEVICE_MAX_WORK_ITEM_SIZES);
    sides.resize(3);
    const std::string version = textOf(get, device, CL_DEVICE_VERSION);
    const bool uneven =
        version.starts_with("OpenCL 2.") ||
        (version >= "OpenCL 3" && infoOf<cl_bool>(get, device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) != 0);
    note(EntryKind::Device, 0,
         {wordOf(device), infoOf<cl_device_type>(get, device, CL_DEVICE_TYPE),
          infoOf<cl_uint>(get, device, CL_DEVICE_MAX_COMPUTE_UNITS),
          infoOf<size_t>(get, device, CL_DEVICE_MAX_WORK_GROUP_SIZE), sides[0], sides[1], sides[2],
          infoOf<cl_ulong>(get, device, CL_DEVICE_LOCAL_MEM_SIZE),
          infoOf<cl_ulong>(get, device, CL_DEVICE_MAX_MEM_ALLOC_SIZE), wordOf(uneven)},
         textOf(get, device, CL_DEVICE_NAME) + '\0' + textOf(get, device, CL_DRIVER_VERSION) + '\0' + version);
}

void describeMemory(cl_mem memory)
{
    const auto get = next.clGetMemObjectInfo;
    const auto type = infoOf<cl_mem_object_type>(get, memory, CL_MEM_TYPE);
    const bool isImage = type != CL_MEM_OBJECT_BUFFER && type != CL_MEM_OBJECT_PIPE;
    note(EntryKind::Memory, currentCall,
         {wordOf(memory), infoOf<size_t>(get, memory, CL_MEM_SIZE), infoOf<cl_mem_flags>(get, memory, CL_MEM_FLAGS),
          isImage ? infoOf<size_t>(next.clGetImageInfo, memory, CL_IMAGE_ELEMENT_SIZE) : 1,
          wordOf(infoOf<cl_mem>(get, memory, CL_MEM_ASSOCIATED_MEMOBJECT))});
    locked([&](State &known) { known.memories[memory] = {}; });
}

void describeKernel(cl_kernel kernel)
{
    const auto program = infoOf<cl_program>(next.clGetKernelInfo, kernel, CL_KERNEL_PROGRAM);
    const auto arguments = infoOf<cl_uint>(next.clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS);
    const std::string name = textOf(next.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME);
    describeLateBuild(program);
    note(EntryKind::Kernel, currentCall, {wordOf(kernel), wordOf(program), arguments}, name);
    locked([&](State &known) {
        known.kernels[kernel] = {
            .name = name, .arguments = std::vector<ArgumentState>(arguments), .build = known.builds[program]};
    });
}

void describeLimits(cl_kernel kernel, cl_device_id device)
{
    const bool stale =
        device && locked([&](State &known) {
            const auto found = known.kernels.find(kernel);
            return found != known.kernels.end() && std::exchange(found->second.measuredOn, device) != device;
        });
    if (!stale)
        return;
    const auto get = next.clGetKernelWorkGroupInfo;
    const auto required = infoOf<std::array<size_t, 3>>(get, kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
    note(EntryKind::Limits, currentCall,
         {infoOf<size_t>(get, kernel, device, CL_KERNEL_WORK_GROUP_SIZE), required[0], required[1], required[2],
          infoOf<cl_ulong>(get, kernel, device, CL_KERNEL_LOCAL_MEM_SIZE),
          infoOf<size_t>(get, kernel, device, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE)});
}

void describeProgram(cl_program program, bool binary, std::string_view contents)
{
    // A binary may be large, and only a capture has a use for it.
    const bool isKept = !binary || !state().wanted.empty();
    note(EntryKind::Source, currentCall, {wordOf(program), wordOf(binary), thoroughFingerprint(contents)},
         isKept ? contents : std::string_view());
}

void describeBuild(cl_program program)
{
    locked([&](State &known) { known.builds[program] = currentCall; });
    std::error_code error;
    const std::string folder = utf8Of(std::filesystem::current_path(error));
    for (cl_device_id device : listOf<cl_device_id>(next.clGetProgramInfo, program, CL_PROGRAM_DEVICES)) {
        const auto status =
            infoOf<cl_build_status>(next.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_STATUS);
        if (status == CL_BUILD_IN_PROGRESS) {
            locked([&](State &known) { known.building.insert(program); });
            continue;
        }
        describeDevice(device);
        note(EntryKind::Build, currentCall, {wordOf(program), wordOf(device), wordOf(status)},
             folder + '\0' + textOf(next.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG));
    }
}

void describeLateBuild(cl_program program)
{
    if (locked([&](State &known) { return known.building.erase(program) > 0; }))
        describeBuild(program);
}

void describeUpload(cl_mem buffer, std::string_view data)
{
    // Reading all of it would take as long as the upload. So a few samples find a suspect, and that is read
    // thoroughly at its 1st, 2nd, 4th, 8th... repeat.
    const Word quick = fingerprint(data, 16, 32);
    const bool suspect = locked([&](State &known) {
        const auto found = known.memories.find(buffer);
        return found != known.memories.end() && std::exchange(found->second.lastUpload, quick) == quick &&
               std::has_single_bit(++found->second.repeats);
    });
    note(EntryKind::Upload, currentCall, {quick, suspect ? thoroughFingerprint(data) : 0});
}

} // namespace clwb::layer
