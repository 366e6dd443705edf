// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"

namespace clwb::cli {

/// The options of `run` that simulate or guard the experiment.
struct CheckOptions {
    bool check = false;
    bool guardZones = false;
    bool count = false;

    QList<Command::Option> options();
    /// Does and reports what was asked for. False if the experiment is not to be run and timed as well, which after a
    /// check takes `resultsWanted` and no fault.
    bool apply(Invocation &invocation, const Job &job, bool resultsWanted) const;
};

} // namespace clwb::cli
