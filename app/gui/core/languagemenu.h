// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QMenu;

namespace clwb {

/// Adds the choice of language to `menu`.
void addLanguageMenu(QMenu &menu);

} // namespace clwb
