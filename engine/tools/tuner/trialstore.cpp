// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/trialstore.h"

#include "engine/base/cbor.h"

namespace clwb {

TrialStore::TrialStore(const QString &path)
    : m_database(path, formatVersion,
                 {QString("CREATE TABLE IF NOT EXISTS trials (id INTEGER PRIMARY KEY, problem TEXT, candidate TEXT, "
                          "trial BLOB, UNIQUE (problem, candidate))")})
{}

void TrialStore::save(const QString &problem, const QString &candidate, const QCborValue &trial)
{
    m_database.execute("INSERT INTO trials VALUES (NULL, ?, ?, ?) "
                       "ON CONFLICT (problem, candidate) DO UPDATE SET trial = excluded.trial",
                       {problem, candidate, trial.toCbor()});
}

QList<QCborValue> TrialStore::load(const QString &problem) const
{
    QList<QCborValue> trials;
    for (const QVariantList &row :
         m_database.execute("SELECT trial FROM trials WHERE problem = ? ORDER BY id", {problem}))
        trials.append(parseCbor(row[0].toByteArray()));
    return trials;
}

void TrialStore::forget(const QString &problem)
{
    m_database.execute("DELETE FROM trials WHERE problem = ?", {problem});
}

} // namespace clwb
