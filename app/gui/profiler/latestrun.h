// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"

namespace clwb {

class EditorTabs;

/// A chart keeps its run when another experiment is opened. This puts a line above it that then says whose it is.
QWidget *withOrigin(QWidget *chart, Workbench &workbench, Profiles &profiles);

/// Brings back the sources and settings of a run from the history, as edits that can be undone. False if its settings
/// cannot be read.
bool restoreRun(const RunRecord &record, Workbench &workbench, EditorTabs &editor);

} // namespace clwb
