// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

namespace clwb {

/// Shows a saved recording in a window of its own, or says why it cannot.
void openAccesses(QWidget *parent, Workbench &workbench, const QString &path);
/// Records groups from all over the current experiment, and asks where to save them.
void recordAndSaveAccesses(QWidget *parent, Workbench &workbench);

} // namespace clwb
