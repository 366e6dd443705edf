// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/inputerror.h"

#include <QByteArray>

// All of these throw InputError, with the file's name and the cause.
namespace clwb {

constexpr qint64 maxTextFileBytes = qint64{16} << 20;
constexpr qint64 maxDataFileBytes = qint64{4} << 30;

QByteArray readFile(const QString &path, qint64 maxBytes = maxDataFileBytes);

/// UTF-8, or what a byte order mark says. Lines end in LF.
QString decodeText(const QByteArray &bytes);
QString readTextFile(const QString &path);

/// Atomic: the file holds either its old or its new contents, whatever happens.
void writeFile(const QString &path, QByteArrayView bytes);

} // namespace clwb
