// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/tuner/tunerpage.h"

namespace clwb {

TunerPage::TunerPage(Workbench &) {}

} // namespace clwb
