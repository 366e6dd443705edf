// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/inside/insidepage.h"

namespace clwb {

InsidePage::InsidePage(Workbench &) {}

} // namespace clwb
