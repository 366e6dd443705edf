// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"

class QWidget;

namespace clwb {

/// When each command of the latest run ran, and under that where its time went.
QWidget *timelinePage(Workbench &workbench, Profiles &profiles);

/// The GPU's load. It hides itself while the device is no GPU.
QWidget *gpuLoadPanel(Workbench &workbench, const Profiles &profiles);

} // namespace clwb
