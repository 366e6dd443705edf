// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/experimentoptions.h"
#include "engine/tools/profiler/advice.h"

namespace clwb::cli {

/// The options that compare a run, and save what it measured.
struct ProfileOptions {
    QString baseline;
    QString report;
    QString events;

    bool includeOutside = false;

    QList<Command::Option> options();
    void nameOutputs(Invocation &invocation) const;
    /// The baseline, if one is given. It takes the same options as `job` did.
    std::optional<Job> baselineJob(Invocation &invocation, const Job &job, const ExperimentOptions &given) const;
};

/// Runs the job in turns with the baseline, and reports how the two differ.
RunRecord runInTurns(Invocation &invocation, const Job &job, const Job &baseline, const Control &control);

/// The breakdown, the comparison and the advice, and the files that the options ask for. `device` may be an empty one.
void reportProfile(Report &report, const RunRecord &record, const Device &device, const ProfileOptions &options,
                   const WorkCounts &counts = {});

} // namespace clwb::cli
