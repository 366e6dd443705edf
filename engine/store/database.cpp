// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/store/database.h"

#include "engine/model/inputerror.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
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
    database.setDatabaseName(path);
    if (!database.open())
        throw InputError(Tr::tr("Cannot use the history in %1: %2").arg(path, database.lastError().text()));
    QSqlQuery query = execute("PRAGMA user_version");
    const int version = query.next() ? query.value(0).toInt() : 0;
    query.finish();
    if (version > formatVersion) {
        throw InputError(Tr::tr("The history in %1 has format %2, and this release reads up to format %3.")
                             .arg(path, QString::number(version), QString::number(formatVersion)));
    }
    if (version == formatVersion)
        return;
    execute("BEGIN IMMEDIATE");
    for (const QString &statement : schema)
        execute(statement);
    execute(QString("PRAGMA user_version = %1").arg(formatVersion));
    execute("COMMIT");
}

QSqlQuery Database::execute(const QString &statement, const QVariantList &values) const
{
    const QSqlDatabase database = QSqlDatabase::database(m_connection.name);
    QSqlQuery query(database);
    const bool prepared = query.prepare(statement);
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec()) {
        QSqlQuery(database).exec("ROLLBACK");
        throw InputError(Tr::tr("Cannot use the history in %1: %2").arg(m_path, query.lastError().text()));
    }
    return query;
}

} // namespace clwb
