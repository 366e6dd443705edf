// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/exchange/launchwriter.h"

namespace clwb::inside {

/// Ties the line of an enqueue call to the commands that it makes.
struct HostLink {
    int line = 0; ///< from 1
    CommandKind kind = CommandKind::Kernel;
    QString label;             ///< the kernel's or the buffer's name
    qsizetype firstLaunch = 0; ///< among all of one repeat
    qsizetype launches = 0;
};

/// The calls of one repeat of an experiment, as a function that compiles.
struct HostListing {
    QString text;
    QList<HostLink> links;

    /// For each command of one repeat, the line that made it, or 0.
    QList<int> linesOf(const QList<Command> &commands) const;
};

/// In C or C++.
HostListing listHostCalls(const HostProgram &program, const Device &device, HostLanguage language);

} // namespace clwb::inside
