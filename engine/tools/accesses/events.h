// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/accesses.h"
#include "engine/tools/check/instrumentedrun.h"

#include <span>

namespace clwb::inside {

/// What one work-item did, in its order.
struct Trail {
    std::span<const wire::Event> events;
    bool isCut = false;
};

/// What the object of an event is in the launch with that number.
Array describeArray(const InstrumentedRun &run, qsizetype launch, quint32 id);

/// Makes the steps of a group from the trails of its work-items, which go side by side as on a GPU. It adds the arrays
/// and the sources that they touch to the launch and the recording.
class StepMaker
{
public:
    StepMaker(const InstrumentedRun &run, const BuildResult &build, AccessRecording &recording);

    /// Returns one event of each step.
    QList<wire::Event> addSteps(Launch &launch, Group &group, const QList<Trail> &trails);

private:
    int arrayOf(Launch &launch, quint32 id);
    int sourceOf(const QString &path);

    const InstrumentedRun &m_run;
    const BuildResult &m_build;
    AccessRecording &m_recording;
    QStringList m_paths;
    QHash<std::pair<qint64, quint32>, int> m_arrays; ///< by launch and object
};

} // namespace clwb::inside
