// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/instrument/instrument.h"
#include "engine/tools/check/devicelayout.h"

namespace clwb::debug {

/// Where an expression is evaluated for a step. Each step in the head of a for leads to its test.
const Node *watchPointOf(const Node &step);

struct TracedStep {
    const Node *node = nullptr; ///< a statement, a part of a loop's head, or the function that is entered
    qsizetype event = 0;
    qsizetype end = 0;     ///< the event behind it and all that it calls
    qsizetype caller = -1; ///< a step
    int depth = 0;
    qint64 visit = 0; ///< how often the work-item has come to its watch point, this time included
};

/// A long trail is recorded in windows. This says where one begins, and keeps what still matters of all before it.
struct Window {
    qint64 skippedEvents = 0;
    qint64 skippedSteps = 0;
    QList<wire::Event> kept;         ///< the latest values, and the steps of the call stack
    QHash<qsizetype, qint64> visits; ///< by the place of the watch point in the text
    std::shared_ptr<const Window> before;
};

/// What one work-item did in one window.
struct Trail {
    /// `made` counts the events from the window's start to the work-item's end.
    Trail(Window start, const QList<wire::Event> &recorded, qint64 made, const Instrumented &program);

    /// It begins with the last step of this one, which may be cut short here. Only if `hasMore`.
    Window nextWindow(const QList<MemoryObject> &objects) const;
    /// The steps from `firstStep` to before this are whole.
    qsizetype endStep() const { return steps.size() - (hasMore ? 1 : 0); }
    /// Counted from the work-item's start.
    qint64 numberOf(qsizetype step) const { return window.skippedSteps + step - firstStep; }
    qint64 visitsUpTo(qsizetype step, qsizetype point) const;
    qsizetype stepOfEvent(qsizetype event) const;

    Window window;
    QList<wire::Event> events; ///< first those that were kept
    QList<TracedStep> steps;   ///< likewise
    qsizetype firstStep = 0;
    bool hasMore = false;
    bool isCut = false; ///< the work-item goes on, whether or not more can be recorded

private:
    void findSteps(const Instrumented &program);
};

} // namespace clwb::debug
