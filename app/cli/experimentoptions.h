// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"

namespace clwb::cli {

/// The options that name an experiment and change it for one command.
struct ExperimentOptions {
    QString file;
    QString options;
    QStringList parameters;
    QString kernel;
    QString global;
    QString local;
    QStringList arguments;
    QStringList expected;
    QString absolute;
    QString relative;
    QString repeat;
    QString timeout;
    QString seed;
    QString memory;
    QString queues;
    bool tuned = false;

    QList<Command::Option> forBuilding();
    QList<Command::Option> forRunning();

    /// Reads the file and applies all but the arguments. Throws InputError.
    Experiment load() const;
    /// Likewise, for an experiment that was read another way.
    Experiment appliedTo(Experiment experiment) const;
    /// What an argument's text means depends on its type, so these wait for the build. Throws InputError.
    void applyArguments(Experiment &experiment, const BuildResult &build) const;
    /// All of that on the chosen device, with the build reported and its files protected.
    Job builtJob(Invocation &invocation) const;
};

} // namespace clwb::cli
