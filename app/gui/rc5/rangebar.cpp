// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/rc5/rangebar.h"

#include "app/gui/core/theme.h"

#include <QPainter>

namespace clwb {

RangeBar::RangeBar()
{
    setAccessibleName(tr("Range of keys"));
    setFixedHeight(4 * fontMetrics().height());
}

void RangeBar::setState(const rc5::Checkpoint &checkpoint)
{
    m_state = checkpoint;
    const double all = std::max(checkpoint.range().count.toDouble(), 1.0);
    setAccessibleDescription(tr("%L1 % searched").arg(100 * checkpoint.searched().toDouble() / all, 0, 'f', 1));
    update();
}

void RangeBar::paintEvent(QPaintEvent *)
{
    const rc5::KeyRange range = m_state.range();
    if (range.isEmpty())
        return;
    const int line = fontMetrics().height();
    const QRectF bar(0, 1.5 * line, width(), 1.25 * line);
    const auto placeOf = [&](rc5::Key key) {
        return bar.width() * (key - range.start).toDouble() / range.count.toDouble();
    };
    QPainter painter(this);
    painter.fillRect(bar, seriesColor(0));
    for (const rc5::KeyRange &left : std::as_const(m_state.left))
        painter.fillRect(QRectF(QPointF(placeOf(left.start), bar.top()), QPointF(placeOf(left.end()), bar.bottom())),
                         palette().mid());

    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, rc5::formatKey(range.start));
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, accessibleDescription());
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, rc5::formatKey(range.end() - 1));
    if (!m_state.key)
        return;
    const double x = placeOf(*m_state.key);
    const bool onTheRight = x > bar.center().x();
    painter.setPen(QPen(verdictColor(palette(), true), 3));
    painter.drawLine(QPointF(x, 0), QPointF(x, bar.bottom()));
    painter.drawText(onTheRight ? QRectF(0, 0, x - Space::medium, line) : QRectF(x + Space::medium, 0, width(), line),
                     onTheRight ? Qt::AlignRight : Qt::AlignLeft, tr("The key is here"));
}

} // namespace clwb
