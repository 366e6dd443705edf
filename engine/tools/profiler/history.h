// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/stores/database.h"
#include "engine/model/runrecord.h"

namespace clwb {

/// What the chart of past runs needs of one, without its events.
struct HistoryEntry {
    qint64 id = 0;
    qint64 startedMs = 0;
    QString device;
    Verdict verdict = Verdict::Unchecked;
    QList<qint64> kernelNs;
};

/// Run records in an SQLite file, which several programs may use at once. It belongs to the thread that made it.
/// Everything throws InputError if the file is unusable or of a newer version.
class History
{
public:
    static constexpr int formatVersion = 3;

    explicit History(const QString &path);

    /// `kernelNs` are the record's samples, kept apart so that a list of runs is quick to read.
    qint64 add(RunRecord record, const QList<qint64> &kernelNs);
    /// An experiment's latest runs, oldest first.
    QList<HistoryEntry> latest(const QString &experiment, int count) const;
    RunRecord load(qint64 id) const;

    /// Makes a run the experiment's baseline; 0 stands for none.
    void pin(const QString &experiment, qint64 id);
    qint64 pinned(const QString &experiment) const;

private:
    Database m_database;
};

} // namespace clwb
