// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/memorymodel.h"
#include "engine/tools/accesses/story.h"

#include <QObject>

namespace clwb::inside {

/// What the parts of an AccessView share: the recording, the place in it, and what the user has chosen.
class Playhead : public QObject
{
    Q_OBJECT

public:
    /// It must be sound: see isSound().
    explicit Playhead(AccessRecording recording, QObject *parent);

    const AccessRecording &recording() const { return m_recording; }
    Position position() const { return m_position; }
    const Launch &launch() const { return m_recording.launches[m_position.launch]; }
    const Group &group() const { return launch().groups[m_position.group]; }
    /// Null in a group that touches no memory.
    const AccessStep *step() const;
    /// The first step after the last barrier.
    int phaseStart() const;

    void moveTo(Position position);
    /// One step on or back, into the next group or launch if need be. False at the recording's end.
    bool advance(int direction);
    /// To the next or the last barrier, or else to that end of the group.
    void advanceToBarrier(int direction);
    /// To the group's next step on this line, if it has one.
    void advanceToLine(int source, int line);

    const MemoryModel &model() const { return m_model; }
    void setModel(const MemoryModel &model);

    int item() const { return m_item; }
    int warp() const { return m_item / m_model.warp; }
    void chooseItem(int item);
    /// Whether a work-item takes part in this step. All do in a barrier and in an asynchronous copy.
    bool isActive(int item) const;
    /// What the chosen work-item's warp does in this step. It has no accesses if the warp sits idle.
    WarpRequest request() const;

    const std::optional<Element> &element() const { return m_element; }
    void chooseElement(const std::optional<Element> &element);

signals:
    /// Each of the first three is followed by changed().
    void groupChanged();
    void elementChanged();
    void modelChanged();
    void changed();

private:
    const AccessRecording m_recording;
    Position m_position;
    MemoryModel m_model;
    int m_item = 0;
    std::optional<Element> m_element;
};

} // namespace clwb::inside
