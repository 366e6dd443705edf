// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/bufferfile.h"

#include "engine/base/gzip.h"
#include "engine/model/datafiles/formats.h"

#include <QFileInfo>
#include <QLocale>

namespace clwb {
namespace {

/// Of one that is not all plain numbers, which takes ten times its size to read.
constexpr qint64 maxTableBytes = qint64{512} << 20;

/// NumbersOrRaw is for endings that say nothing, such as .dat.
enum class Format { Npy, Npz, Table, Png, Sound, Raw, NumbersOrRaw };

bool isCompressed(const DataFile &file)
{
    return file.reading != Reading::Raw && file.path.endsWith(".gz", Qt::CaseInsensitive);
}

/// In lower case; for "x.csv.gz" it is "csv".
QString endingOf(const DataFile &file)
{
    return QFileInfo(isCompressed(file) ? file.path.chopped(3) : file.path).suffix().toLower();
}

bool holdsBytes(const DataType &type)
{
    return type.uniformScalar() && scalarSize(*type.uniformScalar()) == 1;
}

Format formatOf(const DataFile &file, const DataType &type)
{
    static const QMap<QString, Format> formats = {
        {"npy", Format::Npy},    {"npz", Format::Npz},   {"csv", Format::Table},  {"tsv", Format::Table},
        {"png", Format::Png},    {"wav", Format::Sound}, {"flac", Format::Sound}, {"aif", Format::Sound},
        {"aiff", Format::Sound}, {"ogg", Format::Sound}, {"opus", Format::Sound}, {"mp3", Format::Sound},
        {"bin", Format::Raw},    {"raw", Format::Raw}};
    static const QStringList unsupported =
        QString("7z avif bmp bz2 exr fits gif h5 hdf5 heic jpeg jpg m4a mat mp4 nc ods parquet pbm pgm pkl pnm ppm pt "
                "safetensors tga tif tiff webp xls xlsx xz zip zst")
            .split(u' ');
    static const QStringList unsupportedText = {"json", "mtx", "obj", "ply", "xml", "yaml"};
    const QString ending = endingOf(file);
    if (file.reading != Reading::Usual)
        return file.reading == Reading::Raw || file.reading == Reading::Packed ? Format::Raw : Format::Table;
    const bool isCompressedSound = isCompressed(file) && formats.value(ending, Format::Raw) == Format::Sound;
    if (unsupported.contains(ending) || isCompressedSound || (unsupportedText.contains(ending) && !holdsBytes(type))) {
        throw InputError(
            Tr::tr("%1: Files of type .%2 are not supported. Use .npy, .csv, .png or .wav, or add “as raw” "
                   "after the name to take the bytes as they are.")
                .arg(file.path, isCompressedSound ? ending + ".gz" : ending));
    }
    return formats.value(ending, holdsBytes(type)  ? Format::Raw
                                 : ending == "txt" ? Format::Table
                                                   : Format::NumbersOrRaw);
}

/// Without the padding behind a vector of three; for any other type, its size.
qint64 packedSize(const DataType &type)
{
    const bool isVectorOfThree = type.components.size() == 3 && type.uniformScalar() &&
                                 type.components == DataType::vector(*type.uniformScalar(), 3).components;
    return isVectorOfThree ? 3 * scalarSize(*type.uniformScalar()) : type.size;
}

/// The elements of `bytes`, `from` bytes apart, cut or padded to `to` bytes each.
QByteArray withStride(const QByteArray &bytes, qint64 from, qint64 to)
{
    if (from == to)
        return bytes;
    QByteArray result(bytes.size() / from * to, '\0');
    for (qint64 element = 0; element < bytes.size() / from; ++element)
        std::memcpy(result.data() + element * to, bytes.constData() + element * from, std::min(from, to));
    return result;
}

BufferData fromRaw(const QByteArray &bytes, const DataType &type, Reading reading)
{
    const qint64 stride = reading == Reading::Packed ? packedSize(type) : type.size;
    if (bytes.size() % stride == 0)
        return {{type, bytes.size() / stride},
                withStride(bytes, stride, type.size),
                stride == type.size ? QString("raw") : QString("packed")};
    if (bytes.size() % packedSize(type) == 0)
        throw InputError(describePackedPoints(type, bytes.size()));
    throw InputError(Tr::tr("Its %1 bytes are not a whole number of %2, which takes %3 bytes.")
                         .arg(QString::number(bytes.size()), type.name, QString::number(stride)));
}

qint64 limitOf(const DataFile &file)
{
    return isCompressed(file) ? maxDataFileBytes / 2 : maxDataFileBytes; // zlib counts in 32 bits.
}

[[noreturn]] void refuseLargeTable()
{
    throw InputError(Tr::tr("A table above the limit of %1 may hold only plain numbers after its headings, with "
                            "no quotes and no comments.")
                         .arg(QLocale().formattedDataSize(maxTableBytes, 0)));
}

BufferData fromTable(const QByteArray &bytes, const DataType &type, Reading reading)
{
    if (std::optional<BufferData> plain = readPlainCsv(bytes, type, reading))
        return std::move(*plain);
    if (bytes.size() > maxTableBytes)
        refuseLargeTable();
    return readCsv(decodeText(bytes), type, reading);
}

QByteArray contentsOf(const DataFile &file, Format format, const QString &buffer)
{
    if (QFile table(file.path); format == Format::Table && !isCompressed(file) && table.size() > maxTableBytes &&
                                table.open(QIODevice::ReadOnly) && !beginsLikeNumbers(table.read(1 << 20)))
        withPlace(file.path, refuseLargeTable);
    const QByteArray bytes =
        isCompressed(file) ? readUnpacked(file.path, limitOf(file)) : readFile(file.path, limitOf(file));
    return format == Format::Npz ? withPlace(file.path, [&] { return arrayOfNpz(bytes, file.array, buffer); }) : bytes;
}

BufferData decoded(const QByteArray &bytes, Format format, const DataType &type, Reading reading)
{
    if (format == Format::NumbersOrRaw)
        format = beginsLikeNumbers(bytes) ? Format::Table : Format::Raw;
    // A file may have lost its ending, as a download does.
    if (format == Format::Raw && reading == Reading::Usual && !holdsBytes(type) && bytes.startsWith("\x93NUMPY"))
        format = Format::Npy;
    if (format == Format::Raw)
        return fromRaw(bytes, type, reading);
    BufferData data = format == Format::Table ? fromTable(bytes, type, reading)
                      : format == Format::Png ? readPng(bytes, type)
                                              : readNpy(bytes, type);
    data.format = QStringList{"npy", "npz", "table", "picture"}[static_cast<int>(format)];
    return data;
}

} // namespace

QString describePackedPoints(const DataType &type, qint64 bytes)
{
    return Tr::tr("A %1 takes %2 bytes, but these %3 bytes match %4 packed points of %5. Add “as packed” after the "
                  "file's name, pad each point to four numbers, or take a pointer to %6 and use vload3.")
        .arg(type.name, QString::number(type.size), QString::number(bytes), QString::number(bytes / packedSize(type)),
             QString::number(packedSize(type)), scalarName(type.components[0].scalar));
}

BufferShape BufferData::shapeFor(const DataType &type, qint64 numbers)
{
    const qint64 perElement = type.components.size();
    if (numbers % perElement != 0) {
        throw InputError(Tr::tr("Its %1 numbers do not make whole elements of %2, which takes %3 each.")
                             .arg(QString::number(numbers), type.name, QString::number(perElement)));
    }
    if (numbers / perElement > maxDataFileBytes / type.size) {
        throw InputError(Tr::tr("As %1, its numbers take more than the limit of %2.")
                             .arg(type.name, QLocale().formattedDataSize(maxDataFileBytes, 0)));
    }
    return {type, numbers / perElement};
}

BufferData BufferData::forNumbers(const DataType &type, qint64 numbers)
{
    BufferData data{shapeFor(type, numbers)};
    data.bytes = largeBytes(data.shape.bytes());
    data.bytes.fill('\0');
    return data;
}

Number BufferData::number(qint64 index) const
{
    const auto [element, place] = std::div(index, qint64{shape.type.components.size()});
    const Component &component = shape.type.components[place];
    return readScalar(component.scalar, bytes.constData() + element * shape.type.size + component.offset);
}

void BufferData::setNumber(qint64 index, Number value)
{
    const auto [element, place] = std::div(index, qint64{shape.type.components.size()});
    const Component &component = shape.type.components.at(place);
    if (!writeScalar(component.scalar, value, bytes.data() + element * shape.type.size + component.offset)) {
        throw InputError(Tr::tr("Element %1 would be %2, which the type %3 cannot hold.")
                             .arg(QString::number(element), numberText(value), scalarName(component.scalar)));
    }
}

BufferData loadBuffer(const DataFile &file, const DataType &type, const QString &buffer)
{
    const Format format = formatOf(file, type);
    const QByteArray bytes = format == Format::Sound ? QByteArray() : contentsOf(file, format, buffer);
    BufferData data = format == Format::Sound
                          ? readSound(file.path, type)
                          : withPlace(file.path, [&] { return decoded(bytes, format, type, file.reading); });
    if (data.shape.count == 0)
        throw InputError(Tr::tr("%1: %2").arg(file.path, Tr::tr("It holds no numbers.")));
    return data;
}

std::optional<BufferData> locateBuffer(const DataFile &file, const DataType &type)
{
    if (formatOf(file, type) != Format::Npy || isCompressed(file))
        return std::nullopt;
    return withPlace(file.path, [&] { return locateNpy(file.path, type); });
}

DataType naturalPixelType(const DataFile &file, const QString &buffer)
{
    DataType plain = DataType::vector(Scalar::Float);
    const Format format = formatOf(file, plain);
    if (format != Format::Png && format != Format::Npy && format != Format::Npz)
        return plain;
    const QByteArray bytes = contentsOf(file, format, buffer);
    return withPlace(file.path, [&] { return format == Format::Png ? pngPixelType(bytes) : npyPixelType(bytes); });
}

bool isTextReadAsNumbers(const BufferData &data)
{
    const QByteArray head = data.bytes.left(1 << 16);
    return data.format == "raw" && !holdsBytes(data.shape.type) && head.count('\n') > 1 && anyTextFiles()(head) &&
           QByteArrayView(head).first(head.lastIndexOf('\n')).isValidUtf8();
}

bool mayBePacked(const BufferData &data)
{
    const qint64 size = data.shape.type.size;
    const qint64 packed = packedSize(data.shape.type);
    return data.format == "raw" && packed != size && data.bytes.size() % packed == 0;
}

BufferShape withMediaOf(BufferShape result, const QList<BufferShape> &inputs)
{
    MediaFormat &format = result.media;
    for (const BufferShape &input : inputs) {
        const MediaFormat &given = input.media;
        if (format.soundBits == 0 && given.soundBits > 0) {
            // With another length, it may as well be a mix of the channels.
            format.channels = result.numberCount() == input.numberCount() ? given.channels : 0;
            std::tie(result.sampleRate, format.soundBits, format.floatSound) =
                std::tie(input.sampleRate, given.soundBits, given.floatSound);
        }
        if (format.pictureBits == 0)
            std::tie(format.pictureBits, format.pictureSize) = std::tie(given.pictureBits, given.pictureSize);
    }
    return result;
}

FileKind bufferFiles(const DataFile &file, const BufferShape &shape)
{
    const DataType &type = shape.type;
    switch (formatOf(file, type)) {
    case Format::Npy:
        return filesMatching(R"(\A\x93NUMPY)");
    case Format::Npz: // One with arrays of other names would lose them.
        return filesMatching(R"(\APK\x03\x04.{26}arr_0\.npy(?!.*PK\x03\x04))");
    case Format::Table: // Ours have no headings and no comments.
        return filesMatching(R"(\A[-+.,\d\senaif]*+\z)");
    case Format::Png:
        return filesMatching(R"(\A\x89PNG)");
    case Format::Sound:
        return soundFiles(file.path);
    default:
        if (!holdsBytes(type))
            return rawFiles(file.path);
        // Bytes may be text. Under a name that may be a source's or a document's, only the same length shows an earlier
        // run.
        return eitherKind(rawFiles(file.path), [file, bytes = shape.bytes()](const QByteArray &head) {
            return anyTextFiles()(head) && (QStringList{"txt", "dat", "bin", "raw"}.contains(endingOf(file)) ||
                                            QFileInfo(file.path).size() == bytes);
        });
    }
}

std::optional<QByteArray> plainHeadOf(const DataFile &file, const BufferShape &shape)
{
    const Format format = formatOf(file, shape.type);
    if (isCompressed(file) || !isDense(shape.type))
        return std::nullopt;
    if (format == Format::Npy)
        return npyHeader(shape);
    return format == Format::Raw || format == Format::NumbersOrRaw ? std::optional(QByteArray()) : std::nullopt;
}

qint64 saveBuffer(const DataFile &file, const BufferData &data)
{
    const DataType &type = data.shape.type;
    const Format format = formatOf(file, type);
    if (format == Format::Sound)
        return writeSound(file.path, data);
    qint64 clipped = 0;
    const QByteArray bytes = withPlace(file.path, [&] {
        const QString ending = endingOf(file);
        switch (format) {
        case Format::Npy:
            return writeNpy(data);
        case Format::Npz:
            return npzOfArray(writeNpy(data));
        case Format::Table:
            return writeCsv(data, ending == "tsv" || ending == "txt" ? '\t' : ',');
        case Format::Png:
            return writePng(data, clipped);
        default:
            return withStride(data.bytes, type.size, file.reading == Reading::Packed ? packedSize(type) : type.size);
        }
    });
    if (bytes.size() > limitOf(file)) {
        throw InputError(
            Tr::tr("%1 would be larger than the limit of %2, and could not be read again. Save it as .npy.")
                .arg(file.path, QLocale().formattedDataSize(limitOf(file), 0)));
    }
    writeOutput(file.path, bufferFiles(file, data.shape), isCompressed(file) ? gzipped(bytes) : bytes);
    return clipped;
}

} // namespace clwb
