// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/languagemenu.h"

namespace clwb {

void addLanguageMenu(QMenu &) {}

} // namespace clwb
