// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/results/bufferimage.h"

#include "app/gui/core/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <array>
#include <cmath>

namespace clwb {

namespace {

/// Turns values into shades. Those that look like pixels keep their scale; any others are stretched.
class Shading
{
public:
    explicit Shading(const BufferData &data)
        : m_components(data.shape.type.components.size()), m_channels(m_components == 3 || m_components == 4 ? 3 : 1)
    {
        for (qint64 index = 0; index < data.shape.count * m_channels; ++index) {
            const double value = toDouble(data.number(index / m_channels * m_components + index % m_channels));
            black = std::isfinite(value) ? std::min(black, value) : black;
            white = std::isfinite(value) ? std::max(white, value) : white;
        }
        const Scalar scalar = data.shape.type.components[0].scalar;
        const double usualWhite = isFloating(scalar) ? 1 : 255;
        if (black >= 0 && white <= usualWhite && (m_channels == 3 || scalar == Scalar::UChar || black >= white))
            std::tie(black, white) = std::pair(0, usualWhite);
    }

    QImage imageOf(const BufferData &data, const PageRequest &page) const
    {
        QImage image(static_cast<int>(page.count), static_cast<int>(page.rows), QImage::Format_RGB32);
        auto *pixels = reinterpret_cast<QRgb *>(image.bits());
        for (qint64 pixel = 0; pixel < data.shape.count; ++pixel) {
            std::array<int, 3> levels{};
            for (qsizetype channel = 0; channel < 3; ++channel) {
                const double share =
                    (toDouble(data.number(pixel * m_components + channel % m_channels)) - black) / (white - black);
                levels.at(channel) = share > 0 ? qRound(255 * std::min(share, 1.0)) : 0;
            }
            pixels[pixel] = qRgb(levels[0], levels[1], levels[2]);
        }
        return image;
    }

    double black = qInf();
    double white = -qInf();

private:
    qsizetype m_components;
    qsizetype m_channels;
};

} // namespace

BufferImage::BufferImage(Workbench &workbench) : m_reader(workbench, std::bind_front(&BufferImage::showPage, this))
{
    setAccessibleName(tr("Picture of the buffer"));
    setToolTip(tr("Double-click an element to see which line wrote it."));
}

void BufferImage::showBuffer(const ResultBuffer &buffer, qint64 slice)
{
    m_reader.setBuffer(buffer);
    const BufferShape &shape = buffer.shape;
    if (shape.extent.isEmpty()) {
        showPage({.error = tr("Give %1 a size such as 256x256 to see it as a picture.").arg(buffer.name)});
        return;
    }
    // A buffer of single channels is wider than its picture.
    const qint64 height = shape.extent.value(1);
    const qint64 width = shape.count / height / shape.extent.value(2, 1);
    const auto mostPixels =
        std::clamp<qint64>(static_cast<qint64>(std::sqrt(protocol::maxPageBytes / shape.type.size)), 1, 512);
    const qint64 stride = (std::max(width, height) - 1) / mostPixels + 1;
    m_reader.request({.first = slice * width * height,
                      .count = (width - 1) / stride + 1,
                      .stride = stride,
                      .rows = (height - 1) / stride + 1,
                      .rowStride = width * stride});
}

void BufferImage::showPage(const Page &page)
{
    m_images.clear();
    m_shown = page.request;
    m_caption = page.error;
    update();
    if (!page.error.isEmpty())
        return;
    const Shading shading(page.isCompared() ? page.expected : page.actual);
    m_images = {shading.imageOf(page.actual, m_shown)};
    if (page.isCompared()) {
        m_images << shading.imageOf(page.expected, m_shown);
        m_images << maskOfErrors();
    }
    m_caption = tr("black is %L1, white is %L2").arg(shading.black, 0, 'g', 4).arg(shading.white, 0, 'g', 4);
}

std::optional<qint64> BufferImage::wrongAt(QPoint pixel) const
{
    const qint64 side = m_shown.stride;
    const qint64 width = m_shown.rowStride / side;
    const qint64 length = std::min(side, width - pixel.x() * side);
    for (qint64 row = pixel.y() * side; row < std::min((pixel.y() + 1) * side, m_reader.shape().extent[1]); ++row) {
        const qint64 first = m_shown.first + row * width + pixel.x() * side;
        if (const qint64 wrong = firstSetIn(m_reader.wrong(), first, first + length); wrong < first + length)
            return wrong;
    }
    return std::nullopt;
}

QImage BufferImage::maskOfErrors() const
{
    QImage mask(m_images[0].size(), QImage::Format_ARGB32);
    mask.fill(Qt::transparent);
    const QRgb red = verdictColor(palette(), false).rgb();
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (wrongAt({x, y}))
                mask.setPixel(x, y, red);
        }
    }
    return mask;
}

QRect BufferImage::placeOf(qsizetype image) const
{
    const int line = fontMetrics().height();
    const int share = (width() - Space::small) / static_cast<int>(m_images.size());
    const int top = m_images.size() > 1 ? line + 2 : Space::small;
    const QRect room(Space::small + static_cast<int>(image) * share, top, share - Space::small,
                     height() - top - line - 2);
    QRect place({}, m_images[image].size().scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    return place;
}

void BufferImage::mouseDoubleClickEvent(QMouseEvent *event)
{
    for (qsizetype index = 0; index < m_images.size(); ++index) {
        const QRect place = placeOf(index);
        if (!place.contains(event->pos()))
            continue;
        // Where the picture has shrunk, a point of the screen covers several of its pixels.
        const double scale = static_cast<double>(m_images[index].width()) / place.width();
        const QPointF within = QPointF(event->pos() - place.topLeft()) * scale;
        const QRect covered = QRectF(within, QSizeF(scale, scale)).toAlignedRect() & m_images[index].rect();
        std::optional<qint64> wrong;
        for (int number = 0; !wrong && number < covered.width() * covered.height(); ++number)
            wrong = wrongAt(covered.topLeft() + QPoint(number % covered.width(), number / covered.width()));
        emit elementQuestioned(
            wrong.value_or(m_shown.first + covered.y() * m_shown.rowStride + covered.x() * m_shown.stride));
    }
}

void BufferImage::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(4, 4, -4, -2),
                     Qt::TextWordWrap |
                         (m_images.isEmpty() ? Qt::AlignCenter : Qt::AlignBottom | Qt::AlignHCenter).toInt(),
                     m_caption);
    const QStringList titles = {tr("Actual"), tr("Expected"), tr("Wrong")};
    for (qsizetype index = 0; index < m_images.size(); ++index) {
        const QRect place = placeOf(index);
        const bool isMask = index == 2;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < m_images[index].width());
        if (isMask) {
            painter.fillRect(place, palette().window());
            // Drawn over and over, so that a thin line is still seen when the picture has shrunk.
            const QImage shrunk = m_images[index].scaled(place.size().boundedTo(m_images[index].size()),
                                                         Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            for (int coat = 0; coat < 32; ++coat)
                painter.drawImage(place, shrunk);
        } else {
            painter.drawImage(place, m_images[index]);
        }
        if (m_images.size() > 1)
            painter.drawText(place.adjusted(0, -fontMetrics().height(), 0, 0), Qt::AlignHCenter | Qt::TextDontClip,
                             titles[index]);
    }
}

} // namespace clwb
