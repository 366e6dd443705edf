// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "app/gui/editor/editortabs.h"

namespace clwb {

/// Has the editor read its files as the current experiment builds them: with its macros, folders and device.
void keepEditorInformed(Workbench &workbench, EditorTabs &editor);

} // namespace clwb
