// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/tomltable.h"

#include "engine/base/files.h"
#include "engine/base/formatversion.h"
#include "engine/base/jsontext.h"
#include "engine/experiment/tomltext.h"

#include <QJsonArray>

#include <sstream>

namespace clwb::course {
namespace {

constexpr int tomlFormatVersion = 1;

QString scalarOf(const QJsonValue &value, const QString &key)
{
    if (!value.isString() && !value.isDouble())
        throw InputError(Tr::tr("%1 must be a number or a text in quotes").arg(key));
    return value.toVariant().toString();
}

QJsonArray itemsOf(const QJsonValue &value)
{
    return value.isArray() ? value.toArray() : value.isUndefined() ? QJsonArray() : QJsonArray{value};
}

} // namespace

TomlTable::TomlTable(const QJsonValue &value, const QString &name, const QStringList &keys) : m_values(value.toObject())
{
    if (!value.isObject() && !value.isUndefined())
        throw InputError(Tr::tr("%1 must be a table").arg(name));
    for (const QString &key : m_values.keys()) {
        if (!keys.isEmpty() && !keys.contains(key))
            throw InputError(Tr::tr("“%1” is not known here. The keys are: %2").arg(key, keys.join(", ")));
    }
}

TomlTable TomlTable::load(const QString &path, const QStringList &keys)
{
    std::ostringstream json;
    json << toml::json_formatter(parseToml(decodeText(readFile(path, maxTomlBytes))));
    QJsonObject values = parseJsonObject(QByteArray::fromStdString(json.str()));
    const int version = values.take("format").toInt();
    if (version < 1)
        throw InputError(Tr::tr("the file must begin with “format = %1”").arg(tomlFormatVersion));
    refuseNewerFormat(version, tomlFormatVersion);
    return {values, path, keys};
}

QString TomlTable::text(const QString &key) const
{
    return has(key) ? scalarOf(m_values[key], key) : QString();
}

QString TomlTable::choice(const QString &key, const QStringList &choices) const
{
    QString value = text(key).toLower();
    if (has(key) && !choices.contains(value))
        throw InputError(Tr::tr("%1 cannot be “%2”. It takes: %3").arg(key, value, choices.join(", ")));
    return value;
}

QStringList TomlTable::texts(const QString &key) const
{
    QStringList items;
    for (const auto &item : itemsOf(m_values[key]))
        items.append(scalarOf(item, key));
    return items;
}

double TomlTable::number(const QString &key, double fallback, double least, double most) const
{
    const double value = has(key) ? m_values[key].toDouble(qQNaN()) : fallback;
    if (qIsNaN(value) || value < least || value > most)
        throw InputError(Tr::tr("%1 must be a number from %2 to %3").arg(key).arg(least).arg(most));
    return value;
}

TomlTable TomlTable::table(const QString &key, const QStringList &keys) const
{
    return {m_values[key], key, keys};
}

QList<TomlTable> TomlTable::tables(const QString &key, const QStringList &keys) const
{
    QList<TomlTable> items;
    for (const auto &item : itemsOf(m_values[key]))
        items.emplace_back(item, key, keys);
    return items;
}

Entries TomlTable::entries() const
{
    Entries result;
    for (const QString &key : keys())
        result[key] = text(key);
    return result;
}

} // namespace clwb::course
