// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/checking.h"

#include "engine/layer/capture.h"
#include "engine/layer/system.h"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <fstream>
#include <memory>
#include <thread>

namespace clwb::layer {

bool handOverForCheck(const KnownLaunch &launch)
{
    namespace files = std::filesystem;
    std::error_code error;
    const auto hasChecker = [&] {
        return files::exists(pathOf(state().folder) / checkerFile, error) && isRunning(state().checker);
    };
    const std::optional<Capture> capture = hasChecker() ? Capture::begin(launch, heldFolderPrefix) : std::nullopt;
    if (!capture)
        return true;
    const files::path &folder = capture->folder();
    std::ofstream(folder / numberFile) << std::to_string(launch.number);
    std::ofstream(folder / flagsFile) << capture->flagsText();
    // It appears whole, or not at all.
    std::ofstream(folder / "new") << std::to_string(processId()) + '-' + std::to_string(launch.state.build);
    files::rename(folder / "new", folder / heldFile, error);
    while (files::exists(folder / heldFile, error) && hasChecker())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    const bool skips = files::exists(folder / skipFile, error);
    files::remove_all(folder, error);
    return !skips;
}

cl_mem withMarks(cl_mem plain, cl_mem_flags flags, const std::function<cl_mem(cl_mem_flags, void *)> &create)
{
    if (!plain || state().checker == 0 || (flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) != 0)
        return plain;
    const size_t words = bytesIn(plain) / sizeof unwrittenMark + 1;
    const std::unique_ptr<std::uint32_t[]> marks(new (std::nothrow) std::uint32_t[words]);
    if (!marks)
        return plain;
    std::fill_n(marks.get(), words, unwrittenMark);
    cl_mem marked = create(flags | CL_MEM_COPY_HOST_PTR, marks.get());
    if (marked)
        next.clReleaseMemObject(plain);
    return marked ? marked : plain;
}

void *markShared(cl_context context, void *memory, size_t size)
{
    if (!memory || state().checker == 0)
        return memory;
    const std::vector<cl_device_id> devices = listOf<cl_device_id>(next.clGetContextInfo, context, CL_CONTEXT_DEVICES);
    if (cl_command_queue queue =
            devices.empty() ? nullptr : next.clCreateCommandQueue(context, devices[0], 0, nullptr)) {
        constexpr size_t step = sizeof unwrittenMark;
        next.clEnqueueSVMMemFill(queue, memory, &unwrittenMark, step, size / step * step, 0, nullptr, nullptr);
        next.clFinish(queue);
        next.clReleaseCommandQueue(queue);
    }
    return memory;
}

void lookForMarks(const std::vector<Stretch> &stretches)
{
    constexpr size_t step = sizeof unwrittenMark;
    Word count = 0;
    Word first = 0;
    for (const auto &[bytes, offset] : stretches) {
        for (size_t at = (step - offset % step) % step; at + step <= bytes.size(); at += step) {
            if (std::memcmp(bytes.data() + at, &unwrittenMark, step) == 0 && count++ == 0)
                first = offset + at;
        }
    }
    if (count > 0)
        note(EntryKind::Unwritten, currentCall, {count, first});
}

} // namespace clwb::layer
