// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/results/bufferimage.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace clwb {

BufferImage::BufferImage(Workbench &workbench) : m_reader(workbench, std::bind_front(&BufferImage::showPage, this))
{
    setAccessibleName(tr("Picture of the buffer"));
}

void BufferImage::showBuffer(const ResultBuffer &buffer, qint64 slice)
{
    m_reader.setBuffer(buffer);
    const BufferShape &shape = buffer.shape;
    if (shape.extent.isEmpty()) {
        showPage({}, {}, tr("Give %1 a size such as 256x256 to see it as a picture.").arg(buffer.name));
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

void BufferImage::showPage(const PageRequest &page, const BufferData &data, const QString &error)
{
    m_image = {};
    m_caption = error;
    update();
    if (!error.isEmpty())
        return;

    const qsizetype components = data.shape.type.components.size();
    const qsizetype channels = components == 3 || components == 4 ? 3 : 1;
    std::vector<double> values;
    double least = qInf();
    double most = -qInf();
    for (qint64 index = 0; index < data.shape.count * channels; ++index) {
        const double value =
            values.emplace_back(toDouble(data.number(index / channels * components + index % channels)));
        least = std::isfinite(value) ? std::min(least, value) : least;
        most = std::isfinite(value) ? std::max(most, value) : most;
    }
    // Values that look like pixels keep their scale; any others are stretched.
    const Scalar scalar = data.shape.type.components[0].scalar;
    const double white = isFloating(scalar) ? 1 : 255;
    if (least >= 0 && most <= white && (channels == 3 || scalar == Scalar::UChar || least >= most)) {
        least = 0;
        most = white;
    }

    m_image = QImage(static_cast<int>(page.count), static_cast<int>(page.rows), QImage::Format_RGB32);
    auto *pixels = reinterpret_cast<QRgb *>(m_image.bits());
    for (qint64 pixel = 0; pixel < data.shape.count; ++pixel) {
        std::array<int, 3> levels{};
        for (qsizetype channel = 0; channel < 3; ++channel) {
            const double share = (values[pixel * channels + channel % channels] - least) / (most - least);
            levels.at(channel) = share > 0 ? qRound(255 * std::min(share, 1.0)) : 0;
        }
        pixels[pixel] = qRgb(levels[0], levels[1], levels[2]);
    }
    m_caption = tr("black is %L1, white is %L2").arg(least, 0, 'g', 4).arg(most, 0, 'g', 4);
}

void BufferImage::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QRect area = rect().adjusted(4, 4, -4, -2);
    painter.drawText(
        area, Qt::TextWordWrap | (m_image.isNull() ? Qt::AlignCenter : Qt::AlignBottom | Qt::AlignHCenter).toInt(),
        m_caption);
    const QRect room = area.adjusted(0, 0, 0, -fontMetrics().height());
    QRect target({}, m_image.size().scaled(room.size(), Qt::KeepAspectRatio));
    target.moveCenter(room.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < m_image.width());
    painter.drawImage(target, m_image);
}

} // namespace clwb
