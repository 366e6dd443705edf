// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/animationview.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace clwb {

AnimationView::AnimationView()
{
    setAccessibleName(tr("Animation"));
    setToolTip(tr("Your kernel computed these frames. A click or Space pauses them."));
    setFocusPolicy(Qt::StrongFocus);
    m_clock.setInterval(33);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_frame = (m_frame + 1) % std::max<qsizetype>(m_frames.size(), 1);
        update();
    });
}

void AnimationView::play(const course::Frames &frames)
{
    m_frames = frames;
    m_frame = 0;
    m_reach = 1e-9;
    for (const QPointF &point : frames.value(0))
        m_reach = std::max({m_reach, 1.3 * std::abs(point.x()), 1.3 * std::abs(point.y())});
    m_clock.start();
}

void AnimationView::paintEvent(QPaintEvent *)
{
    constexpr qsizetype trail = 4;
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x0E1420));
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = std::min(width(), height()) / (2 * m_reach);
    qsizetype lost = 0;
    for (qsizetype age = std::min(trail, m_frame); age >= 0; --age) {
        QList<QPointF> places;
        lost = 0;
        for (const QPointF &point : m_frames.value(m_frame - age)) {
            const QPointF place = QRectF(rect()).center() + scale * QPointF(point.x(), -point.y());
            if (!std::isfinite(place.x() + place.y()))
                ++lost;
            else if (QRectF(rect()).contains(place))
                places.append(place);
        }
        QColor color = age == 0 ? QColor(Qt::white) : seriesColor(5);
        color.setAlpha(255 / static_cast<int>(1 + age));
        painter.setPen(QPen(color, age == 0 ? 2.5 : 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(places);
    }
    painter.setPen(Qt::white);
    painter.drawText(rect().adjusted(6, 4, -6, -4), Qt::AlignBottom | Qt::TextWordWrap,
                     lost > 0 ? tr("Points with NaN or infinite values: %L1").arg(lost)
                              : tr("Frame %1 of %2").arg(m_frame + 1).arg(m_frames.size()));
    paintFocus(painter, *this);
}

void AnimationView::togglePause()
{
    m_clock.isActive() ? m_clock.stop() : m_clock.start();
}

void AnimationView::mousePressEvent(QMouseEvent *)
{
    togglePause();
}

void AnimationView::keyPressEvent(QKeyEvent *event)
{
    event->key() == Qt::Key_Space ? togglePause() : QWidget::keyPressEvent(event);
}

void AnimationView::showEvent(QShowEvent *)
{
    m_clock.start();
}

void AnimationView::hideEvent(QHideEvent *)
{
    m_clock.stop();
}

} // namespace clwb
