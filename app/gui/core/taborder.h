// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QWidget;

namespace clwb {

/// Gives the keyboard's focus to the panel's main widget, or else to its first.
void focusWithin(QWidget &panel);

/// Moves the focus to the next or previous control: panel by panel from the left, and in each as it is laid out.
/// Qt's own order is that of creation, which jumps about and skips panels once pages and forms are made on demand.
bool moveFocusIn(QWidget &window, bool forward);

} // namespace clwb
