// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"
#include "engine/tools/profiler/history.h"

namespace clwb {

/// The current experiment's past runs and its baseline. It stores each run that has times, off the window's thread, and
/// has the workbench measure later runs against the baseline.
class RunHistory : public QObject
{
    Q_OBJECT

public:
    RunHistory(Workbench &workbench, Profiles &profiles);

    /// Oldest first.
    const QList<HistoryEntry> &entries() const { return m_entries; }
    /// Why there are none, if the store cannot be used.
    QString error() const { return m_error; }

    qint64 baselineId() const { return m_baselineId; }
    const std::optional<RunRecord> &baseline() const { return m_baseline; }
    /// 0 for none.
    void pin(qint64 id);

    void load(qint64 id, QObject *receiver, const std::function<void(const RunRecord &)> &done);

signals:
    void changed();

private:
    /// Applies `change`, warns if that fails, and reads the store again either way.
    void store(const std::function<void(History &)> &change);
    void reload();
    void useBaseline();

    Workbench &m_workbench;
    QString m_experiment;
    QList<HistoryEntry> m_entries;
    QString m_error;
    bool m_failing = false;
    qint64 m_baselineId = 0;
    std::optional<RunRecord> m_baseline;
};

/// "correct", "wrong result" or "not checked".
QString describe(Verdict verdict);

} // namespace clwb
