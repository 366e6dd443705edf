// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

namespace clwb {

class EditorTabs;

/// Keeps the editor's marks those of the latest build, and of the latest Check while its sources are unchanged.
void keepEditorMarked(Workbench &workbench, EditorTabs &editor);

} // namespace clwb
