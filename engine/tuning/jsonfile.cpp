// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tuning/jsonfile.h"

#include "engine/data/files.h"
#include "engine/model/datatype.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QScopeGuard>

#include <zlib.h>

namespace clwb {
namespace {

constexpr qint64 maxJsonBytes = qint64{512} << 20;
constexpr int gzipWindowBits = 16 + MAX_WBITS;

QByteArray unpacked(QByteArray bytes)
{
    z_stream stream{.next_in = reinterpret_cast<Bytef *>(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
    int code = inflateInit2(&stream, gzipWindowBits);
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    QByteArray text;
    QByteArray block(1 << 20, Qt::Uninitialized);
    while (code == Z_OK && text.size() <= maxJsonBytes) {
        stream.next_out = reinterpret_cast<Bytef *>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        code = inflate(&stream, Z_NO_FLUSH);
        text.append(block.constData(), block.size() - stream.avail_out);
    }
    if (text.size() > maxJsonBytes)
        throw InputError(
            Tr::tr("Unpacked, it is larger than the limit of %1.").arg(QLocale().formattedDataSize(maxJsonBytes, 0)));
    if (code != Z_STREAM_END)
        throw InputError(Tr::tr("The compressed data is damaged or cut off."));
    return text;
}

QByteArray packed(QByteArray text)
{
    z_stream stream{.next_in = reinterpret_cast<Bytef *>(text.data()), .avail_in = static_cast<uInt>(text.size())};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindowBits, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    QByteArray bytes(static_cast<qsizetype>(deflateBound(&stream, text.size())), Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    deflate(&stream, Z_FINISH);
    bytes.chop(stream.avail_out);
    deflateEnd(&stream);
    return bytes;
}

} // namespace

QJsonObject readTunerFile(const QString &path)
{
    const QByteArray bytes = readFile(path, maxJsonBytes);
    return withPlace(path, [&] {
        const QByteArray text = decodeText(bytes.startsWith("\x1F\x8B") ? unpacked(bytes) : bytes).toUtf8();
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(text, &error);
        if (error.error != QJsonParseError::NoError)
            throw InputError(
                Tr::tr("line %1: %2").arg(text.left(error.offset).count('\n') + 1).arg(error.errorString()));
        return document.object();
    });
}

void writeTunerFile(const QString &path, const QJsonObject &object)
{
    const QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
    writeFile(path, path.endsWith(".gz", Qt::CaseInsensitive) ? packed(text) : text);
}

QString valueFromJson(const QJsonValue &value)
{
    if (value.isBool())
        return QString::number(value.toBool() ? 1 : 0);
    if (value.isDouble())
        return value.toInteger(0) == value.toInteger(1) ? QString::number(value.toInteger())
                                                        : numberText(value.toDouble());
    return value.isArray() ? QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact))
                           : value.toString();
}

QJsonObject valuesToJson(const QMap<QString, QString> &values)
{
    QJsonObject object;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        bool isWhole = false;
        bool isNumber = false;
        const qint64 whole = entry->toLongLong(&isWhole);
        const double number = entry->toDouble(&isNumber);
        object[entry.key()] = isWhole                         ? QJsonValue(whole)
                              : isNumber && qIsFinite(number) ? QJsonValue(number)
                                                              : QJsonValue(*entry);
    }
    return object;
}

} // namespace clwb
