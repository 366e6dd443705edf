// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/codeeditor.h"

#include "app/gui/core/widgets.h"
#include "app/gui/editor/brackets.h"
#include "app/gui/editor/completer.h"
#include "app/gui/editor/editing.h"
#include "app/gui/editor/help/builtins.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <ranges>

namespace clwb {
namespace {

constexpr int maxDrawnMatches = 1000;
constexpr int maxMessagesInToolTip = 5;
constexpr int maxMessageLength = 500;
constexpr int maxUnwrappedLength = 100;

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

QTextEdit::ExtraSelection shaded(QTextDocument *document, TextRange range, const QColor &background)
{
    QTextEdit::ExtraSelection selection{QTextCursor(document), {}};
    selection.cursor.setPosition(range.start);
    selection.cursor.setPosition(range.end, QTextCursor::KeepAnchor);
    selection.format.setBackground(background);
    return selection;
}

/// Each shows on light and on dark backgrounds.
QColor colourOf(Severity severity)
{
    if (severity == Severity::Error)
        return {0xe5, 0x39, 0x35};
    return severity == Severity::Warning ? QColor(0xe0, 0x8a, 0x00) : QColor(0x30, 0x8c, 0xc6);
}

/// The shape tells the severity too, for those who cannot tell the colours apart.
void paintMark(QPainter &painter, const QRectF &box, Severity severity)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(severity));
    if (severity == Severity::Error)
        painter.drawEllipse(box);
    else if (severity == Severity::Warning)
        painter.drawPolygon(QPolygonF({box.bottomLeft(), box.bottomRight(), {box.center().x(), box.top()}}));
    else
        painter.drawRect(box.adjusted(1, 1, -1, -1));
}

} // namespace

CodeEditor::CodeEditor(QWidget *parent)
    : QPlainTextEdit(parent), m_highlighter(document()), m_gutter(new QWidget(this)),
      m_completer(new Completer(this, m_highlighter))
{
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    m_gutter->setAccessibleName(tr("Line numbers"));
    m_gutter->installEventFilter(this);
    m_highlighter.followPalette(palette());
    setZoom(0);

    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::updateSelections);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CodeEditor::updateSelections);
    connect(document(), &QTextDocument::contentsChange, this, [this] {
        m_matches.clear();
        m_fixHints.clear();
    });
    connect(m_completer, &Completer::namesWanted, this, &CodeEditor::completionsWanted);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        updateSelections();
        // Opening a comment recolours the lines below it.
        viewport()->update();
    });
}

void CodeEditor::setLanguageOf(const QString &path)
{
    m_highlighter.setDefinition(definitionForFile(path));
    viewport()->update();
}

void CodeEditor::setDiagnostics(const QList<Diagnostic> &diagnostics)
{
    m_marks = markDiagnostics(*document(), diagnostics);
    updateSelections();
}

void CodeEditor::setSearchMatches(const QList<TextRange> &matches)
{
    m_matches = matches;
    updateSelections();
}

void CodeEditor::setZoom(int points)
{
    constexpr int smallestBaseSize = 10;
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSize(std::max(fixed.pointSize(), smallestBaseSize) + points);
    setFont(fixed);
    setTabStopDistance(indentWidth * QFontMetricsF(fixed).horizontalAdvance(u' '));
    layOutGutter();
}

void CodeEditor::goTo(int line, int column)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(positionOf(*document(), line, column));
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void CodeEditor::setFixHints(const QMap<int, QString> &hints)
{
    m_fixHints = hints;
    viewport()->update();
}

void CodeEditor::setDebugMarks(const DebugMarks &marks)
{
    m_debugMarks = marks;
    updateSelections();
    viewport()->update();
}

void CodeEditor::setBreakpoint(int line, const std::optional<QString> &condition)
{
    m_breakpoints.set(line, condition);
    m_gutter->update();
}

void CodeEditor::toggleBreakpoint(int line)
{
    setBreakpoint(line, breakpoints().contains(line) ? std::nullopt : std::optional(QString()));
}

void CodeEditor::offerCompletions(int position, const QMap<QString, QString> &names)
{
    m_completer->offer(position, names);
}

void CodeEditor::showBesideCursor(const QString &text)
{
    QToolTip::showText(viewport()->mapToGlobal(cursorRect().center()), text, this);
}

void CodeEditor::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier &&
        !textCursor().hasSelection() && isOpenCl())
        emit definitionWanted();
}

void CodeEditor::toggleComment()
{
    const QString marker = m_highlighter.definition().singleLineCommentMarker();
    if (!marker.isEmpty())
        clwb::toggleComment(textCursor(), marker);
}

void CodeEditor::complete()
{
    QToolTip::hideText();
    setFocus();
    m_completer->request();
}

void CodeEditor::showHelpAtCursor()
{
    const QTextCursor cursor = textCursor();
    const QTextBlock line = cursor.block();
    showHelp(cursor.position(), viewport()->mapToGlobal(cursorRect().center()),
             messagesIn({line.position(), line.position() + line.length()}));
}

bool CodeEditor::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter.followPalette(palette());
        updateSelections();
    } else if (event->type() == QEvent::ShortcutOverride && m_completer->isVisible() &&
               static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

bool CodeEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *hover = static_cast<QHelpEvent *>(event);
    const QTextCursor cursor = cursorForPosition(hover->pos());
    // The nearest position is far away when the pointer is beyond the end of a line.
    const bool overText = (cursorRect(cursor).center() - hover->pos()).manhattanLength() <= fontMetrics().height();
    const int position = cursor.position();
    if (overText)
        showHelp(position, hover->globalPos(), messagesIn({position, position + 1}));
    else
        QToolTip::hideText();
    return true;
}

bool CodeEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    if (watched == m_gutter && event->type() == QEvent::MouseButtonPress && isOpenCl()) {
        toggleBreakpoint(cursorForPosition({0, static_cast<QMouseEvent *>(event)->pos().y()}).blockNumber() + 1);
        return true;
    }
    if (watched == m_gutter && event->type() == QEvent::ToolTip) {
        const auto *hover = static_cast<QHelpEvent *>(event);
        const QTextBlock line = cursorForPosition({0, hover->y()}).block();
        const bool isOnHeat = hover->x() >= m_gutter->width() - heatWidth();
        QToolTip::showText(hover->globalPos(),
                           isOnHeat ? tr("The line's estimated share of the time")
                                    : messagesIn({line.position(), line.position() + line.length()}),
                           this);
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    QToolTip::hideText();
    const int key = event->key();
    const bool tabLeaves = std::exchange(m_tabLeaves, false);
    if (m_completer->handleKey(*event))
        return;
    m_tabLeaves = key == Qt::Key_Escape || (key == Qt::Key_Shift && tabLeaves);
    if (tabLeaves && (key == Qt::Key_Tab || key == Qt::Key_Backtab)) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): a text editor's own refuses, as Tab indents there
        QWidget::focusNextPrevChild(key == Qt::Key_Tab);
        return;
    }
    if (!handleEditingKey(*event))
        QPlainTextEdit::keyPressEvent(event);
    m_completer->followKey(*event);
    const QTextCursor cursor = textCursor();
    const QString typed = cursor.block().text().left(cursor.positionInBlock());
    const bool startsArgument = typed.endsWith(u'(') || typed.endsWith(u',') || typed.endsWith(", ");
    if (!event->text().isEmpty() && startsArgument && isOpenCl() &&
        m_highlighter.isCode(cursor.block(), int(typed.size()) - 1))
        emit signatureWanted();
}

bool CodeEditor::handleEditingKey(const QKeyEvent &event)
{
    if (isReadOnly())
        return false;
    QTextCursor cursor = textCursor();
    const bool plain = !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    // Shift+Enter is included: Qt would insert U+2028, which no compiler takes for the end of a line.
    if (plain && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter))
        breakLine(cursor, m_highlighter);
    else if (plain && event.key() == Qt::Key_Tab)
        indent(cursor);
    else if (plain && event.key() == Qt::Key_Backtab)
        unindent(cursor);
    else if (event.text() == u"}")
        closeBrace(cursor, m_highlighter);
    else
        return false;
    setTextCursor(cursor);
    return true;
}

void CodeEditor::focusOutEvent(QFocusEvent *event)
{
    m_completer->dismiss();
    m_tabLeaves = false;
    QPlainTextEdit::focusOutEvent(event);
}

void CodeEditor::paintEvent(QPaintEvent *event)
{
    for (const QTextBlock &block : visibleBlocks())
        m_highlighter.colour(block);
    QPlainTextEdit::paintEvent(event);
    // clangd may read a header out of its context, so it is believed only where the device's compiler objects too.
    if (!m_marks.isEmpty())
        paintBesideLines(m_fixHints, 0, palette().color(QPalette::Link));
    paintBesideLines(m_debugMarks.besideLines, 1, palette().color(QPalette::Link));
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
    updateSelections();
}

void CodeEditor::wheelEvent(QWheelEvent *event)
{
    if (!(event->modifiers() & Qt::ControlModifier))
        return QPlainTextEdit::wheelEvent(event);
    m_wheelRemainder += event->angleDelta().y();
    emit zoomRequested(m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

QList<QTextBlock> CodeEditor::visibleBlocks() const
{
    const int rows = viewport()->height() / fontMetrics().height() + 2;
    QList<QTextBlock> blocks;
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && blocks.size() < rows; block = block.next())
        blocks.append(block);
    return blocks;
}

void CodeEditor::setHeat(const QMap<int, double> &shares)
{
    m_heat = shares;
    layOutGutter();
    m_gutter->update();
}

int CodeEditor::heatWidth() const
{
    return m_heat.isEmpty() ? 0 : fontMetrics().horizontalAdvance("100%") + 4;
}

void CodeEditor::layOutGutter()
{
    const int digits = std::max(int(QString::number(blockCount()).size()), 2);
    const int width = heatWidth() + fontMetrics().height() + (digits + 1) * fontMetrics().horizontalAdvance(u'9');
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    const QColor ink = palette().color(QPalette::Text);
    painter.fillRect(m_gutter->rect(), palette().base());
    painter.fillRect(m_gutter->rect(), faded(ink, 0.04F));

    const qreal height = fontMetrics().height();
    const int numbersEnd = m_gutter->width() - heatWidth();
    const QMap<int, QString> points = breakpoints();
    for (const QTextBlock &block : visibleBlocks()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        painter.setPen(block == textCursor().block() ? ink : faded(ink, 0.55F));
        if (const auto point = points.find(block.blockNumber() + 1); point != points.end()) {
            // One with a condition is paler.
            painter.fillRect(QRectF(height, top, numbersEnd - height, height),
                             faded(QColor(0xC62828), point->isEmpty() ? 1 : 0.55F));
            painter.setPen(Qt::white);
        }
        painter.drawText(QRectF(0, top, numbersEnd - fontMetrics().horizontalAdvance(u'9'), height), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        if (const double share = m_heat.value(block.blockNumber() + 1); share >= 0.005) {
            const QRectF cell(numbersEnd, top, heatWidth(), height);
            painter.fillRect(cell, faded(QColor(0xFF6D00), 0.08F + 0.72F * static_cast<float>(std::sqrt(share))));
            painter.setPen(ink);
            painter.drawText(cell.adjusted(0, 0, -2, 0), Qt::AlignRight, QString("%1%").arg(qRound(100 * share)));
        }
        const TextRange line{block.position(), block.position() + block.length()};
        const auto mark = std::ranges::find_if(std::as_const(m_marks), [line](const DiagnosticMark &candidate) {
            return candidate.range.selectionStart() >= line.start && candidate.range.selectionStart() < line.end;
        });
        if (mark != m_marks.cend()) {
            paintMark(painter, QRectF(0.2 * height, top + 0.2 * height, 0.6 * height, 0.6 * height), mark->severity);
        }
    }
}

void CodeEditor::updateSelections()
{
    const QList<QTextBlock> blocks = visibleBlocks();
    if (blocks.isEmpty())
        return;
    const TextRange shown{blocks.first().position(), blocks.last().position() + blocks.last().length()};
    const int position = textCursor().position();

    QList selections{shaded(document(), {position, position}, faded(palette().color(QPalette::Text), 0.06F))};
    selections.first().format.setProperty(QTextFormat::FullWidthSelection, true);

    if (const QTextBlock step = document()->findBlockByNumber(m_debugMarks.currentLine - 1); step.isValid()) {
        selections.append(shaded(document(), {step.position(), step.position()}, faded(QColor(0xF6AA00), 0.3F)));
        selections.last().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    for (auto match = std::ranges::lower_bound(std::as_const(m_matches), shown.start, {}, &TextRange::end);
         match != m_matches.cend() && match->start < shown.end && selections.size() < maxDrawnMatches; ++match)
        selections.append(shaded(document(), *match, faded(Qt::yellow, 0.3F)));

    const int bracket = isBracket(*document(), m_highlighter, position) ? position : position - 1;
    if (const auto partner = matchingBracket(*document(), m_highlighter, bracket)) {
        for (const int at : {bracket, *partner})
            selections.append(shaded(document(), {at, at + 1}, faded(palette().color(QPalette::Highlight), 0.4F)));
    }

    // Backwards, so that errors are drawn over warnings.
    for (const DiagnosticMark &mark : std::views::reverse(std::as_const(m_marks))) {
        if (mark.range.selectionEnd() < shown.start || mark.range.selectionStart() > shown.end)
            continue;
        QTextCharFormat squiggle;
        squiggle.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        squiggle.setUnderlineColor(colourOf(mark.severity));
        selections.append({mark.range, squiggle});
    }
    setExtraSelections(selections);
    m_gutter->update();
}

QString CodeEditor::messagesIn(TextRange range) const
{
    QStringList paragraphs;
    for (const DiagnosticMark &mark : m_marks) {
        if (mark.range.selectionEnd() < range.start || mark.range.selectionStart() >= range.end)
            continue;
        const QString wording = mark.severity == Severity::Error     ? tr("<b>Error:</b> %1")
                                : mark.severity == Severity::Warning ? tr("<b>Warning:</b> %1")
                                                                     : tr("<b>Note:</b> %1");
        // Qt would wrap even a short message into a narrow column.
        const char *tag = mark.message.size() <= maxUnwrappedLength ? "<p style='white-space:pre'>" : "<p>";
        paragraphs.append(QLatin1String(tag) + wording.arg(mark.message.left(maxMessageLength).toHtmlEscaped()) +
                          "</p>");
    }
    paragraphs.removeDuplicates();
    return paragraphs.mid(0, maxMessagesInToolTip).join(QString());
}

void CodeEditor::showHelp(int position, const QPoint &where, const QString &messages)
{
    const QTextBlock block = document()->findBlock(position);
    const TextRange word = wordAround(block.text(), position - block.position());
    const bool isName = isOpenCl() && word.length() > 0 && m_highlighter.isCode(block, word.start);
    const QString name = isName ? block.text().mid(word.start, word.length()) : QString();
    const QString help =
        m_debugMarks.values.contains(name) ? plainToolTip(name + " = " + m_debugMarks.values[name]) : builtinHelp(name);
    QToolTip::showText(where, messages + help, this);
    if (isName && help.isEmpty())
        emit helpWanted(block.position() + word.start, where, messages);
}

void CodeEditor::paintBesideLines(const QMap<int, QString> &texts, int firstLine, const QColor &colour)
{
    QPainter painter(viewport());
    painter.setFont(QApplication::font());
    painter.setPen(colour);
    for (auto hint = texts.cbegin(); hint != texts.cend(); ++hint) {
        QTextCursor end(document()->findBlockByNumber(hint.key() - firstLine));
        end.movePosition(QTextCursor::EndOfBlock);
        QRect room = cursorRect(end).translated(2 * fontMetrics().height(), 0);
        room.setWidth(width());
        painter.drawText(room, Qt::AlignVCenter, *hint);
    }
}

} // namespace clwb
