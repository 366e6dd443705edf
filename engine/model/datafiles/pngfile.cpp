// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/formats.h"

#include <QScopeGuard>
#include <QtEndian>

#include <png.h>

#include <array>
#include <cmath>

namespace clwb {
namespace {

constexpr qint64 maxPixels = qint64{1} << 28;
constexpr qint64 maxSide = 1'000'000; // libpng's own limit

[[noreturn]] void refusePng(png_structp png, const char *message)
{
    *static_cast<QString *>(png_get_error_ptr(png)) = QString::fromUtf8(message);
    png_longjmp(png, 1);
}

void takePngBytes(png_structp png, png_bytep to, size_t count)
{
    QByteArrayView &rest = *static_cast<QByteArrayView *>(png_get_io_ptr(png));
    if (std::cmp_greater(count, rest.size()))
        png_error(png, "the file is cut off");
    std::memcpy(to, rest.data(), count);
    rest = rest.sliced(static_cast<qsizetype>(count));
}

/// The stored levels, with palettes and small depths expanded. libpng's simplified reader is no use for data: it
/// corrects gamma and blends with the alpha channel. An error leaves by longjmp, so nothing here may need destroying.
bool decodePng(png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    // Texts and colour profiles are not needed, and may unpack to gigabytes.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_png(png, info, PNG_TRANSFORM_EXPAND, nullptr);
    return true;
}

/// As with decodePng(), an error leaves by longjmp.
bool encodePng(png_structp png, png_infop info, png_uint_32 width, png_uint_32 height, int bits, qint64 channels,
               const png_byte *levels)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    constexpr std::array kinds = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA};
    png_set_IHDR(png, info, width, height, bits, kinds[channels - 1], PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (size_t row = 0; row < height; ++row)
        png_write_row(png, levels + row * png_get_rowbytes(png, info));
    png_write_end(png, info);
    return true;
}

/// That of the picture which the experiment read, unless the numbers themselves need another.
int depthFor(const BufferData &data)
{
    const Scalar scalar = data.shape.type.components[0].scalar;
    if (scalarSize(scalar) == 1)
        return 8;
    for (qint64 index = 0; scalar == Scalar::UShort && index < data.numberCount(); ++index) {
        if (toDouble(data.number(index)) > 255)
            return 16;
    }
    return std::max(data.shape.media.pictureBits, 8);
}

/// Turns the file's grey or colour, with or without alpha, into `wanted` channels.
std::array<qint64, 4> convertPixel(const std::array<qint64, 4> &stored, qint64 channels, qint64 wanted, qint64 white)
{
    const bool colour = channels >= 3;
    const qint64 alpha = channels % 2 == 0 ? stored[channels - 1] : white;
    if (wanted >= 3)
        return {stored[0], stored[colour ? 1 : 0], stored[colour ? 2 : 0], alpha};
    return {colour ? (299 * stored[0] + 587 * stored[1] + 114 * stored[2] + 500) / 1000 : stored[0], alpha};
}

} // namespace

BufferData readPng(const QByteArray &file, const DataType &type)
{
    // The header has a fixed place, so the limit holds before any memory is taken.
    const auto side = [&](int at) { return file.size() < 24 ? 0.0 : qFromBigEndian<quint32>(file.data() + at); };
    if (file.startsWith("\x89PNG") && (side(16) * side(20) > maxPixels || std::max(side(16), side(20)) > maxSide)) {
        throw InputError(
            Tr::tr("It has more than the limit of %L1 pixels, or of %L2 on a side.").arg(maxPixels).arg(maxSide));
    }
    QString error;
    QByteArrayView rest = file;
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &error, refusePng, [](png_structp, const char *) {});
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_read_struct(&png, &info, nullptr); });
    png_set_read_fn(png, &rest, takePngBytes);
    if (!decodePng(png, info))
        throw InputError(Tr::tr("It is not a readable PNG picture: %1").arg(error));

    const qint64 width = png_get_image_width(png, info);
    const qint64 height = png_get_image_height(png, info);
    const qint64 channels = png_get_channels(png, info);
    const bool deep = png_get_bit_depth(png, info) == 16;
    const qint64 white = deep ? 65535 : 255;
    // A vector takes one pixel. Any other type takes the file's own channels, one after the other.
    const qsizetype lanes = type.components.size();
    const qint64 wanted = lanes > 1 && lanes <= 4 ? lanes : channels;
    BufferData data = BufferData::forNumbers(type, width * height * wanted);
    data.shape.extent = {width, height};
    data.shape.media = {.pictureBits = deep ? 16 : 8, .pictureSize = data.shape.extent};
    for (qint64 pixel = 0, next = 0; pixel < width * height; ++pixel) {
        const png_byte *row = png_get_rows(png, info)[pixel / width];
        std::array<qint64, 4> stored{};
        for (qint64 channel = 0, at = pixel % width * channels; channel < channels; ++channel, ++at)
            stored[channel] = deep ? qFromBigEndian<quint16>(row + 2 * at) : row[at];
        const std::array<qint64, 4> levels = convertPixel(stored, channels, wanted, white);
        for (qint64 channel = 0; channel < wanted; ++channel, ++next) {
            const Scalar scalar = type.components[next % lanes].scalar;
            const qint64 level = levels[channel];
            data.setNumber(next, isFloating(scalar) ? Number(static_cast<double>(level) / static_cast<double>(white))
                                                    : Number(deep && scalarSize(scalar) == 1 ? level >> 8 : level));
        }
    }
    return data;
}

DataType pngPixelType(const QByteArray &file)
{
    constexpr qsizetype depthAt = 24;
    return DataType::vector(file.size() > depthAt && file[depthAt] == 16 ? Scalar::UShort : Scalar::UChar, 4);
}

QByteArray writePng(const BufferData &data, qint64 &clipped)
{
    const QList<qint64> &extent = data.shape.extent.isEmpty() ? data.shape.media.pictureSize : data.shape.extent;
    const qint64 width = extent.value(0);
    const qint64 height = extent.value(1) * extent.value(2, 1); // the slices of a volume go below each other
    const qint64 pixels = width * height;
    if (pixels == 0 || data.numberCount() % pixels != 0 || data.numberCount() / pixels > 4)
        throw InputError(Tr::tr("A picture needs a size such as 640x480, and one to four numbers for each pixel."));

    const int bits = depthFor(data);
    const double white = bits == 16 ? 65535 : 255;
    std::vector<png_byte> levels(data.numberCount() * bits / 8);
    for (qint64 index = 0; index < data.numberCount(); ++index) {
        const Number number = data.number(index);
        const double wanted = std::round(toDouble(number) * (std::holds_alternative<double>(number) ? white : 1));
        const double level = wanted > 0 ? std::min(wanted, white) : 0;
        clipped += level == wanted ? 0 : 1;
        if (bits == 16)
            qToBigEndian(static_cast<quint16>(level), &levels[2 * index]);
        else
            levels[index] = static_cast<png_byte>(level);
    }
    QString error;
    QByteArray file;
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, &error, refusePng, [](png_structp, const char *) {});
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    const auto append = [](png_structp writer, png_bytep bytes, size_t count) {
        static_cast<QByteArray *>(png_get_io_ptr(writer))
            ->append(reinterpret_cast<char *>(bytes), static_cast<qsizetype>(count));
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    if (!encodePng(png, info, width, height, bits, data.numberCount() / pixels, levels.data()))
        throw InputError(error);
    return file;
}

} // namespace clwb
