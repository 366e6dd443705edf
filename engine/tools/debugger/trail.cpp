// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/trail.h"

#include <QSet>

namespace clwb::debug {

const Node *watchPointOf(const Node &step)
{
    const Node *loop = step.parent;
    const bool isInHead = loop && loop->is(Node::Kind::For) && &step != loop->body() && loop->condition();
    return isInHead ? loop->condition() : &step;
}

Trail::Trail(Window start, const QList<wire::Event> &recorded, qint64 made, const Instrumented &program)
    : window(std::move(start)), events(window.kept + recorded)
{
    // What follows a loop that was ended early never really happens.
    const auto end = std::ranges::find_if(events, [&](const wire::Event &event) {
        return event.touch == wire::GivenUp || event.site >= program.sites.size();
    });
    const bool isGivenUp = end != events.end();
    events.erase(end, events.end());
    findSteps(program);
    constexpr qint64 mostSkipped = std::numeric_limits<qint32>::max() - wire::focusEvents;
    isCut = isGivenUp || made > recorded.size();
    hasMore = isCut && !isGivenUp && steps.size() > firstStep + 1 && window.skippedEvents < mostSkipped;
}

void Trail::findSteps(const Instrumented &program)
{
    QHash<qsizetype, qint64> visits = window.visits;
    QList<qsizetype> open; ///< the latest step of each function on the stack
    for (qsizetype index = 0; index < events.size(); ++index) {
        const wire::Event &event = events.at(index);
        const Node &node = *program.sites[event.site].node;
        if (event.touch == wire::Returned && open.size() > 1) {
            const Node &last = *steps[open.last()].node;
            if ((last.is(Node::Kind::Function) ? &last : last.function()) == node.declaration)
                steps[open.takeLast()].end = index;
        } else if (event.touch == wire::Stepped) {
            if (!node.is(Node::Kind::Function) && !open.isEmpty())
                steps[open.takeLast()].end = index;
            const bool isKept = index < window.kept.size();
            steps.append({&node, index, events.size(), open.isEmpty() ? -1 : open.last(), static_cast<int>(open.size()),
                          isKept ? 0 : ++visits[watchPointOf(node)->begin]});
            open.append(steps.size() - 1);
            firstStep += isKept ? 1 : 0;
        }
    }
}

Window Trail::nextWindow(const QList<MemoryObject> &objects) const
{
    const TracedStep &last = steps.last();
    Window next{window.skippedEvents + last.event - window.kept.size(),
                numberOf(steps.size() - 1),
                {},
                window.visits,
                std::make_shared<const Window>(window)};
    for (qsizetype step = firstStep; step < steps.size() - 1; ++step)
        next.visits[watchPointOf(*steps[step].node)->begin] = steps[step].visit;

    // Each function on the stack needs its entry, and the step that makes its call.
    QSet<qsizetype> stack;
    for (qsizetype step = steps.size() - 1; step >= 0; step = steps[step].caller) {
        qsizetype entry = step;
        while (entry > 0 && (steps[entry].depth != steps[step].depth || !steps[entry].node->is(Node::Kind::Function)))
            --entry;
        stack << steps[step].event << steps[entry].event;
    }
    QSet<std::pair<qint64, qint64>> overwritten;
    for (qsizetype index = last.event - 1; index >= 0; --index) {
        const wire::Event &event = events[index];
        const qsizetype object = qsizetype{event.object & wire::declarationMask} - Instrumented::firstObject;
        const bool isValue = event.touch & (wire::Valued | wire::Pointed);
        const bool isOwnMemory = (event.touch & (wire::Write | wire::Atomic)) && !(event.touch & wire::NoValue) &&
                                 object >= 0 && object < objects.size() &&
                                 objects[object].space() != AddressSpace::Global;
        const std::pair place((isValue ? qint64{event.site} : ~object) * 16 + event.bytes, event.offset);
        if (isValue || isOwnMemory ? !overwritten.contains(place) : stack.contains(index))
            next.kept.append(event);
        if (isValue || isOwnMemory)
            overwritten.insert(place);
    }
    std::ranges::reverse(next.kept);
    return next;
}

qint64 Trail::visitsUpTo(qsizetype step, qsizetype point) const
{
    for (step = std::min(step, steps.size() - 1); step >= firstStep; --step) {
        if (watchPointOf(*steps[step].node)->begin == point)
            return steps[step].visit;
    }
    return window.visits.value(point);
}

qsizetype Trail::stepOfEvent(qsizetype event) const
{
    qsizetype step =
        std::max<qsizetype>(std::ranges::upper_bound(steps, event, {}, &TracedStep::event) - steps.begin() - 1, 0);
    while (steps[step].end <= event && steps[step].caller >= 0)
        step = steps[step].caller;
    return step;
}

} // namespace clwb::debug
