// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/rangeview.h"

#include "app/gui/accesses/marks.h"
#include "app/gui/core/widgets.h"

#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainterPath>
#include <QToolTip>

namespace clwb::inside {

namespace {

/// Boxes that are smaller than this, in pixels, are not drawn one by one.
constexpr double visibleSide = 3;
constexpr double markerSide = 6;

QRectF atLeastMarker(const QRectF &box)
{
    QRectF marker({}, box.size().expandedTo({markerSide, markerSide}));
    marker.moveCenter(box.center());
    return marker;
}

QRectF withSeam(const QRectF &box)
{
    const QRect whole(box.topLeft().toPoint(), box.bottomRight().toPoint() - QPoint(1, 1));
    return whole.adjusted(0, 0, box.width() > visibleSide ? -1 : 0, box.height() > visibleSide ? -1 : 0);
}

} // namespace

QRectF RangeView::Tiling::box(qint64 number) const
{
    const qint64 row = number / columns;
    return {origin +
                QPointF(static_cast<double>(number % columns) * size.width(), static_cast<double>(row) * size.height()),
            size};
}

std::optional<qint64> RangeView::Tiling::at(QPointF point) const
{
    const auto column = static_cast<qint64>(std::floor((point.x() - origin.x()) / size.width()));
    const auto row = static_cast<qint64>(std::floor((point.y() - origin.y()) / size.height()));
    const bool within = column >= 0 && column < columns && row >= 0 && row < rows() && row * columns + column < count;
    return within ? std::optional(row * columns + column) : std::nullopt;
}

RangeView::Tiling RangeView::Tiling::fitted(const QRectF &area, double widest) const
{
    const double scale = std::min({area.width() / static_cast<double>(columns) / size.width(),
                                   area.height() / static_cast<double>(rows()) / size.height(), widest / size.width()});
    return {count, columns, area.topLeft(), size * (scale > 4 ? std::floor(scale) : scale)};
}

RangeView::RangeView(Playhead &playhead) : m_playhead(playhead)
{
    setAccessibleName(tr("NDRange"));
    setMinimumSize(220, 130);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&playhead, &Playhead::changed, this, qOverload<>(&QWidget::update));
}

QRectF RangeView::half(int which) const
{
    const double top = 2 * fontMetrics().height() + 4;
    return {8 + which * width() / 2.0, top, width() / 2.0 - 16, height() - top - 8};
}

RangeView::Tiling RangeView::items(const QRectF &area) const
{
    const Launch &launch = m_playhead.launch();
    const qint64 count = launch.groupSize();
    const qint64 wrapped = std::min<qint64>(count, count <= 64 ? 8 : count <= 256 ? 16 : 32);
    return Tiling{count, count == launch.local[0] ? wrapped : launch.local[0], {}, {1, 1}}.fitted(
        area, 2.0 * fontMetrics().height());
}

RangeView::Tiling RangeView::groups() const
{
    const Launch &launch = m_playhead.launch();
    const Tiling inner = items(half(1));
    Tiling tiling{launch.groupCount(),
                  launch.groupCounts()[0],
                  {},
                  QSizeF(static_cast<double>(inner.columns), static_cast<double>(inner.rows()))};
    if (tiling.rows() == 1) { // One row is wrapped, so as to fill the room.
        const double shape = half(0).width() / half(0).height() * tiling.size.height() / tiling.size.width();
        tiling.columns =
            std::clamp<qint64>(qRound64(std::sqrt(static_cast<double>(tiling.count) * shape)), 1, tiling.count);
    }
    return tiling.fitted(half(0), static_cast<double>(inner.columns) * inner.size.width());
}

QRectF RangeView::groupBox(qint64 group) const
{
    return groups().box(group);
}

QRectF RangeView::itemBox(int item) const
{
    return items(half(1)).box(item);
}

std::optional<RangeView::Hit> RangeView::hitAt(QPointF point) const
{
    if (const std::optional<qint64> item = items(half(1)).at(point))
        return Hit{m_playhead.group().number, static_cast<int>(*item), m_playhead.position().group};
    const QList<Group> &recorded = m_playhead.launch().groups;
    const Tiling tiling = groups();
    const auto marked = std::ranges::find_if(
        recorded, [&](const Group &group) { return atLeastMarker(tiling.box(group.number)).contains(point); });
    const std::optional<qint64> group = marked == recorded.end() ? tiling.at(point) : marked->number;
    if (!group)
        return std::nullopt;
    Hit hit{*group, {}, marked == recorded.end() ? -1 : static_cast<int>(marked - recorded.begin())};
    const Tiling inner = items(tiling.box(*group).adjusted(0, 0, -2, -2));
    if (inner.size.width() >= visibleSide)
        hit.item = inner.at(point);
    return hit;
}

QString RangeView::describeAt(QPointF point) const
{
    const Launch &launch = m_playhead.launch();
    const std::optional<Hit> hit = hitAt(point);
    if (!hit)
        return {};
    QStringList lines = {hit->item ? describeItem(launch, hit->group, *hit->item, m_playhead.model().warp)
                                   : tr("Group %1: work-items %2 to %3")
                                         .arg(launch.idText(launch.groupId(hit->group)),
                                              launch.idText(launch.globalId(hit->group, 0)),
                                              launch.idText(launch.globalId(hit->group, launch.groupSize() - 1)))};
    if (hit->recorded < 0) {
        lines.append(isSignalConnected(QMetaMethod::fromSignal(&RangeView::groupWanted))
                         ? tr("Double-click to record this group. Enter records the next unrecorded group.")
                         : tr("This group was not recorded."));
    }
    return lines.join(u'\n');
}

void RangeView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const Launch &launch = m_playhead.launch();
    const Triple counts = launch.groupCounts();
    const QStringList titles = {tr("NDRange %1").arg(sizeText(launch.global)),
                                tr("Group %1").arg(launch.idText(launch.groupId(m_playhead.group().number)))};
    const QStringList notes = {tr("groups: %1").arg(sizeText({counts.begin(), counts.begin() + launch.global.size()})),
                               tr("work-items: %1").arg(sizeText(launch.local))};
    for (const int which : {0, 1}) {
        const auto write = [&](const QString &text, int line) {
            painter.drawText(
                QPointF(half(which).left(), 3 + line * fontMetrics().height() + painter.fontMetrics().ascent()),
                painter.fontMetrics().elidedText(text, Qt::ElideRight, width() / 2 - 8));
        };
        painter.setFont(font());
        painter.setPen(palette().color(QPalette::Text));
        write(titles[which], 0);
        painter.setFont(smallFont(font()));
        painter.setPen(inkTint(palette(), 0.65));
        write(notes[which], 1);
    }
    paintGroups(painter);
    paintItems(painter);
    paintFocus(painter, *this);
}

void RangeView::paintGroups(QPainter &painter) const
{
    const Launch &launch = m_playhead.launch();
    const Tiling tiling = groups();
    const auto paintGroup = [&](const QRectF &box, const QColor &color) {
        const Tiling inner = items(box.adjusted(0, 0, -2, -2));
        if (inner.size.width() < visibleSide)
            return painter.fillRect(withSeam(box), color);
        for (qint64 item = 0; item < inner.count; ++item)
            painter.fillRect(withSeam(inner.box(item)), color);
    };
    const QColor unrecorded = inkTint(palette(), 0.16);
    if (std::min(tiling.size.width(), tiling.size.height()) >= visibleSide) {
        for (qint64 group = 0; group < tiling.count; ++group)
            paintGroup(tiling.box(group), unrecorded);
    } else {
        const QRectF last = tiling.box(tiling.count - 1);
        painter.fillRect(QRectF(tiling.origin, QPointF(tiling.box(tiling.columns - 1).right(), last.top())),
                         unrecorded);
        painter.fillRect(QRectF(QPointF(tiling.origin.x(), last.top()), last.bottomRight()), unrecorded);
        // Too small for seams, the groups still show as a chequerboard.
        const bool chequered = std::min(tiling.size.width(), tiling.size.height()) >= 1;
        for (qint64 group = 0; chequered && group < tiling.count; ++group) {
            if ((group % tiling.columns + group / tiling.columns) % 2 == 0)
                painter.fillRect(withSeam(tiling.box(group)), inkTint(palette(), 0.08));
        }
    }
    const QColor recorded = palette().color(QPalette::Highlight);
    for (const Group &group : launch.groups)
        paintGroup(atLeastMarker(tiling.box(group.number)), blend(recorded, palette().color(QPalette::Base), 0.7));

    const QRectF current = atLeastMarker(tiling.box(m_playhead.group().number));
    paintGroup(current, recorded);
    const Tiling magnified = items(half(1));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inkTint(palette(), 0.45), 1, Qt::DotLine));
    painter.drawLine(current.topRight(), magnified.origin);
    painter.drawLine(current.bottomRight(), QPointF(magnified.origin.x(), magnified.box(magnified.count - 1).bottom()));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void RangeView::paintItems(QPainter &painter) const
{
    const Tiling tiling = items(half(1));
    const auto count = static_cast<int>(tiling.count);
    QRegion warp;
    for (int item = 0; item < count; ++item) {
        const QRectF box = withSeam(tiling.box(item));
        const QColor color =
            blend(itemColor(item, count), palette().color(QPalette::Base), m_playhead.isActive(item) ? 1 : 0.2);
        painter.fillRect(box, color);
        paintNumber(painter, box, item, count - 1, color);
        if (item / m_playhead.model().warp == m_playhead.warp())
            warp += box.toRect().adjusted(-1, -1, 1, 1);
    }
    QPainterPath outline;
    outline.addRegion(warp);
    painter.strokePath(outline.simplified(), QPen(palette().text(), 1));
    painter.setPen(QPen(palette().text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(withSeam(tiling.box(m_playhead.item())));
}

void RangeView::mouseMoveEvent(QMouseEvent *event)
{
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(describeAt(event->position())), this);
}

void RangeView::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Hit> hit = hitAt(event->position());
    if (!hit || hit->recorded < 0)
        return;
    m_playhead.moveTo({m_playhead.position().launch, hit->recorded, m_playhead.position().step});
    m_playhead.chooseItem(hit->item.value_or(m_playhead.item()));
}

void RangeView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const std::optional<Hit> hit = hitAt(event->position()); hit && hit->recorded < 0)
        emit groupWanted(hit->group);
}

void RangeView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return) {
        const Launch &launch = m_playhead.launch();
        qint64 next = m_playhead.group().number;
        while (std::ranges::count(launch.groups, next, &Group::number) > 0)
            ++next;
        if (next < launch.groupCount())
            emit groupWanted(next);
        return;
    }
    const auto columns = static_cast<int>(items(half(1)).columns);
    const QMap<int, int> moves = {
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    if (!moves.contains(event->key()))
        return QWidget::keyPressEvent(event);
    m_playhead.chooseItem(m_playhead.item() + moves[event->key()]);
    const QPointF place = itemBox(m_playhead.item()).center();
    setAccessibleDescription(describeAt(place));
    QToolTip::showText(mapToGlobal(place).toPoint(), plainToolTip(accessibleDescription()), this);
}

} // namespace clwb::inside
