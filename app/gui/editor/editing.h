// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTextCursor>

// Commands that change text. Each is one undo step.
namespace clwb {

class Highlighter;

constexpr int indentWidth = 4;

/// Starts a new line, indented as the code around it.
void breakLine(QTextCursor &cursor, Highlighter &highlighter);

/// Inserts `}`. If it begins its line, it moves under the statement that it closes.
void closeBrace(QTextCursor &cursor, Highlighter &highlighter);

/// Indents the selected lines, or with no selection inserts up to the next tab stop.
void indent(QTextCursor &cursor);
void unindent(const QTextCursor &cursor);

void toggleComment(const QTextCursor &cursor, const QString &marker);

} // namespace clwb
