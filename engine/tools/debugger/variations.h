// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/tools/tuner/space.h"

namespace clwb::debug {

/// Other ways to launch an experiment that should be just as right, and wider inputs where it names none.
class Variations
{
public:
    /// `plan` and `build` are those of the experiment as it is.
    Variations(const Experiment &experiment, const BuildResult &build, const RunPlan &plan,
               const std::stop_token &stop);

    /// With another group size, or other values from the tuner's lists.
    Experiment otherLaunch(Experiment experiment, std::mt19937_64 &random) const;
    /// The floats whose contents were only guessed may then be anything.
    Experiment widerInputs(Experiment experiment) const;

private:
    std::optional<SearchSpace> m_space;
    QList<std::pair<qsizetype, qsizetype>>
        m_freeSteps; ///< whose kernel should work in any group, with their dimensions
    QStringList m_groupParameters;
    Entries m_widerBuffers;
};

} // namespace clwb::debug
