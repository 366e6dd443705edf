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

QStringList TrialStore::relate(const QString &problem, const QString &kernel, int most)
{
    // Not in the schema, as a file is whole without it: releases that do not know the table can share the file.
    m_database.execute("CREATE TABLE IF NOT EXISTS kernels (id INTEGER PRIMARY KEY, problem TEXT UNIQUE, kernel TEXT)");
    m_database.execute("INSERT OR REPLACE INTO kernels VALUES (NULL, ?, ?)", {problem, kernel});
    QStringList others;
    for (const QVariantList &row :
         m_database.execute("SELECT problem FROM kernels WHERE kernel = ? AND problem != ? AND EXISTS "
                            "(SELECT 1 FROM trials WHERE trials.problem = kernels.problem) ORDER BY id DESC LIMIT ?",
                            {kernel, problem, most}))
        others.append(row[0].toString());
    return others;
}

} // namespace clwb
