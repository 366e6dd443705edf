// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/brackets.h"

#include "app/gui/editor/highlighter.h"

namespace clwb {
namespace {

constexpr QStringView brackets = u"()[]{}";
constexpr int maxSearchedLines = 5000;

} // namespace

bool isBracket(const QTextDocument &document, Highlighter &highlighter, int position)
{
    if (!brackets.contains(document.characterAt(position)))
        return false;
    const QTextBlock block = document.findBlock(position);
    return highlighter.isCode(block, position - block.position());
}

std::optional<int> matchingBracket(const QTextDocument &document, Highlighter &highlighter, int position)
{
    if (!isBracket(document, highlighter, position))
        return {};
    const QChar bracket = document.characterAt(position);
    const qsizetype index = brackets.indexOf(bracket);
    const QChar partner = brackets[index ^ 1];
    const bool forward = index % 2 == 0;

    int depth = 0;
    QTextBlock block = document.findBlock(position);
    for (int line = 0; block.isValid() && line < maxSearchedLines; ++line) {
        const QString text = block.text();
        const int edge = forward ? 0 : int(text.size()) - 1;
        for (int column = line == 0 ? position - block.position() : edge; column >= 0 && column < text.size();
             column += forward ? 1 : -1) {
            if ((text[column] != bracket && text[column] != partner) || !highlighter.isCode(block, column))
                continue;
            depth += text[column] == bracket ? 1 : -1;
            if (depth == 0)
                return block.position() + column;
        }
        block = forward ? block.next() : block.previous();
    }
    return {};
}

} // namespace clwb
