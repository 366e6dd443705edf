// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/largedata.h"

#include "engine/base/inputerror.h"
#include "engine/base/parallel.h"

#include <QDateTime>
#include <QFileInfo>

namespace clwb {
namespace {

void forEachPiece(qint64 size, const std::function<void(qint64 first, qint64 count)> &work)
{
    forEachInParallel((size + largeDataBytes - 1) / largeDataBytes, [&](qsizetype index) {
        work(index * largeDataBytes, std::min(largeDataBytes, size - index * largeDataBytes));
    });
}

} // namespace

FileSlice FileSlice::of(const QString &path, qint64 offset, qint64 size)
{
    const QFileInfo file(path);
    return {file.absoluteFilePath(), offset, size, file.lastModified().toMSecsSinceEpoch()};
}

QByteArray FileSlice::read() const
{
    QByteArray bytes = largeBytes(size);
    std::atomic isWhole = true;
    forEachPiece(size, [&, start = bytes.data()](qint64 first, qint64 count) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(offset + first) ||
            file.read(start + first, count) != count)
            isWhole = false;
        if (file.error() != QFile::NoError)
            throw InputError(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    });
    if (!isWhole || of(path, offset, size).changedMs != changedMs)
        throw InputError(Tr::tr("%1 changed while it was being read. Try again.").arg(path));
    return bytes;
}

QByteArray largeBytes(qint64 size)
{
    QByteArray bytes(size, Qt::Uninitialized);
    preferLargePages(bytes.data(), size);
    return bytes;
}

bool haveSameBytes(QByteArrayView one, QByteArrayView other)
{
    std::atomic isSame = one.size() == other.size();
    forEachPiece(one.size(), [&](qint64 first, qint64 count) {
        if (isSame && std::memcmp(one.data() + first, other.data() + first, count) != 0)
            isSame = false;
    });
    return isSame;
}

QByteArray largeCopyOf(QByteArrayView bytes)
{
    QByteArray copy = largeBytes(bytes.size());
    forEachPiece(bytes.size(), [&, start = copy.data()](qint64 first, qint64 count) {
        std::copy_n(bytes.data() + first, count, start + first);
    });
    return copy;
}

} // namespace clwb
