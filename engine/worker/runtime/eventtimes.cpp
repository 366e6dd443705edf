// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/runtime/eventtimes.h"

#include <algorithm>

namespace clwb {

std::optional<EventTimes> timesOf(const cl::Event &event, cl_ulong hostNs)
{
    const auto time = [&](cl_profiling_info name) {
        cl_ulong ns = 0;
        return clGetEventProfilingInfo(event(), name, sizeof ns, &ns, nullptr) == CL_SUCCESS ? ns : 0;
    };
    // The device's clock may be coarse, or run at a slightly different rate.
    const cl_ulong longest = 2 * hostNs + 20'000'000;
    const auto leadsTo = [&](cl_ulong from, cl_ulong to) { return from != 0 && from <= to && to - from <= longest; };

    const cl_ulong start = time(CL_PROFILING_COMMAND_START);
    const cl_ulong end = time(CL_PROFILING_COMMAND_END);
    if (!leadsTo(start, end))
        return std::nullopt;
    // The first two happen on the host, so a driver has to estimate them by the device's clock.
    const cl_ulong given = time(CL_PROFILING_COMMAND_QUEUED);
    const cl_ulong queued = leadsTo(given, start) ? given : start;
    return EventTimes{queued, std::clamp(time(CL_PROFILING_COMMAND_SUBMIT), queued, start), start, end};
}

} // namespace clwb
