// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/stores/database.h"

#include "engine/base/formatversion.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace clwb {

Database::Connection::Connection() : name(QUuid::createUuid().toString()) {}

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString &path, int formatVersion, const QStringList &schema) : m_path(path)
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection.name);
    // SQLite gives some relative names, such as ":memory:", a meaning of their own.
    database.setDatabaseName(QFileInfo(path).absoluteFilePath());
    // Copies take turns to write, and one that waits is not sure to be next.
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=20000");
    if (!database.open())
        fail(database.lastError());
    const auto version = [&] {
        const qint64 found = valueOf("PRAGMA user_version").toLongLong();
        requireKnownVersion(path, found, formatVersion);
        return found;
    };
    if (version() == formatVersion)
        return;
    execute("BEGIN IMMEDIATE");
    // Asked again, as another copy may have been quicker. Tables without a version are some other program's.
    if (version() < 1 && valueOf("SELECT count(*) FROM sqlite_master").toInt() > 0)
        refuseAsDamaged(path);
    for (const QString &statement : schema)
        execute(statement);
    execute(QString("PRAGMA user_version = %1").arg(formatVersion));
    execute("COMMIT");
}

QList<QVariantList> Database::execute(const QString &statement, const QVariantList &values) const
{
    QSqlQuery query(QSqlDatabase::database(m_connection.name));
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec())
        fail(query.lastError());
    QList<QVariantList> rows;
    for (const int columns = query.record().count(); query.next();) {
        QVariantList &row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    // next() is false at a damaged page as it is at the end.
    if (query.lastError().isValid())
        fail(query.lastError());
    return rows;
}

QVariant Database::valueOf(const QString &statement, const QVariantList &values) const
{
    return execute(statement, values).value(0).value(0);
}

void Database::fail(const QSqlError &error) const
{
    if (const QSqlDatabase database = QSqlDatabase::database(m_connection.name, false); database.isOpen())
        QSqlQuery(database).exec("ROLLBACK");
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    throw InputError(Tr::tr("Cannot use %1: %2").arg(m_path, cause));
}

} // namespace clwb
