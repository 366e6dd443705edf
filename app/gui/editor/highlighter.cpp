// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/highlighter.h"

#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>

#include <QFileInfo>
#include <QPalette>

using KSyntaxHighlighting::Definition;
using KSyntaxHighlighting::Format;
using KSyntaxHighlighting::Repository;
using KSyntaxHighlighting::State;

namespace clwb {
namespace {

constexpr int linesPerIdleStep = 200;
constexpr int maxHighlightedLineLength = 20'000;

Repository &repository()
{
    static Repository shared;
    return shared;
}

/// The stock dark theme's purple and blue are hard to read.
QColor brightened(const QColor &colour)
{
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), std::max(colour.lightnessF(), 0.66F));
}

} // namespace

Definition openClDefinition()
{
    return repository().definitionForName("OpenCL C (CL Workbench)");
}

Definition definitionForFile(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"clwb")
        return repository().definitionForName("TOML");
    static const QStringList sourceSuffixes{"cl", "clh", "ocl", "opencl", "h", "inc"};
    return sourceSuffixes.contains(suffix) ? openClDefinition() : Definition();
}

struct Highlighter::Line : QTextBlockUserData {
    struct Span {
        int start;
        int length;
        Format format;
    };

    State before;
    State after;
    std::vector<Span> spans;
    int colouredForTheme = 0;
};

Highlighter::Highlighter(QTextDocument *document) : m_document(document)
{
    QObject::connect(document, &QTextDocument::contentsChange, &m_idleTimer,
                     [this](int position, int, int added) { forget(position, position + added); });
    // Parsing ahead makes a later jump to the end of the file immediate.
    m_idleTimer.setInterval(1);
    m_idleTimer.callOnTimeout([this] {
        parseThrough(m_parsedLines + linesPerIdleStep);
        if (m_parsedLines >= m_document->blockCount())
            m_idleTimer.stop();
    });
}

void Highlighter::setDefinition(const Definition &language)
{
    AbstractHighlighter::setDefinition(language);
    forget(0, m_document->characterCount());
}

void Highlighter::followPalette(const QPalette &palette)
{
    m_dark = palette.color(QPalette::Base).lightness() < 128;
    setTheme(repository().defaultTheme(m_dark ? Repository::DarkTheme : Repository::LightTheme));
    ++m_themeRevision;
}

void Highlighter::colour(const QTextBlock &block)
{
    Line &line = parsed(block);
    if (std::exchange(line.colouredForTheme, m_themeRevision) == m_themeRevision)
        return;
    QList<QTextLayout::FormatRange> ranges;
    for (const Line::Span &span : line.spans) {
        if (span.format.textStyle() == KSyntaxHighlighting::Theme::Normal)
            continue;
        QTextCharFormat look;
        const QColor ink = span.format.textColor(theme());
        // The lessons teach in comments, which the light theme leaves too faint.
        const bool isComment = span.format.textStyle() == KSyntaxHighlighting::Theme::Comment;
        look.setForeground(m_dark ? brightened(ink) : isComment ? ink.darker(130) : ink);
        if (span.format.isBold(theme()))
            look.setFontWeight(QFont::Bold);
        ranges.append({span.start, span.length, look});
    }
    block.layout()->setFormats(ranges);
    m_document->markContentsDirty(block.position(), block.length());
}

Format Highlighter::formatAt(const QTextBlock &block, int column)
{
    const auto &spans = parsed(block).spans;
    const auto next = std::ranges::upper_bound(spans, column, {}, &Line::Span::start);
    return next == spans.begin() ? Format() : std::prev(next)->format;
}

bool Highlighter::isCode(const QTextBlock &block, int column)
{
    switch (formatAt(block, column).textStyle()) {
    case KSyntaxHighlighting::Theme::Comment:
    case KSyntaxHighlighting::Theme::String:
    case KSyntaxHighlighting::Theme::VerbatimString:
    case KSyntaxHighlighting::Theme::SpecialChar:
    case KSyntaxHighlighting::Theme::Char:
    case KSyntaxHighlighting::Theme::Import:
    case KSyntaxHighlighting::Theme::Alert:
        return false;
    default:
        return true;
    }
}

void Highlighter::applyFormat(int offset, int length, const Format &format)
{
    if (length > 0)
        m_lineBeingParsed->spans.push_back({offset, length, format});
}

void Highlighter::forget(int from, int to)
{
    QTextBlock block = m_document->findBlock(from);
    m_parsedLines = std::clamp(block.blockNumber(), 0, m_parsedLines);
    for (; block.isValid() && block.position() <= to; block = block.next())
        block.setUserData(nullptr);
    m_idleTimer.start();
}

void Highlighter::parseThrough(int lineNumber)
{
    if (lineNumber < m_parsedLines)
        return;
    QTextBlock block = m_document->findBlockByNumber(m_parsedLines);
    const auto *previous = static_cast<Line *>(block.previous().userData());
    State state = previous ? previous->after : State();
    for (; block.isValid() && m_parsedLines <= lineNumber; block = block.next(), ++m_parsedLines) {
        auto *line = static_cast<Line *>(block.userData());
        if (!line || line->before != state) {
            line = m_lineBeingParsed = new Line;
            block.setUserData(line);
            line->before = line->after = state;
            if (definition().isValid() && block.length() <= maxHighlightedLineLength)
                line->after = highlightLine(block.text(), state);
        }
        state = line->after;
    }
}

Highlighter::Line &Highlighter::parsed(const QTextBlock &block)
{
    parseThrough(block.blockNumber());
    return *static_cast<Line *>(block.userData());
}

} // namespace clwb
