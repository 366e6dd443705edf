// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

namespace clwb {

/// The file's contents, unpacked if they are gzip. `maxBytes` limits both forms. Throws InputError.
QByteArray readUnpacked(const QString &path, qint64 maxBytes);

QByteArray gzipped(const QByteArray &bytes);

} // namespace clwb
