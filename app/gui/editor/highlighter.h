// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Theme>

#include <QTextBlock>
#include <QTimer>

class QPalette;

namespace clwb {

KSyntaxHighlighting::Definition openClDefinition();

/// Invalid for plain text.
KSyntaxHighlighting::Definition definitionForFile(const QString &path);

/// Parses on demand and colours only the lines that are shown. QSyntaxHighlighter does a whole file at once, which
/// stalls the window on a long one, and reports its colouring as edits.
class Highlighter : private KSyntaxHighlighting::AbstractHighlighter
{
public:
    explicit Highlighter(QTextDocument *document);

    using AbstractHighlighter::definition;
    void setDefinition(const KSyntaxHighlighting::Definition &language) override;
    void followPalette(const QPalette &palette);

    void colour(const QTextBlock &block);
    KSyntaxHighlighting::Format formatAt(const QTextBlock &block, int column);

    /// False in comments, strings and `#if 0`.
    bool isCode(const QTextBlock &block, int column);

private:
    struct Line;

    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;
    void forget(int from, int to);
    void parseThrough(int lineNumber);
    Line &parsed(const QTextBlock &block);

    QTextDocument *m_document;
    QTimer m_idleTimer;
    Line *m_lineBeingParsed = nullptr;
    int m_parsedLines = 0;
    int m_themeRevision = 1;
    bool m_dark = false;
};

} // namespace clwb
