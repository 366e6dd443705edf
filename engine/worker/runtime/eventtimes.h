// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <CL/opencl.hpp>

#include <optional>

namespace clwb {

/// Nanoseconds of the device's clock, in this order.
struct EventTimes {
    cl_ulong queued = 0;
    cl_ulong submitted = 0;
    cl_ulong start = 0;
    cl_ulong end = 0;
};

/// Of a command that has ended, and that took at most `hostNs` by the host's clock from its enqueueing on. Nothing if
/// the driver gives no start and end that can be true.
std::optional<EventTimes> timesOf(const cl::Event &event, cl_ulong hostNs);

} // namespace clwb
