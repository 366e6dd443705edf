// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

class QAction;

namespace clwb {

/// What the Run menu and the buttons of several modes share.
struct RunActions {
    RunActions(Workbench &workbench, QObject *owner);

    QAction *run;
    QAction *stop;
    QAction *findFaults;
    QAction *asTyped;
    QAction *guardZones;
    QAction *coldCache;
    QAction *sizeSearch;
};

} // namespace clwb
