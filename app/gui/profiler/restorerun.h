// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"

namespace clwb {

class EditorTabs;

/// Brings back the sources and settings of a run from the history, as edits that can be undone. False if its settings
/// cannot be read.
bool restoreRun(const RunRecord &record, Workbench &workbench, EditorTabs &editor);

} // namespace clwb
