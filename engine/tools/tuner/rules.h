// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"
#include "engine/tools/tuner/space.h"

#include <memory>

namespace clwb {

/// The space of an experiment's [tune], by its constraints alone. Throws InputError.
SearchSpace spaceOf(const Experiment &experiment, const std::stop_token &stop = {});

/// What can be told of a candidate's launches without building it.
class DeviceLimits
{
public:
    /// `build` is that of any candidate, and tells the types of __local arguments. It may be empty.
    DeviceLimits(const Experiment &experiment, const Device &device, const BuildResult &build);

    /// The experiment's space without what the device cannot launch. On a GPU it knows its groups. Throws InputError.
    SearchSpace space(const std::stop_token &stop) const;
    /// Why the device cannot launch it.
    std::optional<Finding> objection(const Point &point) const;

private:
    struct Launches;

    Experiment m_experiment;
    std::vector<std::shared_ptr<Launches>> m_sizes;
};

} // namespace clwb
