// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/isa/linkedtext.h"

#include "app/gui/core/widgets.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace clwb {

LinkedText::LinkedText(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFont(fixedFont());
    setLineWrapMode(NoWrap);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this,
            [this] { emit lineChosen(m_rows.value(textCursor().blockNumber()).line); });
}

void LinkedText::setRows(const QList<Row> &rows)
{
    constexpr qsizetype mostRows = 20'000;
    m_rows = rows.mid(0, mostRows);
    QStringList texts;
    std::ranges::transform(m_rows, std::back_inserter(texts), &Row::text);
    if (rows.size() > mostRows)
        texts.append("…");
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    setPlainText(texts.join(u'\n'));
    verticalScrollBar()->setValue(scrolled);
}

void LinkedText::markLine(int line)
{
    m_marked = line;
    viewport()->update();
    const QList<Row> inView =
        m_rows.mid(firstVisibleBlock().blockNumber(), viewport()->height() / fontMetrics().height() + 1);
    const auto first = std::ranges::find(std::as_const(m_rows), line, &Row::line);
    if (line > 0 && first != m_rows.cend() && std::ranges::count(inView, line, &Row::line) == 0)
        verticalScrollBar()->setValue(static_cast<int>(first - m_rows.cbegin()) - 2);
}

void LinkedText::paintEvent(QPaintEvent *event)
{
    {
        QPainter painter(viewport());
        for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
            const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
            const int line = m_rows.value(block.blockNumber()).line;
            if (box.top() > viewport()->height())
                break;
            if (line > 0)
                painter.fillRect(
                    QRectF(0, box.top(), viewport()->width(), box.height()),
                    blend(palette().color(QPalette::Base), seriesColor(line), line == m_marked ? 0.55 : 0.14));
        }
    }
    QPlainTextEdit::paintEvent(event);
}

} // namespace clwb
