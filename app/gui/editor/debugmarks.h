// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QTextCursor>
#include <optional>

namespace clwb {

/// What the debugger shows in a text. Lines count from 1.
struct DebugMarks {
    int currentLine = 0;
    QMap<int, QString> besideLines;
    QMap<QString, QString> values; ///< by name, for hovering
};

/// The breakpoints of a text, which follow its edits.
class Breakpoints
{
public:
    explicit Breakpoints(QTextDocument *document) : m_document(document) {}

    /// Each line with its condition, which may be empty.
    QMap<int, QString> all() const;
    /// Nothing removes it.
    void set(int line, const std::optional<QString> &condition);

private:
    QTextDocument *m_document;
    QList<std::pair<QTextCursor, QString>> m_points;
};

} // namespace clwb
