// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/data/bufferfile.h"

#include "engine/data/audio.h"
#include "engine/data/files.h"
#include "engine/data/formats.h"

#include <QFileInfo>
#include <QLocale>

#include <cmath>

namespace clwb {
namespace {

constexpr double shortScale = 32768;
constexpr qint64 maxTableBytes = qint64{512} << 20;

QString suffixOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

BufferData fromRaw(const QByteArray &bytes, const DataType &type)
{
    if (bytes.size() % type.size != 0) {
        throw InputError(Tr::tr("Its %1 bytes are not a whole number of %2, which takes %3 bytes.")
                             .arg(QString::number(bytes.size()), type.name, QString::number(type.size)));
    }
    return {{type, bytes.size() / type.size}, bytes};
}

BufferData fromAudio(const Audio &audio, const DataType &type)
{
    BufferData data = BufferData::forNumbers(type, std::ssize(audio.samples));
    data.shape.sampleRate = audio.rate;
    for (qint64 index = 0; index < data.numberCount(); ++index) {
        const double sample = audio.samples[index];
        const bool floating = isFloating(type.components[index % type.components.size()].scalar);
        data.setNumber(index,
                       floating ? sample : std::clamp(std::round(sample * shortScale), -shortScale, shortScale - 1));
    }
    return data;
}

void saveAudio(const QString &path, const BufferData &data)
{
    std::vector<qint16> samples(data.numberCount());
    for (qint64 index = 0; index < data.numberCount(); ++index) {
        const Number number = data.number(index);
        const double value = toDouble(number) * (std::holds_alternative<double>(number) ? shortScale : 1);
        samples[index] =
            static_cast<qint16>(std::isnan(value) ? 0 : std::clamp(std::round(value), -shortScale, shortScale - 1));
    }
    writeWav(path, samples, data.shape.sampleRate, static_cast<int>(data.shape.type.components.size()));
}

} // namespace

BufferData BufferData::forNumbers(const DataType &type, qint64 numbers)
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
    return {{type, numbers / perElement}, QByteArray(numbers / perElement * type.size, '\0')};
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

BufferData loadBuffer(const QString &path, const DataType &type)
{
    const QString suffix = suffixOf(path);
    const bool isTable = suffix == "csv" || suffix == "tsv";
    const Audio audio = suffix == "wav" ? readAudio(path) : Audio();
    const QByteArray bytes =
        suffix == "wav" ? QByteArray() : readFile(path, isTable ? maxTableBytes : maxDataFileBytes);
    return withPlace(path, [&] {
        BufferData data = suffix == "wav"   ? fromAudio(audio, type)
                          : suffix == "npy" ? readNpy(bytes, type)
                          : isTable         ? readCsv(decodeText(bytes), type)
                          : suffix == "png" ? readPng(bytes, type)
                                            : fromRaw(bytes, type);
        if (data.shape.count == 0)
            throw InputError(Tr::tr("It holds no numbers."));
        return data;
    });
}

DataType naturalPixelType(const QString &path)
{
    if (suffixOf(path) == "png")
        return DataType::vector(Scalar::UChar, 4);
    if (suffixOf(path) != "npy")
        return DataType::vector(Scalar::Float);
    const QByteArray bytes = readFile(path);
    return withPlace(path, [&] { return npyPixelType(bytes); });
}

void saveBuffer(const QString &path, const BufferData &data)
{
    const QString suffix = suffixOf(path);
    if (suffix == "wav")
        saveAudio(path, data);
    else if (suffix == "npy")
        writeFile(path, writeNpy(data));
    else if (suffix == "csv" || suffix == "tsv")
        writeFile(path, writeCsv(data, suffix == "csv" ? ',' : '\t'));
    else if (suffix == "png")
        writeFile(path, withPlace(path, [&] { return writePng(data); }));
    else
        writeFile(path, data.bytes);
}

} // namespace clwb
