// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/readback.h"

#include "engine/layer/capture.h"
#include "engine/layer/checking.h"
#include "engine/layer/queues.h"
#include "engine/layer/system.h"

#include <fstream>

namespace clwb::layer {
namespace {

/// Nothing if it cannot be read now.
std::optional<std::string> contentsFor(const HostRead &read)
{
    if (waitingCouldHang())
        return std::nullopt;
    try {
        return readMemory(read.queue, read.memory, {read.waitList, read.waitCount}, read.offset, read.size);
    } catch (...) { // The program's own call will say what is wrong.
        return std::nullopt;
    }
}

/// Returns the file's name, or nothing if there is no room.
std::string saveRead(const std::string &bytes)
{
    constexpr size_t mostBytes = size_t{1} << 30;
    constexpr size_t blockBytes = 4096;
    static std::atomic<size_t> saved = 0;
    saved += bytes.size() + blockBytes;
    if (saved > mostBytes)
        return {};
    const std::string name = "read-" + std::to_string(processId()) + '-' + std::to_string(currentCall);
    std::ofstream file(pathOf(state().folder) / name, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? name : std::string();
}

} // namespace

void beforeRead(const HostRead &read)
{
    const bool checks = state().checker != 0 && read.isSure;
    const bool saves = !state().replacements.empty();
    if ((!checks && !saves) || !deviceOf(read.queue) || (read.waitCount > 0) != (read.waitList != nullptr) ||
        !locked([&](State &known) { return known.memories.contains(read.memory); }))
        return;
    const std::optional<std::string> bytes = contentsFor(read);
    if (checks && bytes)
        lookForMarks(*bytes, read.offset);
    if (saves || !bytes)
        note(EntryKind::ReadBack, currentCall, {}, bytes ? saveRead(*bytes) : std::string());
}

} // namespace clwb::layer
