// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

class QWidget;

namespace clwb {

/// A page of the window beside the editor's. It is made when it is first shown.
struct Page {
    QString name; ///< by which a lesson links to it
    QString title;
    QString key;
    std::function<QWidget *(Workbench &)> create;
    bool fillsWindow = false; ///< it has no use for the docks
};

/// The workloads, and last the doctor.
QList<Page> furtherPages();

/// A dock that shares its place with one of the first ones. Its widget's actions() go into the Analyse menu.
struct Panel {
    QString name; ///< under which the layout is stored
    QString title;
    QString beside; ///< "timing", "log" or "problems"
    std::function<QWidget *(Workbench &)> create;
};

QList<Panel> furtherPanels();

} // namespace clwb
