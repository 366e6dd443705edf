// SPDX-License-Identifier: GPL-3.0-or-later
// Moving through a run that is too long for one trace.
#include "engine/tools/debugger/trace.h"

namespace clwb::debug {

bool Trace::beginsAfter(qsizetype item, const Moment &moment) const
{
    return trail(item).window.before && moment < momentOf(Position{item, trail(item).firstStep});
}

bool Trace::endsBefore(qsizetype item, const Moment &moment) const
{
    const Moment end = momentOf(Position{item, trail(item).endStep()});
    return trail(item).hasMore ? end <= moment : trail(item).isCut && end < moment;
}

bool Trace::covers(Position position, qsizetype item) const
{
    const Moment now = momentOf(position);
    return item == position.item || (!beginsAfter(item, now) && !endsBefore(item, now));
}

bool Trace::coversGroup(Position position) const
{
    for (qsizetype item = 0; item < groupSize(); ++item) {
        if (!covers(position, item))
            return false;
    }
    return true;
}

bool Trace::canCatchUp(Position position) const
{
    const Moment now = momentOf(position);
    for (qsizetype item = 0; item < groupSize(); ++item) {
        if (item != position.item && (beginsAfter(item, now) || (trail(item).hasMore && endsBefore(item, now))))
            return true;
    }
    return false;
}

QList<Window> Trace::windows() const
{
    QList<Window> all;
    std::ranges::transform(m_trails, std::back_inserter(all), &Trail::window);
    return all;
}

std::optional<QList<Window>> Trace::windowsBeside(qsizetype item, bool forwards) const
{
    const Trail &own = trail(item);
    if (forwards ? !own.hasMore : !own.window.before)
        return std::nullopt;
    QList<Window> all = windows();
    all[item] = forwards ? own.nextWindow(m_objects) : *own.window.before;
    return all;
}

std::optional<QList<Window>> Trace::windowsTowards(Position position) const
{
    const Moment now = momentOf(position);
    QList<Window> all = windows();
    bool hasMoved = false;
    for (qsizetype item = 0; item < groupSize(); ++item) {
        const bool goesOn = trail(item).hasMore && endsBefore(item, now);
        if (item == position.item || (!goesOn && !beginsAfter(item, now)))
            continue;
        hasMoved = true;
        all[item] = goesOn ? trail(item).nextWindow(m_objects) : Window();
        // To go back it begins again, so that memory stays bounded.
        all[item].before = goesOn ? std::make_shared<const Window>() : nullptr;
    }
    return hasMoved ? std::optional(all) : std::nullopt;
}

std::optional<qsizetype> findStep(const Trace &trace, Trace::Position from, bool forwards, const Goal &goal)
{
    const Trail &trail = trace.trail(from.item);
    for (qsizetype step = from.step; step >= trail.firstStep && step < trail.endStep(); step += forwards ? 1 : -1) {
        if (goal(trace, from.item, step))
            return step;
    }
    return std::nullopt;
}

Landing seek(DebugRun &run, WorkItem focus, QList<Window> windows, bool forwards, const Goal &goal)
{
    while (true) {
        const auto trace = std::make_shared<const Trace>(run, focus, windows);
        const qsizetype item = trace->focus();
        const Trail &trail = trace->trail(item);
        if (const auto step =
                findStep(*trace, {item, forwards ? trail.firstStep : trail.endStep() - 1}, forwards, goal))
            return {trace, {item, *step}, true};
        const std::optional<QList<Window>> further = trace->windowsBeside(item, forwards);
        if (!further)
            return {trace, {item, forwards ? trail.steps.size() : trail.firstStep}};
        windows = *further;
    }
}

Landing catchUp(DebugRun &run, Landing landing)
{
    // Where moments are out of order, as after a goto, the others might go back and forth for ever.
    constexpr int mostRuns = 1000;
    Trace::Position &position = landing.position;
    for (int runs = 0; runs < mostRuns; ++runs) {
        const std::optional<QList<Window>> nearer = landing.trace->windowsTowards(position);
        if (!nearer)
            break;
        landing.trace = std::make_shared<const Trace>(run, landing.trace->workItem(landing.trace->focus()), *nearer);
        position.step = std::min(position.step, landing.trace->steps(position.item).size());
    }
    return landing;
}

} // namespace clwb::debug
