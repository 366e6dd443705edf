// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/state.h"

#include <filesystem>

namespace clwb::layer {

/// The arguments of clEnqueueNDRangeKernel.
struct Launch {
    cl_command_queue queue;
    cl_kernel kernel;
    cl_uint dimensions;
    const size_t *offset;
    const size_t *global;
    const size_t *local;
    cl_uint waitCount;
    const cl_event *waitList;
};

/// Saves one launch in the layout of the OpenCL Intercept Layer's captures, which tools/exchange reads. The source
/// is added later, from the journal. It waits for the device, so the program is held up for this one launch.
class Capture
{
public:
    /// Counts the launch. If it is one that is wanted, saves all that comes before it.
    static std::optional<Capture> begin(const Launch &launch);
    /// Saves what the launch, whose event this is, has left in its buffers.
    void finish(cl_event event) const;

private:
    /// A buffer, an image or an SVM allocation that an argument refers to.
    struct Contents {
        size_t argument;
        cl_mem memory;
        const char *shared;
        size_t sharedBytes;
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
