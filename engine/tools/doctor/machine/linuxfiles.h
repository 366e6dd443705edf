// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

// Reading /proc, /sys and /dev, where a file may have no size or no end.

namespace clwb {

/// The beginning of a file; nothing if it cannot be read.
QByteArray headOf(const QString &path, qint64 bytes = 64 << 10);

/// The paths of a folder's entries, dangling links and devices included, in order.
QStringList pathsIn(const QString &folder, const QStringList &patterns);

} // namespace clwb
