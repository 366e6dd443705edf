// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/finding.h"

#include <QLabel>

// Small pieces that several panels use.
namespace clwb {

/// Wraps, can be selected, and never takes its text for HTML.
QLabel *plainLabel(const QString &text = {});

/// Tool tips are HTML whenever they look like it; this keeps `text` as it is.
QString plainToolTip(const QString &text);

QFont fixedFont();

/// Gives the keyboard's focus to the first widget in `panel` that takes it.
void focusWithin(QWidget *panel);

/// The beginning of a text that is too long to lay out without a pause, with a line that says so.
QString abridged(const QString &text);

/// Each finding's message and fix, a line each; the status, if there is no finding.
QString outcomeText(const Outcome &outcome);

} // namespace clwb
