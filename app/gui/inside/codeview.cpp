// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/inside/codeview.h"

#include <QKeyEvent>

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
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!block.isValid())
        return setSearchMatches({});
    const QTextCursor cursor(block);
    const bool inView =
        viewport()->rect().adjusted(0, 0, 0, -2 * fontMetrics().height()).contains(cursorRect(cursor).center());
    setTextCursor(cursor);
    if (!inView)
        centerCursor();
    setSearchMatches({{block.position(), block.position() + block.length() - 1}});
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
