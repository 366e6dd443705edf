// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/dispatch.h"

namespace clwb::layer {

/// Every OpenCL function takes at most 14 integers and pointers and returns one, and the system's calling convention
/// gives each a word. So one signature serves to pass any of them on.
using Slot = std::uintptr_t;
#define CLWB_SLOTS(type)                                                                                               \
    type a, type b, type c, type d, type e, type f, type g, type h, type i, type j, type k, type l, type m, type n,    \
        type o, type p
using AnyFunction = Slot (*)(CLWB_SLOTS(Slot));

inline Slot findNoPlatform(CLWB_SLOTS([[maybe_unused]] Slot))
{
    return static_cast<Slot>(CL_PLATFORM_NOT_FOUND_KHR);
}

} // namespace clwb::layer
