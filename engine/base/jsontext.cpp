// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/jsontext.h"

#include "engine/base/files.h"

#include <QJsonDocument>

namespace clwb {

QJsonObject parseJsonObject(const QByteArray &bytes)
{
    constexpr int qtNestingLimit = 1024;
    const QByteArray text = decodeText(bytes).toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error == QJsonParseError::DeepNesting)
        throw InputError(Tr::tr("It is nested deeper than the limit of %L1 levels.").arg(qtNestingLimit));
    if (error.error != QJsonParseError::NoError) {
        throw InputError(Tr::tr("It is not JSON: %1, in line %2.")
                             .arg(error.errorString(), QString::number(text.left(error.offset).count('\n') + 1)));
    }
    return document.object();
}

} // namespace clwb
