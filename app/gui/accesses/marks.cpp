// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/marks.h"

#include "app/gui/core/theme.h"
#include "engine/base/tr.h"

namespace clwb::inside {

QColor blend(const QColor &color, const QColor &background, double strength)
{
    const auto mixed = [&](int (QColor::*channel)() const) {
        return qRound(strength * (color.*channel)() + (1 - strength) * (background.*channel)());
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)};
}

QColor itemColor(int item, int items)
{
    if (item == Access::wholeGroup)
        return seriesColor(3);
    static constexpr std::array<QRgb, 6> stops = {0x4A4FC8, 0x2E9BDB, 0x14B08A, 0xC9CF2B, 0xF2A007, 0xD9412B};
    const double place = (stops.size() - 1.0) * item / std::max(items - 1, 1);
    const size_t lower = std::min(static_cast<size_t>(place), stops.size() - 2);
    return blend(stops[lower + 1], stops[lower], place - static_cast<double>(lower));
}

QColor accessColor(AccessKind kind)
{
    return kind == AccessKind::Atomic ? seriesColor(3)
                                      : colorOf(kind == AccessKind::Read ? CommandKind::Read : CommandKind::Write);
}

QColor inkTint(const QPalette &palette, double strength)
{
    return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), strength);
}

QFont smallFont(QFont font)
{
    font.setPixelSize(QFontInfo(font).pixelSize() * 5 / 6);
    return font;
}

void paintMark(QPainter &painter, const QRectF &cell, AccessKind kind, const QColor &color, const QColor &rim)
{
    if (kind == AccessKind::Write || cell.width() < 5)
        return painter.fillRect(cell, color);
    const QPointF centre = cell.center();
    const double radius = 0.43 * cell.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(cell.width() < 9 ? Qt::NoPen : QPen(rim, 1));
    painter.setBrush(color);
    if (kind == AccessKind::Read) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        painter.drawPolygon(QPolygonF({{centre.x(), cell.top()},
                                       {cell.right(), centre.y()},
                                       {centre.x(), cell.bottom()},
                                       {cell.left(), centre.y()}}));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintNumber(QPainter &painter, const QRectF &cell, int number, int largest, const QColor &under)
{
    if (number < 0 || cell.height() < painter.fontMetrics().height() - 2)
        return;
    const auto fits = [&] { return painter.fontMetrics().horizontalAdvance(QString::number(largest)) <= cell.width(); };
    const QFont font = painter.font();
    if (!fits())
        painter.setFont(smallFont(font));
    if (fits()) {
        painter.setPen(qGray(under.rgb()) < 125 ? Qt::white : Qt::black);
        painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    }
    painter.setFont(font);
}

void paintValue(QPainter &painter, const QRectF &cell, const QString &value, const QColor &under)
{
    const auto fits = [&](const QString &text) { return painter.fontMetrics().horizontalAdvance(text) < cell.width(); };
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    QString text = value;
    for (int digits = 4; isNumber && digits > 0 && !fits(text); --digits)
        text = QString::number(number, 'g', digits).replace("e+0", "e").replace("e-0", "e-");
    if (!fits(text) || cell.height() < painter.fontMetrics().height() - 2)
        return;
    // It may be wider than a disc or a diamond.
    painter.fillRect(painter.boundingRect(cell, Qt::AlignCenter, text), under);
    painter.setPen(qGray(under.rgb()) < 125 ? Qt::white : Qt::black);
    painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, text);
}

QString describeItem(const Launch &launch, qint64 group, int item, int warpWidth)
{
    return QString("get_global_id = %1\nget_local_id = %2\nget_group_id = %3\n")
               .arg(launch.idText(launch.globalId(group, item)), launch.idText(launch.localId(item)),
                    launch.idText(launch.groupId(group))) +
           Tr::tr("Work-item %1 of its group, in warp %2").arg(item).arg(item / warpWidth);
}

} // namespace clwb::inside
