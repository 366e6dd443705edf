// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"
#include "engine/tools/tuner/results.h"

namespace clwb::cli {

/// What tune and tune-merge can save.
struct TuningOutputs {
    QString out;
    QString header;

    QList<Command::Option> options();
    /// Before the search, so that none of it is lost to a mistyped folder. Throws InputError.
    void name(Invocation &invocation) const;
    /// Reports the result, and saves it. Throws InputError.
    void deliver(Report &report, const TuningResult &result) const;
};

/// The keys that both commands always have.
QJsonObject tuningKeys();

Command tuneCommand();

} // namespace clwb::cli
