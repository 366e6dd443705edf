// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

namespace clwb {

/// The file's contents, unpacked if they are gzip. `maxBytes` limits both forms. Throws InputError.
QByteArray readUnpacked(const QString &path, qint64 maxBytes);

/// Up to `maxBytes` of what the beginning of a gzip file unpacks to. Other bytes come back as they are.
QByteArray unpackedHead(const QByteArray &head, qint64 maxBytes);

QByteArray gzipped(const QByteArray &bytes);

} // namespace clwb
