// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/capture.h"
#include "engine/layer/checking.h"
#include "engine/layer/facts.h"
#include "engine/layer/queues.h"
#include "engine/layer/replacement.h"

namespace clwb::layer {

/// Counts it too. Nothing where launches are only recorded, and for one that the driver will refuse.
inline std::optional<KnownLaunch> lookInto(const Launch &launch)
{
    if (!state().looksIntoLaunches() || launch.dimensions < 1 || launch.dimensions > 3 || !launch.global ||
        (launch.waitCount > 0) != (launch.waitList != nullptr) || !deviceOf(launch.queue))
        return std::nullopt;
    return locked([&](State &known) -> std::optional<KnownLaunch> {
        const auto found = known.kernels.find(launch.kernel);
        if (found == known.kernels.end())
            return std::nullopt;
        return KnownLaunch{launch, found->second, ++known.launches[found->second.name]};
    });
}

/// Captures, checks or replaces the launch, where that was asked for. `enqueue` makes it as the program wanted.
template <class Enqueue>
cl_int launchWith(const Launch &launch, cl_event *event, Enqueue enqueue)
{
    describeLimits(launch.kernel, deviceOf(launch.queue));
    const std::optional<KnownLaunch> known = lookInto(launch);
    if (!known)
        return enqueue();
    const std::optional<Capture> capture =
        state().wanted.contains({known->state.name, known->number}) ? Capture::begin(*known, "capture-") : std::nullopt;
    if (state().checker != 0 && !handOverForCheck(*known))
        return next.clEnqueueMarkerWithWaitList(launch.queue, launch.waitCount, launch.waitList, event);
    const std::optional<cl_int> replaced =
        state().replacements.empty() ? std::nullopt : launchReplacement(*known, event);
    const cl_int result = replaced ? *replaced : enqueue();
    if (capture && result == CL_SUCCESS)
        capture->finish(*event);
    return result;
}

} // namespace clwb::layer
