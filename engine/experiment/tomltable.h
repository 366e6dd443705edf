// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"

namespace clwb {

constexpr qint64 maxTomlBytes = 1 << 20;

/// How one kind of file is read.
struct TomlFormat {
    int newestVersion = 1;
    size_t maxEntries = 10'000; ///< of a list or a table
    bool keepsFloats = false;   ///< 2.0 is read as "2.0", and not as "2"
};

/// A table of an experiment's, a lesson's or a course's file. Its `keys` are all that it may have, since any other is
/// most likely misspelt; without them it may have any. Everything here throws InputError, naming the line.
class TomlTable
{
public:
    /// The text begins with "format = N". That key need not be among `keys`.
    static TomlTable parse(const QString &text, const QStringList &keys, const TomlFormat &format = {});
    static TomlTable load(const QString &path, const QStringList &keys, const TomlFormat &format = {});

    bool has(const QString &key) const;
    QStringList keys() const;
    /// A number or a text; an array of them is one comma-separated list. Empty if the key is absent.
    QString text(const QString &key) const;
    /// One of `choices`, or nothing if the key is absent.
    QString choice(const QString &key, const QStringList &choices) const;
    QStringList texts(const QString &key) const;
    double number(const QString &key, double fallback, double least, double most) const;
    TomlTable table(const QString &key, const QStringList &keys = {}) const;
    QList<TomlTable> tables(const QString &key, const QStringList &keys = {}) const;
    Entries entries() const;

    /// At the line of the key, or else of the table.
    [[noreturn]] void refuse(const QString &message, const QString &key = {}) const;

private:
    struct Node;
    TomlTable(const Node &node, const QStringList &keys);

    std::shared_ptr<const Node> m_node;
};

} // namespace clwb
