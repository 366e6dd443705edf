// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/shell/runactions.h"

class QWidget;

namespace clwb {

/// What every mode needs, for the corner of the menu bar: the progress of the device's work, Stop, and the device.
QWidget *deviceBar(Workbench &workbench, const RunActions &actions);

} // namespace clwb
