// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/jsonfile.h"

#include "engine/base/gzip.h"
#include "engine/base/jsontext.h"
#include "engine/model/datatype.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace clwb {

QJsonObject readTunerFile(const QString &path)
{
    constexpr qint64 maxJsonBytes = qint64{512} << 20;
    const QByteArray bytes = readUnpacked(path, maxJsonBytes);
    return withPlace(path, [&] { return parseJsonObject(bytes); });
}

FileKind resultFiles()
{
    return filesMatching(R"(\A\{\s*"metadata":\s*\{\s*"clwb":)");
}

void writeTunerFile(const QString &path, const QJsonObject &object)
{
    const QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
    writeOutput(path, resultFiles(), path.endsWith(".gz", Qt::CaseInsensitive) ? gzipped(text) : text);
}

QString valueFromJson(const QJsonValue &value)
{
    if (value.isBool())
        return QString::number(value.toBool() ? 1 : 0);
    if (value.isDouble())
        return value.toInteger(0) == value.toInteger(1) ? QString::number(value.toInteger())
                                                        : numberText(value.toDouble());
    return value.isArray() ? QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact))
                           : value.toString();
}

QJsonObject valuesToJson(const QMap<QString, QString> &values)
{
    QJsonObject object;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        bool isWhole = false;
        bool isNumber = false;
        const qint64 whole = entry->toLongLong(&isWhole);
        const double number = entry->toDouble(&isNumber);
        object[entry.key()] = isWhole                         ? QJsonValue(whole)
                              : isNumber && qIsFinite(number) ? QJsonValue(number)
                                                              : QJsonValue(*entry);
    }
    return object;
}

} // namespace clwb
