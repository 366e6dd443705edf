// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>
#include <QVariantList>

class QSqlError;

namespace clwb {

/// An SQLite file, which several programs may use at once. It belongs to the thread that made it. Everything throws
/// InputError if the file is unusable or of a newer version.
class Database
{
public:
    /// A new or older file gets the statements of `schema`, which must leave alone what is there.
    Database(const QString &path, int formatVersion, const QStringList &schema);

    /// Returns all rows of the answer. A failure ends the transaction that is under way.
    QList<QVariantList> execute(const QString &statement, const QVariantList &values = {}) const;
    /// The first column of the first row; invalid if there is none.
    QVariant valueOf(const QString &statement, const QVariantList &values = {}) const;

    const QString &path() const { return m_path; }

private:
    [[noreturn]] void fail(const QSqlError &error) const;

    struct Connection {
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)
        QString name;
    };

    QString m_path;
    Connection m_connection;
};

} // namespace clwb
