// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/chainview.h"

#include "app/gui/core/theme.h"

#include <QPainter>

namespace clwb {

ChainView::ChainView()
{
    setAccessibleName(tr("Driver check steps"));
}

int ChainView::rowHeight() const
{
    return 2 * fontMetrics().height() + 6;
}

void ChainView::setChains(const QList<Chain> &chains)
{
    m_chains = chains;
    QStringList lines;
    for (const Chain &chain : chains)
        lines.append(chain.broken ? tr("%1: fails at %2").arg(titleOf(chain), describe(*chain.broken))
                                  : tr("%1: works").arg(titleOf(chain)));
    setAccessibleDescription(lines.join(u'\n'));
    setFixedHeight(fontMetrics().height() + 6 + rowHeight() * static_cast<int>(chains.size()));
    update();
}

void ChainView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    const int line = fontMetrics().height();
    const int titleWidth = std::min(width() / 4, 22 * line);
    const double step = (width() - titleWidth) / static_cast<double>(linkCount);
    painter.setPen(palette().color(QPalette::Text));
    for (int link = 0; link < linkCount; ++link) {
        const QString name =
            fontMetrics().elidedText(describe(static_cast<Link>(link)), Qt::ElideRight, static_cast<int>(step));
        painter.drawText(QRectF(titleWidth + link * step, 4, step, line), Qt::AlignCenter, name);
    }
    int top = line + 6;
    for (const Chain &chain : std::as_const(m_chains)) {
        const auto drawLine = [&](const QString &text, QPalette::ColorRole role, int y) {
            painter.setPen(palette().color(role));
            painter.drawText(QRect(10, top + y, titleWidth, line), Qt::AlignVCenter,
                             fontMetrics().elidedText(text, Qt::ElideMiddle, titleWidth - 10));
        };
        drawLine(titleOf(chain), QPalette::Text, chain.device.isEmpty() ? line / 2 + 3 : 2);
        if (!chain.device.isEmpty())
            drawLine(chain.driver, QPalette::PlaceholderText, line + 2);
        drawChain(painter, chain, QRectF(titleWidth, top, step * linkCount, rowHeight()));
        top += rowHeight();
    }
}

/// A tick, a cross and an empty ring tell the states apart without their colours.
void ChainView::drawChain(QPainter &painter, const Chain &chain, const QRectF &links) const
{
    const int broken = chain.broken ? static_cast<int>(*chain.broken) : linkCount;
    const double step = links.width() / linkCount;
    const double radius = 0.62 * fontMetrics().height();
    for (int link = 0; link < linkCount; ++link) {
        const QPointF centre(links.left() + (link + 0.5) * step, links.center().y());
        const bool reached = link <= broken;
        const QColor color = link < broken || (reached && !chain.harmless) ? verdictColor(palette(), link < broken)
                                                                           : palette().color(QPalette::PlaceholderText);
        painter.setPen(QPen(color, reached ? 2 : 1, reached ? Qt::SolidLine : Qt::DotLine));
        if (link > 0)
            painter.drawLine(centre - QPointF(step - radius - 1, 0), centre - QPointF(radius + 1, 0));
        painter.setPen(color);
        painter.setBrush(reached ? QBrush(color) : Qt::NoBrush);
        painter.drawEllipse(centre, reached ? radius : radius / 2, reached ? radius : radius / 2);
        painter.setPen(QPen(palette().color(QPalette::Base), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const auto at = [&](double x, double y) { return centre + radius * QPointF(x, y); };
        if (link < broken)
            painter.drawPolyline(QPolygonF({at(-0.45, 0.05), at(-0.12, 0.38), at(0.45, -0.35)}));
        else if (link == broken)
            painter.drawLines(QList<QLineF>{{at(-0.36, -0.36), at(0.36, 0.36)}, {at(-0.36, 0.36), at(0.36, -0.36)}});
    }
}

} // namespace clwb
