// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/inputerror.h"

#include <QByteArray>
#include <QFileDevice>

#include <functional>

// All of these throw InputError, with the file's name and the cause.
namespace clwb {

constexpr qint64 maxTextFileBytes = qint64{16} << 20;
constexpr qint64 maxDataFileBytes = qint64{4} << 30;

QByteArray readFile(const QString &path, qint64 maxBytes = maxDataFileBytes);

/// UTF-8, or what a byte order mark says. Lines end in LF.
QString decodeText(const QByteArray &bytes);
QString readTextFile(const QString &path);

/// Atomic: the file holds either its old or its new contents, whatever happens. A pipe or a device is written to
/// as it is.
void writeFile(const QString &path, QByteArrayView bytes);
/// Quicker, for a file in a temporary folder, which need not outlast a crash.
void writeScratchFile(const QString &path, QByteArrayView bytes);

/// Atomic too; `write` gets the open file, and returns false if that failed.
void writeFileWith(const QString &path, const std::function<bool(QFileDevice &)> &write);

} // namespace clwb
