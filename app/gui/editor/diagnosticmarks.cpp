// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/diagnosticmarks.h"

#include <QTextBlock>

namespace clwb {
namespace {

/// The token at the column, or the whole line where the column is unknown.
QTextCursor rangeOf(QTextDocument &document, const Diagnostic &diagnostic)
{
    const int position = positionOf(document, diagnostic.line, diagnostic.column);
    const QTextBlock block = document.findBlock(position);
    const QString text = block.text();
    TextRange range{int(text.indexOf(text.trimmed())), int(text.size())};
    if (diagnostic.column > 0 && !text.isEmpty()) {
        // A missing semicolon is reported just past the end of the line.
        const int column = std::min(position - block.position(), int(text.size()) - 1);
        range = isWordCharacter(text[column]) ? wordAround(text, column) : TextRange{column, column + 1};
    }
    QTextCursor cursor(&document);
    cursor.setPosition(block.position() + range.start);
    cursor.setPosition(block.position() + range.end, QTextCursor::KeepAnchor);
    // Otherwise text typed after the token would extend its squiggle, even across lines.
    cursor.setKeepPositionOnInsert(true);
    return cursor;
}

} // namespace

QList<DiagnosticMark> markDiagnostics(QTextDocument &document, const QList<Diagnostic> &diagnostics)
{
    QList<DiagnosticMark> marks;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        for (const Diagnostic &diagnostic : diagnostics) {
            if (diagnostic.severity == severity && diagnostic.line > 0 && marks.size() < maxDiagnosticMarks)
                marks.append({rangeOf(document, diagnostic), severity, diagnostic.message});
        }
    }
    return marks;
}

int positionOf(const QTextDocument &document, int line, int column)
{
    const QTextBlock block = document.findBlockByNumber(std::clamp(line, 1, document.blockCount()) - 1);
    const QString before = QString::fromUtf8(block.text().toUtf8().left(std::max(column, 1) - 1));
    return block.position() + std::min(int(before.size()), block.length() - 1);
}

} // namespace clwb
