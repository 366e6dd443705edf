// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

#include <QFileDevice>

// For buffers of many megabytes, where each copy and each fresh page of memory shows in the time of a command.
namespace clwb {

constexpr qint64 largeDataBytes = qint64{8} << 20;

/// Part of a file, which a process on the same machine can read for itself.
struct FileSlice {
    QString path;
    qint64 offset = 0;
    qint64 size = 0;
    qint64 changedMs = 0; ///< the file's time when the slice was made
    CLWB_FIELDS(path, offset, size, changedMs)

    static FileSlice of(const QString &path, qint64 offset, qint64 size);
    /// Throws InputError, also if the file has changed.
    QByteArray read() const;
};

/// Uninitialised, and in large pages where the system has them.
QByteArray largeBytes(qint64 size);
QByteArray largeCopyOf(QByteArrayView bytes);
bool haveSameBytes(QByteArrayView one, QByteArrayView other);
/// Only a hint, for memory that has not been touched yet.
void preferLargePages(void *memory, qint64 size);

/// A name by which a child process can open this very file, or nothing if the system has no such names.
QString nameForChild(const QFileDevice &file);

} // namespace clwb
