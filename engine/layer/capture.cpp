// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/capture.h"

#include "engine/layer/queues.h"
#include "engine/layer/system.h"

#include <array>
#include <cstring>
#include <fstream>

namespace clwb::layer {
namespace {

// What goes wrong here is thrown as a CaptureState.
void require(cl_int result)
{
    if (result != CL_SUCCESS)
        throw CaptureState::Unreadable;
}

std::string lineOf(std::span<const size_t> numbers)
{
    std::string line;
    for (const size_t number : numbers)
        line += std::to_string(number) + ' ';
    return line + '\n';
}

/// The program may mean to flush the queues of these only after its launch, and a capture waits for them before it.
void flushQueuesOf(std::span<const cl_event> events)
{
    for (cl_event event : events) {
        // The queue of a command that has ended may be gone.
        if (infoOf<cl_int>(next.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS) != CL_QUEUED)
            continue;
        if (const auto queue = infoOf<cl_command_queue>(next.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE))
            next.clFlush(queue);
    }
}

std::string samplerText(cl_sampler sampler)
{
    static const std::map<cl_addressing_mode, std::string> modes = {{CL_ADDRESS_NONE, "NONE"},
                                                                    {CL_ADDRESS_CLAMP_TO_EDGE, "CLAMP_TO_EDGE"},
                                                                    {CL_ADDRESS_CLAMP, "CLAMP"},
                                                                    {CL_ADDRESS_REPEAT, "REPEAT"},
                                                                    {CL_ADDRESS_MIRRORED_REPEAT, "MIRRORED_REPEAT"}};
    const auto get = [&](cl_sampler_info name) { return infoOf<cl_uint>(next.clGetSamplerInfo, sampler, name); };
    const auto mode = modes.find(get(CL_SAMPLER_ADDRESSING_MODE));
    return (mode == modes.end() ? std::string() : "CL_ADDRESS_" + mode->second) +
           (get(CL_SAMPLER_NORMALIZED_COORDS) != 0 ? " CL_TRUE" : " CL_FALSE") +
           (get(CL_SAMPLER_FILTER_MODE) == CL_FILTER_LINEAR ? " CL_FILTER_LINEAR" : " CL_FILTER_NEAREST");
}

/// How `action` went.
template <class Action>
CaptureState tryTo(Action action)
{
    try {
        action();
        return CaptureState::Saved;
    } catch (const CaptureState failure) {
        return failure;
    } catch (const std::exception &) { // Memory ran out, or a folder could not be made.
        return CaptureState::Unwritable;
    }
}

} // namespace

std::optional<std::array<size_t, 9>> imageFacts(cl_mem memory)
{
    const auto type = infoOf<cl_mem_object_type>(next.clGetMemObjectInfo, memory, CL_MEM_TYPE);
    if (type == CL_MEM_OBJECT_BUFFER || type == CL_MEM_OBJECT_PIPE)
        return std::nullopt;
    const auto size = [&](cl_image_info name) {
        return std::max<size_t>(infoOf<size_t>(next.clGetImageInfo, memory, name), 1);
    };
    const auto format = infoOf<cl_image_format>(next.clGetImageInfo, memory, CL_IMAGE_FORMAT);
    return {{size(CL_IMAGE_WIDTH), size(type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? CL_IMAGE_ARRAY_SIZE : CL_IMAGE_HEIGHT),
             size(type == CL_MEM_OBJECT_IMAGE2D_ARRAY ? CL_IMAGE_ARRAY_SIZE : CL_IMAGE_DEPTH),
             size(CL_IMAGE_ELEMENT_SIZE), 0, 0, format.image_channel_data_type, format.image_channel_order, type}};
}

size_t bytesIn(cl_mem memory)
{
    const auto image = imageFacts(memory);
    return image ? (*image)[0] * (*image)[1] * (*image)[2] * (*image)[3]
                 : infoOf<size_t>(next.clGetMemObjectInfo, memory, CL_MEM_SIZE);
}

/// By way of a copy on the device, if the host has no right to read the object itself.
std::string readMemory(cl_command_queue queue, cl_mem memory, std::span<const cl_event> after, size_t offset,
                       size_t size)
{
    flushQueuesOf(after);
    const auto waitCount = static_cast<cl_uint>(after.size());
    const cl_event *waitList = after.empty() ? nullptr : after.data();
    const auto image = imageFacts(memory);
    std::string bytes(size > 0 ? size : bytesIn(memory), '\0');
    const std::array<size_t, 3> origin{};
    const auto flags = infoOf<cl_mem_flags>(next.clGetMemObjectInfo, memory, CL_MEM_FLAGS);
    if ((flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY)) == 0) {
        require(image ? next.clEnqueueReadImage(queue, memory, CL_TRUE, origin.data(), image->data(), 0, 0,
                                                bytes.data(), waitCount, waitList, nullptr)
                      : next.clEnqueueReadBuffer(queue, memory, CL_TRUE, offset, bytes.size(), bytes.data(), waitCount,
                                                 waitList, nullptr));
        return bytes;
    }
    cl_int result = CL_SUCCESS;
    cl_mem copy = next.clCreateBuffer(infoOf<cl_context>(next.clGetMemObjectInfo, memory, CL_MEM_CONTEXT),
                                      CL_MEM_READ_WRITE, bytes.size(), nullptr, &result);
    require(result);
    cl_event copied = nullptr;
    result = image
                 ? next.clEnqueueCopyImageToBuffer(queue, memory, copy, origin.data(), image->data(), 0, waitCount,
                                                   waitList, &copied)
                 : next.clEnqueueCopyBuffer(queue, memory, copy, offset, 0, bytes.size(), waitCount, waitList, &copied);
    if (result == CL_SUCCESS) {
        result = next.clEnqueueReadBuffer(queue, copy, CL_TRUE, 0, bytes.size(), bytes.data(), 1, &copied, nullptr);
        next.clReleaseEvent(copied);
    }
    next.clReleaseMemObject(copy);
    require(result);
    return bytes;
}

std::optional<Capture> Capture::begin(const KnownLaunch &launch, const std::string &prefix)
{
    Capture capture(launch);
    const std::string name = prefix + std::to_string(processId()) + '-' + std::to_string(currentCall);
    capture.m_folder = pathOf(state().folder) / name;
    const CaptureState result = waitingCouldHang() ? CaptureState::WouldBlock : tryTo([&] {
        capture.save("kernelName.txt", launch.state.name);
        capture.saveSizes();
        for (size_t index = 0; index < launch.state.arguments.size(); ++index)
            capture.saveArgument(index, launch.state.arguments[index]);
        flushQueuesOf({launch.waitList, launch.waitCount});
        capture.saveContents("Pre", launch.waitCount, launch.waitList);
    });
    // Now, so that a launch that crashes is captured too.
    append({EntryKind::Capture, static_cast<std::uint16_t>(result), currentCall, {&launch.number, 1}, name});
    return result == CaptureState::Saved ? std::optional(std::move(capture)) : std::nullopt;
}

std::string Capture::flagsText() const
{
    std::vector<size_t> numbers;
    for (const Contents &each : m_contents)
        numbers.insert(numbers.end(),
                       {each.argument,
                        each.memory ? infoOf<cl_mem_flags>(next.clGetMemObjectInfo, each.memory, CL_MEM_FLAGS) : 0});
    return lineOf(numbers);
}

void Capture::finish(cl_event event) const
{
    // What is missing then is reported when the capture is read.
    tryTo([&] { saveContents("Post", 1, &event); });
}

void Capture::saveSizes() const
{
    const std::array<size_t, 3> none{};
    std::string text;
    for (const size_t *sizes : {m_launch.global, m_launch.local, m_launch.offset})
        text += lineOf({sizes ? sizes : none.data(), m_launch.dimensions});
    save("worksizes.txt", text);
}

/// Only the kernel's source says what kind an argument is, so this saves all that it might be.
void Capture::saveArgument(size_t index, const ArgumentState &argument)
{
    const std::string number = std::to_string(index);
    save("Argument" + number + ".bin", argument.isNull ? std::string(sizeof(void *), '\0') : argument.bytes);
    if (argument.isNull)
        save("Local" + number + ".txt", std::to_string(argument.size));

    if (const auto *pointer = handleIn<const char *>(argument); pointer && argument.isSvm) {
        const auto [base, bytes] = locked([&](State &known) {
            const auto after = known.sharedMemory.upper_bound(pointer);
            return after == known.sharedMemory.begin() ? std::pair<const char *const, size_t>() : *std::prev(after);
        });
        if (wordOf(pointer) - wordOf(base) >= bytes)
            throw CaptureState::Unreadable; // The program's own memory, whose extent nobody knows.
        save("SVM_Arg_Offset_" + number + ".txt", std::to_string(pointer - base));
        m_contents.push_back({index, nullptr, base, bytes, argument.isIntelPointer});
    } else if (const auto memory = handleIn<cl_mem>(argument);
               locked([&](State &known) { return known.memories.contains(memory); })) {
        if (const auto image = imageFacts(memory))
            save("Image_MetaData_" + number + ".txt", lineOf(*image));
        else if (infoOf<cl_mem_object_type>(next.clGetMemObjectInfo, memory, CL_MEM_TYPE) != CL_MEM_OBJECT_BUFFER)
            return; // The reader names the type that an experiment cannot supply.
        m_contents.push_back({index, memory});
    } else if (const auto sampler = handleIn<cl_sampler>(argument);
               locked([&](State &known) { return known.samplers.contains(sampler); })) {
        save("Sampler" + number + ".txt", samplerText(sampler));
    }
}

void Capture::saveContents(const std::string &when, cl_uint waitCount, const cl_event *waitList) const
{
    for (const Contents &each : m_contents) {
        std::string bytes(each.sharedBytes, '\0');
        const auto copy =
            each.isIntelPointer && next.clEnqueueMemcpyINTEL ? next.clEnqueueMemcpyINTEL : next.clEnqueueSVMMemcpy;
        if (each.memory)
            bytes = readMemory(m_launch.queue, each.memory, {waitList, waitCount});
        else
            require(
                copy(m_launch.queue, CL_TRUE, bytes.data(), each.shared, bytes.size(), waitCount, waitList, nullptr));
        // The last number tells which arguments are one buffer.
        save(when + "/Enqueue_Arg_" + std::to_string(each.argument) + "_Buffer_" +
                 std::to_string(wordOf(each.memory) + wordOf(each.shared)) + ".bin",
             bytes);
    }
}

void Capture::save(const std::string &name, std::string_view bytes) const
{
    const std::filesystem::path path = m_folder / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file)
        throw CaptureState::Unwritable;
}

} // namespace clwb::layer
