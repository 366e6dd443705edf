// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/data/formats.h"

#include <QScopeGuard>

#include <png.h>

#include <cmath>

namespace clwb {
namespace {

constexpr qint64 maxPixels = qint64{1} << 28;

png_uint_32 formatWith(qint64 channels)
{
    return channels == 1   ? PNG_FORMAT_GRAY
           : channels == 2 ? PNG_FORMAT_GA
           : channels == 3 ? PNG_FORMAT_RGB
                           : PNG_FORMAT_RGBA;
}

} // namespace

BufferData readPng(const QByteArray &file, const DataType &type)
{
    png_image image{.version = PNG_IMAGE_VERSION};
    const auto release = qScopeGuard([&] { png_image_free(&image); });
    const auto check = [&](int succeeded) {
        if (succeeded == 0)
            throw InputError(Tr::tr("It is not a readable PNG picture: %1").arg(QString::fromUtf8(image.message)));
    };
    check(png_image_begin_read_from_memory(&image, file.constData(), file.size()));
    const qint64 pixels = qint64{image.width} * image.height;
    if (pixels > maxPixels)
        throw InputError(Tr::tr("It has more than the limit of %L1 pixels.").arg(maxPixels));

    // A vector takes one pixel. Any other type takes the file's own channels, one after the other.
    const qsizetype lanes = type.components.size();
    const qint64 channels = lanes > 1 && lanes <= 4 ? lanes : PNG_IMAGE_SAMPLE_CHANNELS(image.format);
    image.format = formatWith(channels);
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    std::vector<png_byte> levels(pixels * channels);
    check(png_image_finish_read(&image, nullptr, levels.data(), 0, nullptr));

    BufferData data = BufferData::forNumbers(type, pixels * channels);
    data.shape.extent = {image.width, image.height};
    for (qint64 index = 0; index < data.numberCount(); ++index) {
        const bool floating = isFloating(type.components[index % lanes].scalar);
        data.setNumber(index, floating ? Number(levels[index] / 255.0) : Number(qint64{levels[index]}));
    }
    return data;
}

QByteArray writePng(const BufferData &data)
{
    const QList<qint64> &extent = data.shape.extent;
    const qint64 width = extent.value(0);
    const qint64 height = extent.value(1) * extent.value(2, 1); // the slices of a volume go below each other
    const qint64 pixels = width * height;
    if (pixels == 0 || data.numberCount() % pixels != 0 || data.numberCount() / pixels > 4)
        throw InputError(Tr::tr("A picture needs a size such as 640x480, and one to four numbers for each pixel."));

    std::vector<png_byte> levels(data.numberCount());
    for (qint64 index = 0; index < data.numberCount(); ++index) {
        const Number number = data.number(index);
        const double level = toDouble(number) * (std::holds_alternative<double>(number) ? 255 : 1);
        levels[index] = static_cast<png_byte>(level > 0 ? std::min(std::round(level), 255.0) : 0);
    }
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(width),
                    .height = static_cast<png_uint_32>(height),
                    .format = formatWith(data.numberCount() / pixels)};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    QByteArray file(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&image, file.data(), &size, 0, levels.data(), 0, nullptr) == 0)
        throw InputError(QString::fromUtf8(image.message));
    return file.left(static_cast<qsizetype>(size));
}

} // namespace clwb
