// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/experimentoptions.h"

namespace clwb::cli {

/// The options that compare a run, and save what it measured.
struct ProfileOptions {
    QString baseline;
    QString report;
    QString events;

    QList<Command::Option> options();
    /// Runs the job, in turns with the baseline if one is given. That takes the same options as the job did.
    RunRecord run(Invocation &invocation, const Job &job, const ExperimentOptions &given, const Control &control) const;
};

/// The breakdown, the comparison and the advice, and the files that the options ask for. `device` may be an empty one.
void reportProfile(Report &report, const RunRecord &record, const Device &device, const ProfileOptions &options);

} // namespace clwb::cli
