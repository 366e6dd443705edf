// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"
#include "engine/tools/lines/lineprofile.h"

namespace clwb::cli {

/// The options of `run` that profile by line.
struct LineOptions {
    bool lines = false;
    bool tries = false;

    QList<Command::Option> options();
    /// Nothing unless it was asked for. It also measures the device's peaks, if they are not known.
    std::optional<lines::LineProfile> profile(Invocation &invocation, const Job &job) const;
    /// After the run's own advice.
    void report(Invocation &invocation, const Job &job, const lines::LineProfile &profile) const;
};

} // namespace clwb::cli
