// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"

#include <QJsonObject>

namespace clwb::course {

/// A table of a lesson's or a course's TOML file. Everything here throws InputError, naming the key.
class TomlTable
{
public:
    /// `keys` are all that it may have, since any other is most likely misspelt. Without them it may have any.
    TomlTable(const QJsonValue &value, const QString &name, const QStringList &keys = {});

    /// Reads a file that begins with "format = 1". That key need not be among `keys`.
    static TomlTable load(const QString &path, const QStringList &keys);

    bool has(const QString &key) const { return m_values.contains(key); }
    QStringList keys() const { return m_values.keys(); }
    QString text(const QString &key) const;
    /// One of `choices`, or nothing if the key is absent.
    QString choice(const QString &key, const QStringList &choices) const;
    QStringList texts(const QString &key) const;
    double number(const QString &key, double fallback, double least, double most) const;
    TomlTable table(const QString &key, const QStringList &keys = {}) const;
    QList<TomlTable> tables(const QString &key, const QStringList &keys = {}) const;
    Entries entries() const;

private:
    QJsonObject m_values;
};

} // namespace clwb::course
