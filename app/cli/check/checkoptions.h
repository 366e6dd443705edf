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
    /// Does and reports what was asked for. False if a check has found a fault, so that the experiment is not to be
    /// run.
    bool apply(Invocation &invocation, const Job &job) const;
};

} // namespace clwb::cli
