// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/codeview.h"

#include <QKeyEvent>
#include <QPainter>

namespace clwb::inside {

CodeView::CodeView(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setLineWrapMode(WidgetWidth);
    setLanguageOf("code.cl");
    setZoom(-1);
}

void CodeView::markLine(int line)
{
    m_marked = line;
    viewport()->update();
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!block.isValid())
        return;
    const QTextCursor cursor(block);
    const bool inView =
        viewport()->rect().adjusted(0, 0, 0, -2 * fontMetrics().height()).contains(cursorRect(cursor).center());
    setTextCursor(cursor);
    if (!inView)
        centerCursor();
}

void CodeView::paintEvent(QPaintEvent *event)
{
    CodeEditor::paintEvent(event);
    const QTextBlock block = document()->findBlockByNumber(m_marked - 1);
    if (!block.isValid())
        return;
    // Only a tint, so that the colours of the syntax stay legible on light and dark.
    const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
    QColor color = palette().color(QPalette::Highlight);
    QPainter painter(viewport());
    painter.fillRect(QRectF(0, box.top(), 3, box.height()), color);
    color.setAlpha(50);
    painter.fillRect(QRectF(0, box.top(), viewport()->width(), box.height()), color);
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    CodeEditor::resizeEvent(event);
    // A line may have been marked before there was any room to show it in.
    QMetaObject::invokeMethod(this, [this] { markLine(m_marked); }, Qt::QueuedConnection);
}

void CodeView::mouseReleaseEvent(QMouseEvent *event)
{
    CodeEditor::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit lineChosen(textCursor().blockNumber() + 1);
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return)
        emit lineChosen(textCursor().blockNumber() + 1);
    else
        QPlainTextEdit::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): the editor's keys all edit
}

} // namespace clwb::inside
