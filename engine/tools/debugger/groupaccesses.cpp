// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/groupaccesses.h"

#include "engine/tools/accesses/events.h"

namespace clwb::debug {

namespace {

/// Its barriers and its accesses outside private memory from `start` on, each as one event.
QList<wire::Event> accessesOf(const Trace &trace, qsizetype item, const Trace::Moment &start,
                              const InstrumentedRun &device)
{
    const Trail &trail = trace.trail(item);
    QList<wire::Event> accesses;
    bool tookLast = false;
    for (const wire::Event &event : std::span(trail.events).subspan(trail.window.kept.size())) {
        if (event.touch & wire::Continues) {
            if (tookLast)
                accesses.last().bytes += event.bytes;
            continue;
        }
        const MemoryObject *object = device.object(event.object);
        const bool isShared =
            object && (object->space() != AddressSpace::Private || object->declaration->type->is(Type::Kind::Image));
        const bool isAccess = isShared && (event.touch & (wire::Read | wire::Write | wire::Atomic | wire::AtomicLoad));
        tookLast = (isAccess || event.touch == 0) && trace.momentOf(event) >= start;
        if (tookLast)
            accesses.append(event);
    }
    return accesses;
}

} // namespace

GroupAccesses::GroupAccesses(const DebugRun &run, std::shared_ptr<const Trace> trace) : m_trace(std::move(trace))
{
    Trace::Moment start{};
    for (qsizetype item = 0; item < m_trace->groupSize(); ++item) {
        if (const Trail &trail = m_trace->trail(item); trail.window.before)
            start = std::max(start, m_trace->momentOf(Trace::Position{item, trail.firstStep}));
    }
    QList<QList<wire::Event>> events;
    QList<inside::Trail> trails;
    for (qsizetype item = 0; item < m_trace->groupSize(); ++item)
        trails.append({std::as_const(events.emplace_back(accessesOf(*m_trace, item, start, run.instrumented()))),
                       m_trace->isCut(item)});

    const PlannedLaunch &planned = m_trace->launch();
    inside::Launch launch{planned.kernel, m_trace->workItem(0).launch, planned.global, planned.local, planned.offset};
    inside::Group group{m_trace->group()};
    m_recording = {.title = run.experiment().displayName(), .allGroups = 1, .allLaunches = 1};
    m_examples =
        inside::StepMaker(run.instrumented(), run.instrumented().build(), m_recording).addSteps(launch, group, trails);
    launch.groups = {group};
    m_recording.launches = {launch};
}

int GroupAccesses::accessAt(Trace::Position position) const
{
    const auto next = std::ranges::lower_bound(m_examples, m_trace->momentOf(position), {},
                                               [this](const wire::Event &event) { return m_trace->momentOf(event); });
    const auto access = static_cast<int>(next - m_examples.begin());
    return next != m_examples.end() && ownStepOf(access, position.item) == position ? access : std::max(access - 1, 0);
}

std::optional<Trace::Position> GroupAccesses::ownStepOf(int access, qsizetype item) const
{
    const wire::Event &example = m_examples[access];
    const Trail &trail = m_trace->trail(item);
    const auto same = std::find_if(
        trail.events.begin() + trail.window.kept.size(), trail.events.end(), [&](const wire::Event &event) {
            return event.site == example.site && std::ranges::equal(event.path, example.path);
        });
    if (same == trail.events.end())
        return std::nullopt;
    return Trace::Position{item, trail.stepOfEvent(same - trail.events.begin())};
}

std::optional<Trace::Position> GroupAccesses::stepOf(int access, qsizetype item) const
{
    std::optional<Trace::Position> step;
    for (qsizetype other = -1; !step && access < m_examples.size() && other < m_trace->groupSize(); ++other)
        step = ownStepOf(access, other < 0 ? item : other);
    return step;
}

} // namespace clwb::debug
