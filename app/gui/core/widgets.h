// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/theme.h"
#include "engine/base/finding.h"

#include <QLabel>

#include <optional>

class QHBoxLayout;
class QMessageBox;
class QPlainTextEdit;
class QPushButton;
class QSplitter;

// Small pieces that several panels use.
namespace clwb {

/// Wraps, can be selected, and never takes its text for HTML.
QLabel *plainLabel(const QString &text = {});

QLabel *plainLabel(const QString &text, TextSize size);
/// In grey, for what explains or accompanies something else.
QLabel *quietLabel(const QString &text = {});

/// Fills the one button of a page that users come for.
QPushButton *primary(QPushButton *button);
/// It follows the action's state, and shows its iconText().
QPushButton *buttonFor(QAction *action);
/// Parts that cannot be collapsed, with a hairline between them.
QSplitter *splitterOf(Qt::Orientation orientation, const QWidgetList &parts, const QList<int> &shares = {});
/// These widgets one below the other with no margin. The last takes the spare room.
QWidget *columnOf(const QWidgetList &widgets);

/// Tool tips are HTML whenever they look like it; this keeps `text` as it is.
QString plainToolTip(const QString &text);

/// A user's text for a menu, where & would mark a shortcut letter.
QString menuText(QString text);

QFont fixedFont();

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
