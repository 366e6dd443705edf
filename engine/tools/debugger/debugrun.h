// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/instrumentedrun.h"
#include "engine/tools/debugger/values.h"

namespace clwb::debug {

/// Both count from 0. In a launch, x counts fastest.
struct WorkItem {
    qsizetype launch = 0;
    qint64 number = 0;

    bool operator==(const WorkItem &) const = default;
};

/// Its global id, with as many numbers as the launch has dimensions.
QList<qint64> globalIdOf(const PlannedLaunch &launch, qint64 number);
QString idTextOf(const PlannedLaunch &launch, qint64 number);
/// From "X[,Y[,Z]]". Throws InputError unless the launch has it.
qint64 numberOf(const PlannedLaunch &launch, const QString &globalId);
/// Its group, and its number in that.
std::pair<qint64, qint64> placeOf(const PlannedLaunch &launch, qint64 number);
qint64 numberAt(const PlannedLaunch &launch, qint64 group, qint64 numberInGroup);

/// An experiment with instrumented kernels, which is run again for each question. Its functions throw InputError or a
/// Failure.
class DebugRun
{
public:
    using Watches = std::function<QList<wire::Watch>(const PlannedLaunch &)>;

    DebugRun(Session &session, const Job &job, const Control &control);

    const InstrumentedRun &instrumented() const { return *m_run; }
    const QList<PlannedLaunch> &launches() const { return m_run->plan().pipeline.launches; }
    /// Throws unless the run has it.
    const PlannedLaunch &launch(qsizetype number) const;
    /// With its defaults filled in.
    const Experiment &experiment() const { return m_experiment; }

    /// For a kernel that never ends: its loops are left after some thousand rounds. A run that times out sets this.
    void limitLoops() { m_limitsLoops = true; }
    bool limitsLoops() const { return m_limitsLoops; }
    /// From now on each run goes to its end, and is compared with these results of a plain run.
    void compareWith(const QList<ResultBuffer> &buffers);
    /// Makes such a plain run, unless the instrumented kernels show that it would go out of bounds or not end.
    void compareWithPlainRun(const Job &job);
    void compareAs(const DebugRun &other) { m_plainResults = other.m_plainResults; }
    /// Whether the last run had other results, as it may with races and atomics.
    std::optional<Finding> findDifference() const;

    /// Gives `orders` to one launch, or else to all. One that does not end in time is run again with limited loops.
    /// `skips` has a number of events for each work-item of the traced group.
    void run(std::optional<qsizetype> only, wire::Orders orders, const Watches &watches,
             const QList<quint32> &skips = {});
    /// The events that matched the watches, in the order in which they came.
    QList<wire::Event> listed() const;
    bool isListCut() const;
    static WorkItem itemOf(const wire::Event &listed);

private:
    void runOnce(std::optional<qsizetype> only, wire::Orders orders, const Watches &watches,
                 const QList<quint32> &skips);

    Session &m_session;
    const Control &m_control;
    bool m_limitsLoops = false;
    QMap<QString, BufferData> m_plainResults;
    Experiment m_experiment;
    std::optional<InstrumentedRun> m_run;
};

/// The type of the elements by which an object's accesses are counted.
const Type &elementOf(const MemoryObject &object);

struct ReplayDiffers {
    QString buffer, field, actual, expected;
    qint64 index = 0;
    CLWB_FINDING("debug-differs", Warning, buffer, field, actual, expected, index)
    CLWB_WORDING(
        Findings::tr(
            "This replay differs from the run: {buffer}[{index}]{field} is {actual} here, and was {expected}."),
        Findings::tr("A race, a bad access or the order of atomics can do that."))
};

struct DebugFailed {
    CLWB_FINDING("debug-failed", Error)
    CLWB_WORDING(Findings::tr("The kernel could not be recorded for debugging."))
};

} // namespace clwb::debug
