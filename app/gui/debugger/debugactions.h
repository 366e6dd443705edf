// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/debugger/debugger.h"

namespace clwb {

/// The entries of the Debug menu.
struct DebugActions {
    DebugActions(Debugger &debugger, Workbench &workbench, EditorTabs &editor);

    QAction *debug;
    QAction *findInput;
    QAction *end;
    QList<QAction *> moves; ///< those with an icon have a button
    QList<QAction *> breakpoints;
};

} // namespace clwb
