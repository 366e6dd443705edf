// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/model/statistics/lanes.h"
#include "engine/tools/profiler/profile.h"

namespace clwb {

/// The latest run, ready to be drawn.
struct ShownRun : Profile {
    explicit ShownRun(const RunRecord &run) : Profile(run), lanes(Lanes::of(record)) {}

    Lanes lanes;
};

/// Analyses each run of one subject once for all panels; a long one off the window's thread.
class Profiles : public QObject
{
    Q_OBJECT

public:
    using Filter = std::function<bool(const RunRecord &)>;

    /// Follows the current experiment.
    explicit Profiles(Workbench &workbench);
    /// Follows the runs that `isOwn` accepts, whichever experiment is current.
    Profiles(Workbench &workbench, const Filter &isOwn);

    /// Null while the subject has no run.
    std::shared_ptr<const ShownRun> latest() const { return m_runs.contains(m_subject) ? *m_runs[m_subject] : nullptr; }
    /// Calls `show` with the latest run, now and whenever that changes.
    void follow(QObject *receiver, const std::function<void(const ShownRun *)> &show) const;

signals:
    void changed();
    /// Once for each run, even if its experiment is no longer current.
    void analysed(const std::shared_ptr<const clwb::ShownRun> &run);

private:
    void analyse(const RunRecord &record, const QString &subject);

    Workbench &m_workbench;
    QString m_subject; ///< the path of the current experiment, if that is followed
    QCache<QString, std::shared_ptr<const ShownRun>> m_runs{Workbench::keptRuns};
    QHash<QString, qint64> m_runsBegun;
};

} // namespace clwb
