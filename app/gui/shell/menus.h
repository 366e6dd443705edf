// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace clwb {

class MainWindow;

void addMenus(MainWindow &window);
void addLearnMenu(MainWindow &window);

} // namespace clwb
