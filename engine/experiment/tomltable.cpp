// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/tomltable.h"

#include "engine/base/files.h"
#include "engine/base/formatversion.h"
#include "engine/experiment/tomltext.h"

namespace clwb {

struct TomlTable::Node {
    std::shared_ptr<const toml::table> document;
    TomlFormat format;
    const toml::node *value = nullptr; ///< null for a key that is absent

    [[noreturn]] void refuse(const QString &message) const
    {
        refuseLine(value ? value->source().begin.line : 1, message);
    }

    Node at(const QString &key) const
    {
        return {document, format, value ? value->as_table()->get(key.toStdString()) : nullptr};
    }

    void requireFew(size_t entries) const
    {
        if (entries > format.maxEntries)
            refuse(Tr::tr("this has more than the limit of %1 entries").arg(format.maxEntries));
    }

    /// A value that is no array counts as an array of one.
    QList<Node> items() const
    {
        if (!value || !value->is_array())
            return value ? QList{*this} : QList<Node>();
        requireFew(value->as_array()->size());
        QList<Node> all;
        for (const toml::node &item : *value->as_array())
            all.append({document, format, &item});
        return all;
    }

    QString text() const
    {
        if (!value || value->is_string())
            return QString::fromStdString(value ? value->as_string()->get() : "");
        if (value->is_integer() || value->is_boolean())
            return QString::number(value->is_integer() ? value->as_integer()->get()
                                                       : qint64{value->as_boolean()->get()});
        if (const auto *floating = value->as_floating_point()) {
            const QString digits = numberText(floating->get());
            bool whole = false;
            static_cast<void>(digits.toLongLong(&whole));
            return whole && format.keepsFloats ? digits + ".0" : digits;
        }
        if (!value->is_array())
            refuse(Tr::tr("a number or a text in quotes is expected"));
        QStringList texts;
        for (const toml::node &item : *value->as_array())
            texts.append(Node{document, format, &item}.text());
        return texts.join(", ");
    }
};

TomlTable::TomlTable(const Node &node, const QStringList &keys) : m_node(std::make_shared<const Node>(node))
{
    if (node.value && !node.value->is_table())
        node.refuse(Tr::tr("a table is expected"));
    node.requireFew(this->keys().size());
    for (const QString &key : keys.isEmpty() ? QStringList() : this->keys()) {
        if (!keys.contains(key))
            refuse(Tr::tr("“%1” is not known here. The keys are: %2").arg(key, keys.join(", ")), key);
    }
}

TomlTable TomlTable::parse(const QString &text, const QStringList &keys, const TomlFormat &format)
{
    const auto document = std::make_shared<const toml::table>(parseToml(text));
    const qint64 version = (*document)["format"].value_or(qint64{0});
    if (version < 1)
        throw InputError(Tr::tr("the file must begin with “format = %1”").arg(1));
    refuseNewerFormat(version, format.newestVersion);
    return {{document, format, document.get()}, QStringList{"format"} + keys};
}

TomlTable TomlTable::load(const QString &path, const QStringList &keys, const TomlFormat &format)
{
    return parse(decodeText(readFile(path, maxTomlBytes)), keys, format);
}

bool TomlTable::has(const QString &key) const
{
    return m_node->at(key).value != nullptr;
}

QStringList TomlTable::keys() const
{
    QStringList names;
    if (m_node->value) {
        for (const auto &[name, value] : *m_node->value->as_table())
            names.append(QString::fromUtf8(name.data(), name.length()));
    }
    return names;
}

QString TomlTable::text(const QString &key) const
{
    return m_node->at(key).text();
}

QString TomlTable::choice(const QString &key, const QStringList &choices) const
{
    QString value = text(key).toLower();
    if (has(key) && !choices.contains(value))
        refuse(Tr::tr("%1 cannot be “%2”. It takes: %3").arg(key, value, choices.join(", ")), key);
    return value;
}

QStringList TomlTable::texts(const QString &key) const
{
    QStringList all;
    std::ranges::transform(m_node->at(key).items(), std::back_inserter(all), &Node::text);
    return all;
}

double TomlTable::number(const QString &key, double fallback, double least, double most) const
{
    if (!has(key))
        return fallback;
    const double value = m_node->at(key).value->value_or(qQNaN());
    if (qIsNaN(value) || value < least || value > most)
        refuse(Tr::tr("%1 must be a number from %2 to %3").arg(key).arg(least).arg(most), key);
    return value;
}

TomlTable TomlTable::table(const QString &key, const QStringList &keys) const
{
    return {m_node->at(key), keys};
}

QList<TomlTable> TomlTable::tables(const QString &key, const QStringList &keys) const
{
    QList<TomlTable> all;
    for (const Node &item : m_node->at(key).items())
        all.append({item, keys});
    return all;
}

Entries TomlTable::entries() const
{
    Entries result;
    for (const QString &key : keys())
        result[key] = text(key);
    return result;
}

void TomlTable::refuse(const QString &message, const QString &key) const
{
    (has(key) ? m_node->at(key) : *m_node).refuse(message);
}

} // namespace clwb
