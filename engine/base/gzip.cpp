// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/gzip.h"

#include "engine/base/files.h"

#include <QLocale>
#include <QtEndian>

#include <zlib.h>

namespace clwb {
namespace {

constexpr int gzipWindowBits = 16 + MAX_WBITS;

bool isGzip(const QByteArray &bytes)
{
    return bytes.size() > 4 && bytes.startsWith("\x1F\x8B\x08");
}

void attachBytes(z_stream &stream, const QByteArray &from, QByteArray &to)
{
    stream.next_in = reinterpret_cast<Bytef *>(const_cast<char *>(from.constData()));
    stream.avail_in = static_cast<uInt>(from.size());
    stream.next_out = reinterpret_cast<Bytef *>(to.data());
    stream.avail_out = static_cast<uInt>(to.size());
}

QByteArray gunzipped(const QByteArray &packed, qint64 maxBytes)
{
    // The file ends with its unpacked size, so the limit holds before any memory is taken.
    const qint64 size = qFromLittleEndian<quint32>(packed.last(4).constData());
    if (size > maxBytes) {
        throw InputError(Tr::tr("The gzip file is damaged or cut short, or unpacks to more than the limit of %1.")
                             .arg(QLocale().formattedDataSize(maxBytes, 0)));
    }
    QByteArray bytes(size, Qt::Uninitialized);
    z_stream stream{};
    if (inflateInit2(&stream, gzipWindowBits) != Z_OK)
        throw std::bad_alloc();
    attachBytes(stream, packed, bytes);
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    inflateEnd(&stream);
    if (!whole)
        throw InputError(Tr::tr("The gzip file is damaged or cut short."));
    return bytes;
}

} // namespace

QByteArray readUnpacked(const QString &path, qint64 maxBytes)
{
    const QByteArray bytes = readFile(path, maxBytes);
    return isGzip(bytes) ? withPlace(path, [&] { return gunzipped(bytes, maxBytes); }) : bytes;
}

QByteArray unpackedHead(const QByteArray &head, qint64 maxBytes)
{
    z_stream stream{};
    if (!isGzip(head) || inflateInit2(&stream, gzipWindowBits) != Z_OK)
        return head;
    QByteArray bytes(maxBytes, Qt::Uninitialized);
    attachBytes(stream, head, bytes);
    inflate(&stream, Z_SYNC_FLUSH);
    bytes.chop(stream.avail_out);
    inflateEnd(&stream);
    return bytes;
}

QByteArray gzipped(const QByteArray &bytes)
{
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindowBits, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    attachBytes(stream, bytes, packed);
    deflate(&stream, Z_FINISH);
    packed.chop(stream.avail_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace clwb
