// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/debugger/debugrun.h"

namespace clwb::debug {

/// A read or a write that a step makes.
struct StepAccess {
    bool writes = false;
    QString element; ///< such as "in[17]"
    QString value;   ///< empty if the access was outside its array, or of a pixel
    bool isOutside = false;
    QString buffer;   ///< the experiment's, if it is one
    qint64 index = 0; ///< in that
    qint64 elements = 1;
    qsizetype event = 0;
};

/// All that the work-items of one group did, statement by statement.
class Trace
{
public:
    /// A work-item that is about to run one of its steps, or has ended if `step` is their count.
    struct Position {
        qsizetype item = 0; ///< its number in the group
        qsizetype step = 0;

        bool operator==(const Position &) const = default;
    };

    struct Step {
        const Node *node = nullptr; ///< a statement, a part of a loop's head, or the function that is entered
        qsizetype event = 0;
        qsizetype end = 0;     ///< the event behind it and all that it calls
        qsizetype caller = -1; ///< a step
        int depth = 0;
    };

    /// Runs the experiment, and records the group of `focus`, which gets the most room.
    Trace(DebugRun &run, WorkItem focus);

    const QList<PlannedLaunch> &launches() const { return m_plan.pipeline.launches; }
    const PlannedLaunch &launch() const { return launches()[m_focus.launch]; }
    qint64 group() const { return m_group; }
    qsizetype groupSize() const { return m_trails.size(); }
    qsizetype focus() const { return placeOf(launch(), m_focus.number).second; }
    WorkItem workItem(qsizetype item) const { return {m_focus.launch, numberAt(launch(), m_group, item)}; }
    const QList<Step> &steps(qsizetype item) const { return m_trails[item].steps; }
    /// Whether it went on beyond its last step here.
    bool isCut(qsizetype item) const { return m_trails[item].isCut; }
    /// Whether the order of its atomics, and so its values, may differ from run to run.
    bool hasAtomics() const { return m_hasAtomics; }
    SourceLine lineOf(const Node &node) const { return m_view->lineOf(node); }

    /// Those in scope, the outermost first: before the step, or as it leaves them.
    QList<Shown> variables(Position position, bool afterwards = false, const QString &only = {}) const;
    QList<StepAccess> accesses(Position position) const;
    /// Each array of local memory, as the group has left it before this step.
    QList<Shown> localMemory(Position position) const;
    bool waitsAtBarrier(Position position) const;
    /// Where another work-item is when the group is at `position`, if it comes there in the same round.
    std::optional<Position> alongside(Position position, qsizetype item) const;
    /// The last step of the group that wrote the local memory which this access reads.
    std::optional<Position> writerOf(qsizetype item, const StepAccess &access) const;

private:
    /// Equal moments happen together in a group, and lesser ones earlier.
    using Moment = std::array<quint64, 9>;

    struct Trail {
        QList<wire::Event> events;
        QList<Step> steps;
        bool isCut = false;
    };
    struct LocalWrite {
        Moment moment;
        qsizetype item;
        qsizetype event;
    };

    void findSteps(Trail &trail) const;
    Moment momentOf(const wire::Event &event) const;
    const MemoryObject *objectOf(const wire::Event &event) const;
    const PlannedArgument *argumentOf(const MemoryObject &object) const;
    qint64 bytesOf(const MemoryObject &object) const;
    Shown showPointer(const QString &name, const wire::Event &event) const;
    qsizetype stepOfEvent(qsizetype item, qsizetype event) const;

    std::shared_ptr<const SourceView> m_view;
    Instrumented m_program;
    QList<MemoryObject> m_objects;
    RunPlan m_plan;
    WorkItem m_focus;
    qint64 m_group;
    bool m_hasAtomics = false;
    QList<Trail> m_trails;
    QList<LocalWrite> m_localWrites; ///< in their order
};

} // namespace clwb::debug
