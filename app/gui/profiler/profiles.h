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

/// Analyses each run once for all panels; a long one off the window's thread.
class Profiles : public QObject
{
    Q_OBJECT

public:
    explicit Profiles(Workbench &workbench);

    /// Null before the first run.
    std::shared_ptr<const ShownRun> latest() const { return m_latest; }

signals:
    void changed();

private:
    void analyse(const RunRecord &record);

    Workbench &m_workbench;
    std::shared_ptr<const ShownRun> m_latest;
    qint64 m_runs = 0;
};

} // namespace clwb
