// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/debugger/debugrun.h"

namespace clwb::debug {

// Questions that are put to all work-items of a run. These throw InputError or a Failure.

struct Write {
    WorkItem item;
    QString kernel;
    QList<qint64> id;
    SourceLine place;
    Shown value; ///< the whole element, as far as this write gives it
};

struct Writes {
    QList<Write> all;      ///< in their order
    QList<Finding> missed; ///< if there is none: the lines that could have written it
    bool isCut = false;
};

/// `buffer` is the name that it has at the end of the run.
Writes findWrites(DebugRun &run, const QString &buffer, qint64 index);

/// The steps that begin on a line, of which the first comes first in the code. Empty if it has no statement.
QList<quint32> stepsOn(const DebugRun &run, const SourceLine &line);

struct Watched {
    WorkItem item;
    Shown value;
};

struct WatchedValues {
    QList<Watched> all; ///< by work-item, and for each in the order of its visits
    bool isCut = false;
};

/// An expression of OpenCL C that is evaluated each time a work-item comes to a line.
class WatchedExpression
{
public:
    /// `run` is that of the experiment as it is. This builds another, with the expression in its source.
    WatchedExpression(Session &session, const Job &job, const DebugRun &run, const SourceLine &line,
                      const QString &expression, const Control &control);

    /// The same for all steps at which it is evaluated; see watchPointOf().
    const Node *point() const { return m_point; }
    /// In one launch, or else in all; likewise for the group, and the work-item in that.
    WatchedValues values(std::optional<qsizetype> launch, std::optional<qint64> group = {},
                         std::optional<qsizetype> item = {});
    /// Of the run that gave the last values; see DebugRun::findDifference().
    std::optional<Finding> findDifference() const { return m_run.findDifference(); }
    /// The lowest work-item for which it is not 0, in the first launch that has one.
    std::optional<WorkItem> firstTrue();

private:
    QList<wire::Watch> watches() const;

    const Node *m_point;
    DebugRun m_run;
};

/// The lowest work-item that goes round a loop for too long, in the first launch that has one.
std::optional<WorkItem> findLongLoop(DebugRun &run);

struct Breakpoint {
    SourceLine line;
    QString condition;
};

/// The lowest work-item that stops at one, in the first launch that has one.
std::optional<WorkItem> findFirstStop(Session &session, const Job &job, DebugRun &run,
                                      const QList<Breakpoint> &breakpoints, const Control &control);

} // namespace clwb::debug
