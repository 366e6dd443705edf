// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/state.h"

#include <cstring>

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

/// With what the layer knows of it.
struct KnownLaunch : Launch {
    KernelState state;
    Word number = 0; ///< among the launches of its kernel, from 1
};

template <class Handle>
Handle handleIn(const ArgumentState &argument)
{
    Handle handle = nullptr;
    if (argument.bytes.size() == sizeof(void *))
        std::memcpy(static_cast<void *>(&handle), argument.bytes.data(), sizeof(void *));
    return handle;
}

/// Whether waiting for the device now could hang the program.
inline bool waitingCouldHang()
{
    return inCallback || locked([](State &known) { return !known.unsetUserEvents.empty(); });
}

} // namespace clwb::layer
