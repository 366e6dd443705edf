// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/debugger/debugrun.h"
#include "engine/tools/debugger/trail.h"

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

/// What the work-items of one group did, statement by statement. Of a long run it has one window for each.
class Trace
{
public:
    /// A work-item that is about to run one of its steps, or has ended if `step` is their count.
    struct Position {
        qsizetype item = 0; ///< its number in the group
        qsizetype step = 0;

        bool operator==(const Position &) const = default;
    };

    using Step = TracedStep;
    /// Equal moments happen together in a group, and lesser ones earlier.
    using Moment = std::array<quint64, 9>;

    /// Runs the experiment, and records the group of `focus`, which gets the most room. Each work-item of it begins at
    /// its window, or else at its start.
    Trace(DebugRun &run, WorkItem focus, const QList<Window> &windows = {});

    const QList<PlannedLaunch> &launches() const { return m_plan.pipeline.launches; }
    const PlannedLaunch &launch() const { return launches()[m_focus.launch]; }
    qint64 group() const { return m_group; }
    qsizetype groupSize() const { return m_trails.size(); }
    qsizetype focus() const { return placeOf(launch(), m_focus.number).second; }
    WorkItem workItem(qsizetype item) const { return {m_focus.launch, numberAt(launch(), m_group, item)}; }
    const Trail &trail(qsizetype item) const { return m_trails[item]; }
    const QList<Step> &steps(qsizetype item) const { return m_trails[item].steps; }
    /// Whether it went on beyond its last step here.
    bool isCut(qsizetype item) const { return m_trails[item].isCut; }
    /// Whether the order of its atomics, and so its values, may differ from run to run.
    bool hasAtomics() const { return m_hasAtomics; }
    bool limitsLoops() const { return m_limitsLoops; }
    /// See DebugRun::findDifference().
    const std::optional<Finding> &difference() const { return m_difference; }
    int lastLineOf(const Node &node) const { return m_view->tree()->lineOf(node.end - 1).line; }
    SourceLine lineOf(const Node &node) const { return m_view->lineOf(node); }

    QList<Window> windows() const;
    /// For another trace, in which that work-item is a window further on or back. Nothing if there is none.
    std::optional<QList<Window>> windowsBeside(qsizetype item, bool forwards) const;
    /// Whether the trail of another work-item has the moment of `position`, or those of all the group do.
    bool covers(Position position, qsizetype item) const;
    bool coversGroup(Position position) const;
    bool canCatchUp(Position position) const;
    /// For another trace that comes nearer to covering the group there. Nothing if none can.
    std::optional<QList<Window>> windowsTowards(Position position) const;
    Moment momentOf(const wire::Event &event) const;
    Moment momentOf(Position position) const;

    /// Those in scope, the outermost first: before the step, or as it leaves them.
    QList<Shown> variables(Position position, bool afterwards = false, const QString &only = {}) const;
    QList<StepAccess> accesses(Position position) const;
    /// Each array of local memory, as the group has left it before this step. None unless the group is covered there.
    QList<Shown> localMemory(Position position) const;
    /// Another work-item that uses the same memory between the same barriers, if one of the two writes it plainly.
    std::optional<qsizetype> rivalOf(qsizetype item, const StepAccess &access) const;
    bool waitsAtBarrier(Position position) const;
    /// Where another work-item is when the group is at `position`, if it comes there in the same round.
    std::optional<Position> alongside(Position position, qsizetype item) const;
    /// The last step of the group that wrote the local memory which this access reads. Its step is -1 if that was in
    /// an earlier window.
    std::optional<Position> writerOf(qsizetype item, const StepAccess &access) const;

private:
    struct LocalWrite {
        Moment moment;
        qsizetype item;
        qsizetype event;
    };

    const MemoryObject *objectOf(const wire::Event &event) const;
    const PlannedArgument *argumentOf(const MemoryObject &object) const;
    qint64 bytesOf(const MemoryObject &object) const;
    Shown showPointer(const QString &name, const wire::Event &event) const;
    bool beginsAfter(qsizetype item, const Moment &moment) const;
    bool endsBefore(qsizetype item, const Moment &moment) const;

    std::shared_ptr<const SourceView> m_view;
    Instrumented m_program;
    QList<MemoryObject> m_objects;
    RunPlan m_plan;
    WorkItem m_focus;
    qint64 m_group;
    bool m_hasAtomics = false;
    bool m_limitsLoops = false;
    std::optional<Finding> m_difference;
    QList<Trail> m_trails;
    QList<LocalWrite> m_localWrites; ///< in their order
};

/// Says whether a step is the one that is looked for.
using Goal = std::function<bool(const Trace &trace, qsizetype item, qsizetype step)>;

/// The first step from `from` on, or back, that meets the goal, within the window.
std::optional<qsizetype> findStep(const Trace &trace, Trace::Position from, bool forwards, const Goal &goal);

struct Landing {
    std::shared_ptr<const Trace> trace;
    Trace::Position position;
    bool isGoal = false; ///< or else it is that end of the trail
};

/// Records window after window, from these on or back, until a step meets the goal.
Landing seek(DebugRun &run, WorkItem focus, QList<Window> windows, bool forwards, const Goal &goal);
/// Records until the whole group is covered at that step, as far as it can be.
Landing catchUp(DebugRun &run, Landing landing);

} // namespace clwb::debug
