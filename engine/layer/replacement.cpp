// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/replacement.h"

#include "engine/layer/queues.h"
#include "engine/layer/system.h"

#include <chrono>
#include <fstream>
#include <sstream>

namespace clwb::layer {
namespace {

using Sizes = std::vector<size_t>;

struct Replacement {
    cl_program program = nullptr; ///< never released, and so it keeps its context's handle from being used again
    cl_int error = CL_SUCCESS;
    Sizes originalGlobal, global, local, localBytes;
};

std::string contentsOf(const std::filesystem::path &path)
{
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

Replacement buildReplacement(const std::filesystem::path &folder, cl_context context, cl_device_id device)
{
    Replacement made;
    std::istringstream lines(contentsOf(folder / "launch.txt"));
    for (Sizes *sizes : {&made.originalGlobal, &made.global, &made.local, &made.localBytes}) {
        std::string line;
        std::getline(lines, line);
        std::istringstream numbers(line);
        for (size_t number = 0; numbers >> number;)
            sizes->push_back(number);
    }
    const std::string source = contentsOf(folder / "source.cl");
    const char *text = source.c_str();
    made.program = next.clCreateProgramWithSource(context, 1, &text, nullptr, &made.error);
    if (made.program)
        made.error =
            next.clBuildProgram(made.program, 1, &device, contentsOf(folder / "options.txt").c_str(), nullptr, nullptr);
    return made;
}

std::optional<Replacement> replacementFor(const KnownLaunch &launch)
{
    using Key = std::tuple<std::string, cl_context, cl_device_id>;
    static auto &built = *new std::map<Key, std::optional<Replacement>>;
    const auto context = infoOf<cl_context>(next.clGetCommandQueueInfo, launch.queue, CL_QUEUE_CONTEXT);
    const Key key(launch.state.name, context, deviceOf(launch.queue));
    if (!locked([&](State &) { return built.contains(key); })) {
        const std::filesystem::path folder = pathOf(state().replacements) / pathOf(launch.state.name);
        std::error_code error;
        std::optional<Replacement> made;
        if (std::filesystem::exists(folder, error))
            made = buildReplacement(folder, context, deviceOf(launch.queue));
        locked([&](State &) { built.emplace(key, made); });
    }
    return locked([&](State &) { return built[key]; });
}

/// A launch of another size is scaled alike, but never rounded up: the kernel may not guard against that. Empty if the
/// result would not be whole groups.
Sizes scaled(const Sizes &given, const Replacement &replacement)
{
    if (given == replacement.originalGlobal)
        return replacement.global;
    if (given.size() != replacement.originalGlobal.size() || given.size() != replacement.global.size())
        return {};
    Sizes sizes;
    for (size_t axis = 0; axis < given.size(); ++axis) {
        const size_t product = given[axis] * replacement.global[axis];
        const size_t group = replacement.local.empty() ? 1 : replacement.local[axis];
        if (product % (replacement.originalGlobal[axis] * group) != 0)
            return {};
        sizes.push_back(product / replacement.originalGlobal[axis]);
    }
    return sizes;
}

cl_int setArgument(cl_kernel kernel, cl_uint index, const ArgumentState &argument)
{
    if (!argument.isSvm)
        return next.clSetKernelArg(kernel, index, argument.size, argument.isNull ? nullptr : argument.bytes.data());
    const auto *pointer = handleIn<const void *>(argument);
    return (argument.isIntelPointer ? next.clSetKernelArgMemPointerINTEL : next.clSetKernelArgSVMPointer)(kernel, index,
                                                                                                          pointer);
}

/// Returns what the journal's entry holds.
cl_int tryReplacement(const KnownLaunch &launch, const Replacement &replacement, cl_event *event)
{
    Sizes global(launch.global, launch.global + launch.dimensions);
    const size_t *local = launch.local;
    if (!replacement.originalGlobal.empty()) {
        global = scaled(global, replacement);
        local = replacement.local.empty() ? nullptr : replacement.local.data();
    }
    if (global.empty() || (launch.offset && global.size() != launch.dimensions))
        return sizesDoNotFit;
    std::vector<ArgumentState> arguments = launch.state.arguments;
    for (size_t pair = 0; pair + 1 < replacement.localBytes.size(); pair += 2) {
        const size_t index = replacement.localBytes[pair];
        arguments.resize(std::max(arguments.size(), index + 1));
        arguments[index] = {.size = std::max(arguments[index].size, replacement.localBytes[pair + 1]), .isNull = true};
    }

    // A kernel of its own, as threads may launch at once.
    cl_int error = replacement.error;
    cl_kernel kernel =
        error == CL_SUCCESS ? next.clCreateKernel(replacement.program, launch.state.name.c_str(), &error) : nullptr;
    for (cl_uint index = 0; error == CL_SUCCESS && index < arguments.size(); ++index)
        error = setArgument(kernel, index, arguments[index]);
    if (error == CL_SUCCESS)
        error = next.clEnqueueNDRangeKernel(launch.queue, kernel, static_cast<cl_uint>(global.size()), launch.offset,
                                            global.data(), local, launch.waitCount, launch.waitList, event);
    if (kernel)
        next.clReleaseKernel(kernel);
    return error;
}

} // namespace

std::optional<cl_int> launchReplacement(const KnownLaunch &launch, cl_event *event)
{
    const auto began = std::chrono::steady_clock::now();
    const std::optional<Replacement> replacement = replacementFor(launch);
    if (!replacement)
        return std::nullopt;
    const std::chrono::nanoseconds building = std::chrono::steady_clock::now() - began;
    const cl_int result = tryReplacement(launch, *replacement, event);
    note(EntryKind::Replaced, currentCall, {wordOf(result), wordOf(building.count())});
    return result == CL_SUCCESS ? std::optional(result) : std::nullopt;
}

} // namespace clwb::layer
