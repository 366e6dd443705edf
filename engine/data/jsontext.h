// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>

// These throw InputError, to which the caller adds the file's name.
namespace clwb {

/// Takes the encodings that decodeText() does. Empty if the document is an array.
QJsonObject parseJsonObject(const QByteArray &bytes);

/// Names both versions.
void refuseNewerFormat(qint64 version, int newestKnown);

} // namespace clwb
