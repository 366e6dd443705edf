// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/history.h"

#include "engine/base/inputerror.h"
#include "engine/base/paths.h"
#include "engine/experiment/experiment.h"
#include "engine/tools/profiler/baseline.h"

#include <QCryptographicHash>

namespace clwb {
namespace {

/// A bundled experiment keeps its history when the installation moves.
QString keyOf(const QString &experiment)
{
    return isBundled(experiment) ? "bundled:" + experiment.mid(bundledPath({}).size()) : experiment;
}

QString hashOfSource(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex());
}

/// Up to version 2, a record kept in one map what now has members of its own.
void upgrade(RunRecord &record, const QCborValue &stored)
{
    QCborMap details = stored[QString("details")].toMap();
    record.kind = stored[QString("customJob")].toBool() ? RunKind::WorkloadJob : RunKind::Experiment;
    readCbor(details.take(QString("loadSources")), record.loadSources);
    readCbor(details.take(QString("comparison")), record.comparison);
    const qint64 baselineStartedMs = integerOf(details.take(QString("baseline")));
    if (record.comparison) {
        record.comparison->baselineStartedMs = baselineStartedMs;
        // Those versions compared no more than this, and said nothing of the rest.
        qint64 room = 64 << 20;
        for (const ResultBuffer &buffer : std::as_const(record.buffers))
            room -= buffer.written ? buffer.shape.bytes() : 0;
        const bool differs = contains<BaselineDiffers>(record.outcome.findings);
        if (differs || room >= 0)
            record.comparison->sameResults = !differs;
    }
    if (!details.isEmpty()) {
        QString workload;
        attempt([&] { workload = parseExperiment(record.settings, record.experiment).workload; });
        record.results.type = workload + "/results";
        record.results.value = details;
    }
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

           "CREATE TABLE IF NOT EXISTS baselines (experiment TEXT PRIMARY KEY, run INTEGER)"})
{}

qint64 History::add(RunRecord record, const QList<qint64> &kernelNs)
{
    // Packed first, as other copies wait during the transaction.
    QMap<QString, QString> sources;
    for (QString &text : record.build.sources) {
        const QString hash = hashOfSource(text);
        sources[hash] = std::exchange(text, hash);
    }
    const QByteArray packed = qCompress(toCbor(record).toCbor());

    m_database.execute("BEGIN IMMEDIATE");
    for (auto source = sources.cbegin(); source != sources.cend(); ++source)
        m_database.execute("INSERT OR IGNORE INTO sources VALUES (?, ?)", {source.key(), source.value()});
    const DeviceIdentity device = record.queues.value(0).device;
    m_database.execute("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {keyOf(record.experiment), record.startedMs, device.host, device.name, device.driver,
                        static_cast<int>(record.verdict), toCbor(kernelNs).toCbor(), packed});
    const qint64 id = m_database.valueOf("SELECT last_insert_rowid()").toLongLong();
    m_database.execute("COMMIT");
    return id;
}

QList<HistoryEntry> History::latest(const QString &experiment, int count) const
{
    const QList<QVariantList> rows = m_database.execute(
        "SELECT id, started, device, verdict, kernel_ns FROM runs WHERE experiment = ? ORDER BY id DESC LIMIT ?",
        {keyOf(experiment), count});
    QList<HistoryEntry> entries;
    for (const QVariantList &row : rows) {
        entries.prepend({row[0].toLongLong(), row[1].toLongLong(), row[2].toString(),
                         static_cast<Verdict>(row[3].toInt()),
                         fromCbor<QList<qint64>>(parseCbor(row[4].toByteArray()))});
    }
    return entries;
}

void History::pin(const QString &experiment, qint64 id)
{
    m_database.execute("INSERT OR REPLACE INTO baselines VALUES (?, ?)", {keyOf(experiment), id});
}

qint64 History::pinned(const QString &experiment) const
{
    return m_database.valueOf("SELECT run FROM baselines WHERE experiment = ?", {keyOf(experiment)}).toLongLong();
}

RunRecord History::load(qint64 id) const
{
    const QVariant packed = m_database.valueOf("SELECT record FROM runs WHERE id = ?", {id});
    if (!packed.isValid())
        throw InputError(Tr::tr("The history has no run %1.").arg(id));
    // SQLite does not check what is in a column. zlib's checksum and the sources' hashes do.
    const QCborValue unpacked = parseCbor(qUncompress(packed.toByteArray()));
    bool whole = unpacked.isMap();
    auto record = fromCbor<RunRecord>(unpacked);
    if (unpacked.toMap().contains(QString("details")))
        upgrade(record, unpacked);
    for (QString &text : record.build.sources) {
        const QString hash = text;
        text = m_database.valueOf("SELECT text FROM sources WHERE hash = ?", {hash}).toString();
        whole = whole && hashOfSource(text) == hash;
    }
    if (!whole)
        throw InputError(Tr::tr("This run's record in %1 is damaged.").arg(m_database.path()));
    return record;
}

} // namespace clwb
