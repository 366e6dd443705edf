// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/state.h"

namespace clwb::layer {

/// A command by which the host gets to see a buffer or an image.
struct HostRead {
    cl_command_queue queue;
    cl_mem memory;
    cl_uint waitCount;
    const cl_event *waitList;
    size_t offset = 0;
    size_t size = 0;     ///< 0 for a rectangle or an image, all of which is then looked at
    bool isSure = false; ///< the host wants just these bytes, and not the room to write some
    /// Of a rectangle or an image, as the call gives them. An image's pitches are not needed.
    const size_t *origin = nullptr;
    const size_t *region = nullptr;
    size_t rowPitch = 0;
    size_t slicePitch = 0;
};

/// Looks at the data first, if a program is being checked or compared. It then waits for the device.
void beforeRead(const HostRead &read);

} // namespace clwb::layer
