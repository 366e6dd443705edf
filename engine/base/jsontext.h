// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>

namespace clwb {

/// Takes the encodings that decodeText() does. Empty if the document is an array. Throws InputError, to which the
/// caller adds the file's name.
QJsonObject parseJsonObject(const QByteArray &bytes);

} // namespace clwb
