// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/program/programpage.h"

namespace clwb {

ProgramPage::ProgramPage(Workbench &) {}

} // namespace clwb
