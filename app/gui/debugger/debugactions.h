// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/debugger/debugger.h"

namespace clwb {

/// The entries of the Debug menu.
struct DebugActions {
    using Baseline = std::function<std::optional<RunRecord>()>;

    /// Without a reference, a failing input is one on which the kernel differs from the pinned `baseline`.
    DebugActions(Debugger &debugger, Workbench &workbench, EditorTabs &editor, const Baseline &baseline);

    QAction *debug;
    QAction *findInput;
    QAction *end;
    QList<QAction *> moves; ///< those with an icon have a button
    QList<QAction *> breakpoints;
};

} // namespace clwb
