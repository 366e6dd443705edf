// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/launch.h"

#include <array>
#include <filesystem>

namespace clwb::layer {

/// Width, height, depth, the size of a pixel, two pitches, the channels' type and order, and the image's type. An
/// array's layers are its last side.
std::optional<std::array<size_t, 9>> imageFacts(cl_mem memory);
/// Of a buffer, or of an image with no gaps between its rows.
size_t bytesIn(cl_mem memory);

/// All of an image, or a range of a buffer; a `size` of 0 is all of it. It waits. Throws a CaptureState.
std::string readMemory(cl_command_queue queue, cl_mem memory, std::span<const cl_event> after, size_t offset = 0,
                       size_t size = 0);

/// Saves one launch in the layout of the OpenCL Intercept Layer's captures, which tools/exchange reads. The source
/// is added later, from the journal. It waits for the device, so the program is held up for this one launch.
class Capture
{
public:
    /// Saves all that comes before the launch, in a folder whose name begins with `prefix`. The journal has any
    /// failure.
    static std::optional<Capture> begin(const KnownLaunch &launch, const std::string &prefix);
    const std::filesystem::path &folder() const { return m_folder; }
    /// The index and the flags of each argument that is memory.
    std::string flagsText() const;
    /// Saves what the launch, whose event this is, has left in its buffers.
    void finish(cl_event event) const;

private:
    /// A buffer, an image or an SVM allocation that an argument refers to.
    struct Contents {
        size_t argument;
        cl_mem memory;
        const char *shared;
        size_t sharedBytes;
        bool isIntelPointer;
    };

    explicit Capture(const Launch &launch) : m_launch(launch) {}
    void saveSizes() const;
    void saveArgument(size_t index, const ArgumentState &argument);
    void saveContents(const std::string &when, cl_uint waitCount, const cl_event *waitList) const;
    void save(const std::string &name, std::string_view bytes) const;

    Launch m_launch;
    std::filesystem::path m_folder;
    std::vector<Contents> m_contents;
};

} // namespace clwb::layer
