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

/// Those of `bytes` that the host has asked for.
std::vector<Stretch> stretchesOf(const HostRead &read, std::string_view bytes)
{
    if (!read.origin || !read.region)
        return {{bytes, read.offset}};
    const auto image = imageFacts(read.memory);
    const size_t element = image ? (*image)[3] : 1;
    const size_t row = image ? (*image)[0] * element : read.rowPitch > 0 ? read.rowPitch : read.region[0];
    const size_t slice = image ? (*image)[1] * row : read.slicePitch > 0 ? read.slicePitch : read.region[1] * row;
    std::vector<Stretch> rows;
    for (size_t z = 0; z < read.region[2] && row > 0 && slice > 0; ++z) {
        for (size_t y = 0; y < read.region[1]; ++y) {
            const size_t at = (read.origin[2] + z) * slice + (read.origin[1] + y) * row + read.origin[0] * element;
            if (at >= bytes.size())
                return rows;
            rows.push_back({bytes.substr(at, read.region[0] * element), at});
        }
    }
    return rows;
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
        lookForMarks(stretchesOf(read, *bytes));
    if (saves || !bytes)
        note(EntryKind::ReadBack, currentCall, {}, bytes ? saveRead(*bytes) : std::string());
}

} // namespace clwb::layer
