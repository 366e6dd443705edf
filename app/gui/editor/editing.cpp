// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/editing.h"

#include "app/gui/editor/brackets.h"
#include "app/gui/editor/highlighter.h"

namespace clwb {
namespace {

QString indentationOf(const QString &line)
{
    const auto end = std::ranges::find_if(line, [](QChar c) { return c != u' ' && c != u'\t'; });
    return line.left(end - line.begin());
}

/// A tab where the nearest indented line above, or else below, starts with one.
QString indentUnit(const QTextBlock &near)
{
    constexpr int maxSearchedLines = 100;
    for (const auto step : {&QTextBlock::previous, &QTextBlock::next}) {
        QTextBlock block = near;
        for (int line = 0; block.isValid() && line < maxSearchedLines; ++line, block = (block.*step)()) {
            if (block.text().startsWith(u'\t'))
                return "\t";
            if (block.text().startsWith(u"  "))
                return QString(indentWidth, u' ');
        }
    }
    return QString(indentWidth, u' ');
}

/// The position of the last character of code before `position` in its line, or -1.
int previousCode(const QTextDocument &document, Highlighter &highlighter, int position)
{
    const QTextBlock block = document.findBlock(position);
    const QString text = block.text();
    for (int column = position - block.position() - 1; column >= 0; --column) {
        if (!text[column].isSpace() && highlighter.isCode(block, column))
            return block.position() + column;
    }
    return -1;
}

/// A condition or a parameter list before the brace may have begun lines earlier.
QString indentationOfBrace(const QTextDocument &document, Highlighter &highlighter, int brace)
{
    const int before = previousCode(document, highlighter, brace);
    const int start =
        document.characterAt(before) == u')' ? matchingBracket(document, highlighter, before).value_or(brace) : brace;
    return indentationOf(document.findBlock(start).text());
}

QList<QTextBlock> selectedLines(const QTextCursor &cursor)
{
    // A selection that ends at the start of a line does not include that line.
    const int last = cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0);
    QList<QTextBlock> lines;
    for (QTextBlock block = cursor.document()->findBlock(cursor.selectionStart());
         block.isValid() && block.position() <= last; block = block.next())
        lines.append(block);
    return lines;
}

void replace(QTextCursor &edit, qsizetype position, qsizetype length, const QString &text)
{
    edit.setPosition(int(position));
    edit.setPosition(int(position + length), QTextCursor::KeepAnchor);
    edit.insertText(text);
}

} // namespace

void breakLine(QTextCursor &cursor, Highlighter &highlighter)
{
    const QTextDocument &document = *cursor.document();
    int start = cursor.selectionStart();
    const int end = cursor.selectionEnd();
    const QTextBlock block = document.findBlock(start);
    const QString before = block.text().left(start - block.position());
    const int lastCode = previousCode(document, highlighter, start);

    QString inserted = u'\n' + indentationOf(before);
    QString trailing;
    if (document.characterAt(lastCode) == u'{') {
        const QString outer = u'\n' + indentationOfBrace(document, highlighter, lastCode);
        inserted = outer + indentUnit(block);
        if (document.characterAt(end) == u'}')
            trailing = outer;
    } else if (indentationOf(before) == before) {
        start = block.position();
    }
    cursor.beginEditBlock();
    replace(cursor, start, end - start, inserted + trailing);
    cursor.endEditBlock();
    cursor.setPosition(start + int(inserted.size()));
}

void closeBrace(QTextCursor &cursor, Highlighter &highlighter)
{
    cursor.beginEditBlock();
    cursor.insertText("}");
    // The highlighter sees the brace only once the edit has ended.
    cursor.endEditBlock();

    const QTextDocument &document = *cursor.document();
    const qsizetype indentation = indentationOf(cursor.block().text()).size();
    if (indentation != cursor.positionInBlock() - 1)
        return;
    if (const auto opening = matchingBracket(document, highlighter, cursor.position() - 1)) {
        const QString wanted = indentationOfBrace(document, highlighter, *opening);
        QTextCursor edit = cursor;
        edit.joinPreviousEditBlock();
        replace(edit, cursor.block().position(), indentation, wanted);
        edit.endEditBlock();
    }
}

void indent(QTextCursor &cursor)
{
    const QString unit = indentUnit(cursor.block());
    if (!cursor.hasSelection()) {
        cursor.insertText(unit.left(indentWidth - cursor.positionInBlock() % indentWidth));
        return;
    }
    QTextCursor edit = cursor;
    edit.beginEditBlock();
    for (const QTextBlock &line : selectedLines(cursor)) {
        if (line.length() > 1)
            replace(edit, line.position(), 0, unit);
    }
    edit.endEditBlock();
}

void unindent(const QTextCursor &cursor)
{
    QTextCursor edit = cursor;
    edit.beginEditBlock();
    for (const QTextBlock &line : selectedLines(cursor)) {
        const QString level = indentationOf(line.text()).left(indentWidth);
        replace(edit, line.position(), level.contains(u'\t') ? level.indexOf(u'\t') + 1 : level.size(), {});
    }
    edit.endEditBlock();
}

void toggleComment(const QTextCursor &cursor, const QString &marker)
{
    QList<QTextBlock> lines = selectedLines(cursor);
    lines.removeIf([](const QTextBlock &line) { return indentationOf(line.text()) == line.text(); });
    bool commented = true;
    qsizetype column = std::numeric_limits<qsizetype>::max();
    for (const QTextBlock &line : lines) {
        const qsizetype start = indentationOf(line.text()).size();
        commented = commented && line.text().mid(start).startsWith(marker);
        column = std::min(column, start);
    }

    QTextCursor edit = cursor;
    edit.beginEditBlock();
    for (const QTextBlock &line : lines) {
        if (commented) {
            const qsizetype start = line.text().indexOf(marker);
            const bool spaced = line.text().mid(start + marker.size()).startsWith(u' ');
            replace(edit, line.position() + start, marker.size() + (spaced ? 1 : 0), {});
        } else {
            replace(edit, line.position() + column, 0, marker + u' ');
        }
    }
    edit.endEditBlock();
}

} // namespace clwb
