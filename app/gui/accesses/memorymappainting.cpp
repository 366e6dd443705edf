// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/marks.h"
#include "app/gui/accesses/memorymap.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"

#include <QPainterPath>

namespace clwb::inside {

namespace {

// How strong a mark is: of an earlier step since the last barrier, and from before that barrier.
constexpr double recentStrength = 0.72;
constexpr double oldStrength = 0.36;
constexpr double emptyInk = 0.07;
constexpr double otherGroupInk = 0.22;

/// The slots from the first to before the second, of which any part lies in the first `length` pixels.
std::pair<int, int> slotsInView(const GridAxis &axis, int origin, int cell, int length)
{
    return {std::max(-origin / cell, 0), std::min((length - origin) / cell + 1, axis.size())};
}

/// Every so many slots get a label: a power of two.
int labelStride(int cell, int room)
{
    int stride = 1;
    while (stride * cell < room)
        stride *= 2;
    return stride;
}

} // namespace

void MemoryMap::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    if (m_grids.isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The recorded work-items touch only their private memory."));
        return;
    }
    for (int array = 0; array < m_grids.size(); ++array)
        paintCells(painter, array);
    paintThreads(painter);
    for (int array = 0; array < m_grids.size(); ++array)
        paintLabels(painter, array);
    if (const QRect chosen = m_playhead.element() ? cellOf(*m_playhead.element()) : QRect(); !chosen.isEmpty()) {
        painter.setPen(QPen(palette().text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(chosen.adjusted(-1, -1, 0, 0));
    }
    paintWarp(painter);
    paintFocus(painter, *this);
}

void MemoryMap::paintLabels(QPainter &painter, int array) const
{
    const ArrayGrid &grid = m_grids[array];
    const int cell = m_blocks[array].cell;
    const QPoint origin = m_blocks[array].origin - scrolled();
    const QPoint title = m_blocks[array].title - scrolled();
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::Text));
    QColor backing = palette().color(QPalette::Base); // keeps the title legible where threads pass behind it
    backing.setAlpha(215);
    painter.fillRect(QRect(title, fontMetrics().size(0, titleOf(array))), backing);
    painter.drawText(title + QPoint(0, fontMetrics().ascent()), titleOf(array));

    painter.setFont(smallFont(font()));
    painter.setPen(inkTint(palette(), 0.65));
    const int height = painter.fontMetrics().height();
    // A label goes at round indices and after each gap, where there is room.
    const auto label = [&](const GridAxis &axis, std::pair<int, int> range, int room, const auto &draw) {
        for (int slot = range.first, free = 0; slot < range.second; ++slot) {
            const std::optional<qint64> index = axis.at(slot);
            if (index && slot * cell >= free && (!axis.at(slot - 1) || *index % labelStride(cell, room) == 0)) {
                draw(slot * cell, *index);
                free = slot * cell + room;
            }
        }
    };
    label(grid.rows, slotsInView(grid.rows, origin.y(), cell, viewport()->height()), height - 1,
          [&](int y, qint64 row) {
              painter.drawText(QRect(title.x(), origin.y() + y, origin.x() - title.x() - 4, cell),
                               Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, rowLabel(array, row));
          });
    const QString sign = grid.isMatrix ? QString() : QString("+");
    const int room = painter.fontMetrics().horizontalAdvance(sign + QString::number(grid.width)) + 6;
    label(grid.columns, slotsInView(grid.columns, origin.x(), cell, viewport()->width()), room,
          [&](int x, qint64 column) {
              painter.drawText(QRect(origin.x() + x, origin.y() - height, cell, height),
                               Qt::AlignCenter | Qt::TextDontClip, sign + QString::number(column));
          });
}

void MemoryMap::paintCells(QPainter &painter, int array) const
{
    const ArrayGrid &grid = m_grids[array];
    const int cell = m_blocks[array].cell;
    const int side = cell > 4 ? cell - 1 : cell;
    const QPoint origin = m_blocks[array].origin - scrolled();
    const auto [top, bottom] = slotsInView(grid.rows, origin.y(), cell, viewport()->height());
    const auto [left, right] = slotsInView(grid.columns, origin.x(), cell, viewport()->width());
    const int phaseStart = m_playhead.phaseStart();
    painter.setFont(smallFont(font()));
    const QColor dot = inkTint(palette(), 0.45);
    for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
            const QRect place(origin + QPoint(column, row) * cell, QSize(side, side));
            if (const std::optional<qint64> index = grid.elementAt({column, row}))
                paintCell(painter, place, {array, *index}, phaseStart);
            else
                painter.fillRect(QRect(place.center(), QSize(1, 1)), dot);
        }
    }
}

void MemoryMap::paintCell(QPainter &painter, const QRect &cell, Element element, int phaseStart) const
{
    const ArrayGrid &grid = m_grids[element.array];
    const QList<ArrayGrid::Touch> touches = grid.touches.value(element.index);
    const bool outside = element.index < 0 || element.index >= m_playhead.launch().arrays[element.array].count;
    if (outside && touches.isEmpty())
        return;
    const QColor base = palette().color(QPalette::Base);
    painter.fillRect(cell, inkTint(palette(), grid.ofEarlierGroups.contains(element.index) ? otherGroupInk : emptyInk));

    // The last write, and over it the last access if that is none.
    const int now = m_playhead.position().step;
    const auto last = std::reverse_iterator(std::ranges::upper_bound(touches, now, {}, &ArrayGrid::Touch::step));
    const auto write = std::ranges::find(last, touches.rend(), AccessKind::Write, &ArrayGrid::Touch::kind);
    const auto colorOfTouch = [&](const ArrayGrid::Touch &touch) {
        const double strength = touch.step == now ? 1 : touch.step >= phaseStart ? recentStrength : oldStrength;
        return blend(itemColor(touch.item, m_playhead.launch().groupSize()), base, strength);
    };
    if (write != touches.rend() && write != last)
        paintMark(painter, cell, write->kind, colorOfTouch(*write), base);
    if (last != touches.rend()) {
        paintMark(painter, cell, last->kind, colorOfTouch(*last), base);
        paintValue(painter, cell, valueOf(element), colorOfTouch(*last));
    }
    if (outside) {
        painter.setPen(QPen(verdictColor(palette(), false), cell.width() > 9 ? 2 : 1));
        painter.drawRect(cell.adjusted(1, 1, -1, -1));
    }
}

void MemoryMap::paintThreads(QPainter &painter) const
{
    const WarpRequest request = m_playhead.request();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Access &access : request.accesses) {
        const QRectF lane = laneOf(access.item % m_playhead.model().warp);
        const QRectF cell = cellOf({access.array, elementsOf(access, m_playhead.launch().arrays[access.array]).first});
        if (access.item == Access::wholeGroup || cell.isEmpty() || cell.top() < lanesHeight())
            continue;
        const QPointF from(lane.center().x(), lane.bottom());
        const QPointF to(cell.center().x(), cell.width() > 14 ? cell.top() + 1 : cell.center().y());
        const QPointF bend(0, (to.y() - from.y()) / 2);
        QPainterPath thread(from);
        thread.cubicTo(from + bend, to - bend, to);
        const bool chosen = access.item == m_playhead.item();
        QColor ink = palette().color(QPalette::Text);
        ink.setAlpha(chosen ? 230 : 60);
        painter.strokePath(thread, QPen(ink, chosen ? 1.6 : 1));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void MemoryMap::paintWarp(QPainter &painter) const
{
    const Launch &launch = m_playhead.launch();
    const int first = m_playhead.warp() * m_playhead.model().warp;
    const int lanes = std::min(m_playhead.model().warp, launch.groupSize() - first);
    painter.fillRect(0, 0, viewport()->width(), lanesHeight(), palette().base());
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(
        QPointF(laneOf(0).left(), fontMetrics().ascent() + 2),
        tr("Warp %1: work-items %2 to %3 of the group").arg(m_playhead.warp()).arg(first).arg(first + lanes - 1));
    painter.setFont(smallFont(font()));
    for (int lane = 0; lane < lanes; ++lane) {
        const bool active = m_playhead.isActive(first + lane);
        const QColor color =
            blend(itemColor(first + lane, launch.groupSize()), palette().color(QPalette::Base), active ? 1 : 0.2);
        painter.fillRect(laneOf(lane), color);
        paintNumber(painter, laneOf(lane), first + lane, first + lanes - 1, color);
    }
}

MapLegend::MapLegend()
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int MapLegend::flow(int width, QPainter *painter) const
{
    struct Entry {
        QString text;
        AccessKind kind;
        QColor color;
    };
    const QColor base = palette().color(QPalette::Base);
    const QColor color = itemColor(1, 6);
    const QList<Entry> entries = {{nameOf(AccessKind::Write), AccessKind::Write, color},
                                  {nameOf(AccessKind::Read), AccessKind::Read, color},
                                  {nameOf(AccessKind::Atomic), AccessKind::Atomic, color},
                                  {tr("before the barrier"), AccessKind::Write, blend(color, base, oldStrength)},
                                  {tr("earlier group"), AccessKind::Write, inkTint(palette(), otherGroupInk)},
                                  {tr("Colour: the work-item. Ctrl+wheel zooms."), AccessKind::Barrier}};
    const QFontMetrics metrics(smallFont(font()));
    const int side = metrics.height();
    QPoint corner(side / 2, 3);
    for (const Entry &entry : entries) {
        const int indent = entry.color.isValid() ? side + 2 : 0;
        const int length = indent + metrics.horizontalAdvance(entry.text);
        if (corner.x() > side && corner.x() + length > width)
            corner = {side / 2, corner.y() + side + 2};
        if (painter && entry.color.isValid())
            paintMark(*painter, QRect(corner + QPoint(0, 1), QSize(side - 2, side - 2)), entry.kind, entry.color, base);
        if (painter) {
            painter->setPen(palette().color(QPalette::Text));
            painter->drawText(corner + QPoint(indent, metrics.ascent()), entry.text);
        }
        corner.rx() += length + side;
    }
    return corner.y() + side + 3;
}

int MapLegend::heightForWidth(int width) const
{
    return flow(width, nullptr);
}

void MapLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setFont(smallFont(font()));
    flow(width(), &painter);
}

} // namespace clwb::inside
