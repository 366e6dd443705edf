// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"

#include <QLabel>

#include <optional>

class QHBoxLayout;
class QMessageBox;
class QPlainTextEdit;

// Small pieces that several panels use.
namespace clwb {

/// Wraps, can be selected, and never takes its text for HTML.
QLabel *plainLabel(const QString &text = {});

/// Tool tips are HTML whenever they look like it; this keeps `text` as it is.
QString plainToolTip(const QString &text);

QFont fixedFont();

/// Gives the keyboard's focus to the first widget in `panel` that takes it.
void focusWithin(QWidget *panel);

/// Frames a widget that paints itself, if the keyboard has brought the focus to it.
void paintFocus(QPainter &painter, const QWidget &widget);

/// Shows `text` as it is, in a box that does not block and deletes itself.
QMessageBox *showWarning(QWidget *parent, const QString &text);

/// Colours a label's text as a success or a failure, or with no verdict as any other.
void colorByVerdict(QLabel &label, std::optional<bool> good);

/// A read-only view of a log or of code, in type of fixed width.
QPlainTextEdit *readOnlyText(const QString &accessibleName);

/// These widgets side by side.
QHBoxLayout *rowOf(const QWidgetList &widgets);

/// The beginning of a text that is too long to lay out without a pause, with a line that says so.
QString abridged(const QString &text);

/// Each finding's message and fix, a line each; the status, if there is no finding.
QString outcomeText(const Outcome &outcome);

} // namespace clwb
