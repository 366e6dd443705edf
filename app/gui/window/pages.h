// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

class QWidget;

namespace clwb {

/// A page of the window beside the editor's. It is made when it is first shown.
struct Page {
    QString title;
    std::function<QWidget *(Workbench &)> create;
};

/// The workloads, and last the doctor.
QList<Page> furtherPages();

} // namespace clwb
