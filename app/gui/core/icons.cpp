// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace clwb {

namespace {

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, Tint tint) : m_name(std::move(name)), m_tint(tint) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_tint); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QPalette::ColorRole role = m_tint == Tint::OnPrimary ? QPalette::HighlightedText
                                         : state == QIcon::On      ? QPalette::Link
                                                                   : QPalette::WindowText;
        const QPalette palette = QApplication::palette();
        const QColor ink =
            mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::WindowText) : palette.color(role);
        const QString key = QString("icon %1 %2 %3").arg(m_name, ink.name()).arg(size.width());
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        if (m_tint != Tint::None) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), ink);
        }
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    Tint m_tint;
};

} // namespace

QIcon icon(const QString &name, Tint tint)
{
    return QIcon(new TintedIcon(name, tint));
}

QIcon iconOf(Severity severity)
{
    using namespace Qt::StringLiterals;
    return icon(severity == Severity::Error     ? u"data-error"_s
                : severity == Severity::Warning ? u"data-warning"_s
                                                : u"data-information"_s,
                Tint::None);
}

} // namespace clwb
