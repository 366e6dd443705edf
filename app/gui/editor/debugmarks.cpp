// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/debugmarks.h"

#include <QTextBlock>
#include <QTextDocument>

namespace clwb {

QMap<int, QString> Breakpoints::all() const
{
    QMap<int, QString> lines;
    for (const auto &[cursor, condition] : m_points)
        lines[cursor.blockNumber() + 1] = condition;
    return lines;
}

void Breakpoints::set(int line, const std::optional<QString> &condition)
{
    m_points.removeIf([line](const auto &point) { return point.first.blockNumber() + 1 == line; });
    if (condition)
        m_points.append({QTextCursor(m_document->findBlockByNumber(line - 1)), *condition});
}

} // namespace clwb
