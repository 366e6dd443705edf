// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/files.h"

#include "engine/base/disksync.h"
#include "engine/base/largedata.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QTextStream>

namespace clwb {
namespace {

[[noreturn]] void refuseWrite(const QString &path, const QString &cause)
{
    throw InputError(Tr::tr("Cannot write %1: %2").arg(path, cause));
}

} // namespace

QByteArray readFile(const QString &path, qint64 maxBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));

    if (!file.isSequential() && file.size() >= largeDataBytes && file.size() <= maxBytes)
        return FileSlice::of(path, 0, file.size()).read();

    // A pipe has no size to check beforehand.
    constexpr qint64 blockBytes = 1 << 16;
    QByteArray bytes;
    while (std::max(file.size(), bytes.size()) <= maxBytes) {
        const QByteArray block = file.read(std::max(file.size() - bytes.size(), blockBytes));
        if (file.error() != QFile::NoError)
            throw InputError(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
        if (block.isEmpty())
            return bytes;
        bytes += block;
    }
    throw InputError(Tr::tr("%1 is larger than the limit of %2.").arg(path, QLocale().formattedDataSize(maxBytes, 0)));
}

QString decodeText(const QByteArray &bytes)
{
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString readTextFile(const QString &path)
{
    return decodeText(readFile(path, maxTextFileBytes));
}

void writeFile(const QString &path, QByteArrayView bytes)
{
    writeFileWith(path, [&](QFileDevice &file) { return file.write(bytes.data(), bytes.size()) == bytes.size(); });
}

void writeFileWith(const QString &path, const std::function<bool(QFileDevice &)> &write)
{
    // QSaveFile would put a regular file in the place of a pipe, or of /dev/null.
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile()) {
        if (QFile special(path); !special.open(QIODevice::WriteOnly) || !write(special) || !special.flush())
            refuseWrite(path, special.errorString());
        return;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        refuseWrite(path, file.errorString());
    // commit() ignores a failure of its own flush and sync, and would put a cut-off file in the place of the old one.
    if (!write(file) || !file.flush()) {
        // A write that fits in part has no cause. The next one has.
        if (file.putChar('\0'))
            file.flush();
        refuseWrite(path, file.errorString());
    }
    if (const int error = syncToDisk(file.handle())) // Only now does a network drive tell of its quota.
        refuseWrite(path, qt_error_string(error));
    if (!file.commit())
        refuseWrite(path, file.errorString());
}

void writeScratchFile(const QString &path, QByteArrayView bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) < 0 || !file.flush())
        throw InputError(Tr::tr("%1: %2").arg(path, file.errorString()));
}

} // namespace clwb
