// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/accesses.h"
#include "engine/tools/debugger/trace.h"

namespace clwb::debug {

/// A trace as the map of memory and the model of a warp see it, where a step is one access of the whole group.
class GroupAccesses
{
public:
    /// `run` has made the trace.
    GroupAccesses(const DebugRun &run, std::shared_ptr<const Trace> trace);

    /// It has one launch with one group.
    const inside::AccessRecording &recording() const { return m_recording; }
    /// The first access of the step, or else the last before it.
    int accessAt(Trace::Position position) const;
    /// The step that makes an access: that of this work-item, or else of the first that takes part.
    std::optional<Trace::Position> stepOf(int access, qsizetype item) const;

private:
    std::optional<Trace::Position> ownStepOf(int access, qsizetype item) const;

    std::shared_ptr<const Trace> m_trace;
    inside::AccessRecording m_recording;
    QList<wire::Event> m_examples;
};

} // namespace clwb::debug
