// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/store/history.h"

#include "engine/model/inputerror.h"
#include "engine/model/paths.h"

#include <QCryptographicHash>
#include <QSqlQuery>

namespace clwb {
namespace {

/// A bundled experiment keeps its history when the installation moves.
QString keyOf(const QString &experiment)
{
    return isBundled(experiment) ? "bundled:" + experiment.mid(bundledPath({}).size()) : experiment;
}

} // namespace

History::History(const QString &path)
    : m_database(
          path, formatVersion,
          {"CREATE TABLE IF NOT EXISTS sources (hash TEXT PRIMARY KEY, text TEXT)",
           QString(
               "CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY, experiment TEXT, started INTEGER, host TEXT, "
               "device TEXT, driver TEXT, verdict INTEGER, kernel_ns BLOB, record BLOB)"),
           "CREATE INDEX IF NOT EXISTS runs_by_experiment ON runs (experiment, id)",
           // Since version 2.
           "CREATE TABLE IF NOT EXISTS baselines (experiment TEXT PRIMARY KEY, run INTEGER)"})
{}

qint64 History::add(RunRecord record, const QList<qint64> &kernelNs)
{
    m_database.execute("BEGIN IMMEDIATE");
    for (QString &text : record.build.sources) {
        const QString hash =
            QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex());
        m_database.execute("INSERT OR IGNORE INTO sources VALUES (?, ?)", {hash, text});
        text = hash;
    }
    const DeviceIdentity device = record.queues.value(0).device;
    const qint64 id =
        m_database
            .execute("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {keyOf(record.experiment), record.startedMs, device.host, device.name, device.driver,
                      static_cast<int>(record.verdict), toCbor(kernelNs).toCbor(), qCompress(toCbor(record).toCbor())})
            .lastInsertId()
            .toLongLong();
    m_database.execute("COMMIT");
    return id;
}

QList<HistoryEntry> History::latest(const QString &experiment, int count) const
{
    QSqlQuery query = m_database.execute(
        "SELECT id, started, device, verdict, kernel_ns FROM runs WHERE experiment = ? ORDER BY id DESC LIMIT ?",
        {keyOf(experiment), count});
    QList<HistoryEntry> entries;
    while (query.next()) {
        entries.prepend({query.value(0).toLongLong(), query.value(1).toLongLong(), query.value(2).toString(),
                         static_cast<Verdict>(query.value(3).toInt()),
                         fromCbor<QList<qint64>>(QCborValue::fromCbor(query.value(4).toByteArray()))});
    }
    return entries;
}

void History::pin(const QString &experiment, qint64 id)
{
    m_database.execute("INSERT OR REPLACE INTO baselines VALUES (?, ?)", {keyOf(experiment), id});
}

qint64 History::pinned(const QString &experiment) const
{
    QSqlQuery query = m_database.execute("SELECT run FROM baselines WHERE experiment = ?", {keyOf(experiment)});
    return query.next() ? query.value(0).toLongLong() : 0;
}

RunRecord History::load(qint64 id) const
{
    QSqlQuery query = m_database.execute("SELECT record FROM runs WHERE id = ?", {id});
    if (!query.next())
        throw InputError(Tr::tr("The history has no run %1.").arg(id));
    auto record = fromCbor<RunRecord>(QCborValue::fromCbor(qUncompress(query.value(0).toByteArray())));
    for (QString &text : record.build.sources) {
        QSqlQuery source = m_database.execute("SELECT text FROM sources WHERE hash = ?", {text});
        text = source.next() ? source.value(0).toString() : QString();
    }
    return record;
}

} // namespace clwb
