// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/trace.h"

#include "engine/model/workgroups.h"
#include <ranges>
#include <span>

namespace clwb::debug {

namespace {

constexpr quint32 changes = wire::Write | wire::Atomic;

/// The variables that code at `node` can name, the outermost first.
QList<const Node *> scopeAt(const Node &node, bool withItsOwn)
{
    QList<const Node *> variables;
    const auto declare = [&](const QList<const Node *> &more) {
        for (const Node *variable : std::views::reverse(more)) {
            if (std::ranges::find(variables, variable->name, &Node::name) == variables.end())
                variables.prepend(variable);
        }
    };
    if (withItsOwn && node.is(Node::Kind::Declarations))
        declare(node.children);
    const Node *inner = &node;
    for (; !inner->is(Node::Kind::Function); inner = inner->parent) {
        const QList<const Node *> &siblings = inner->parent->children;
        for (qsizetype index = siblings.indexOf(inner) - 1; index >= 0; --index) {
            if (siblings[index]->is(Node::Kind::Declarations))
                declare(siblings[index]->children);
        }
    }
    declare(inner->parameters());
    return variables;
}

/// Such as "tile[2][13]". One outside the array is counted from its start.
QString elementName(const MemoryObject &object, qint64 index, bool isOutside)
{
    QString name = object.declaration->name;
    const Type *type = object.declaration->type;
    for (; !isOutside && type->is(Type::Kind::Array) && type->element->is(Type::Kind::Array); type = type->element) {
        const qint64 inRow = std::max<qint64>(type->element->size() / std::max<qint64>(elementOf(object).size(), 1), 1);
        name += QString("[%1]").arg(std::exchange(index, index % inRow) / inRow);
    }
    return name + QString("[%1]").arg(index);
}

} // namespace

Trace::Trace(DebugRun &run, WorkItem focus, const QList<Window> &windows)
    : m_view(run.instrumented().build().view), m_program(run.instrumented().instrumented()),
      m_objects(run.instrumented().use().objects()), m_plan(run.instrumented().plan()), m_focus(focus),
      m_group(placeOf(run.launch(focus.launch), focus.number).first)
{
    const qint64 size = volumeOf(padded(launch().local, 1));
    QList<quint32> skips(size);
    for (qsizetype item = 0; item < windows.size(); ++item)
        skips[item] = static_cast<quint32>(windows[item].skippedEvents);
    run.run(focus.launch, {.tracedGroup = static_cast<quint32>(m_group), .focus = static_cast<quint32>(this->focus())},
            {}, skips);
    m_limitsLoops = run.limitsLoops();
    m_difference = run.findDifference();
    const InstrumentedRun &device = run.instrumented();
    const qint64 share = wire::focusEvents / size;
    for (const qint32 made : device.read<qint32>(device.firstTally(), size)) {
        const qsizetype item = m_trails.size();
        const qint64 room = item == this->focus() ? wire::focusEvents : share;
        const qint64 first = item == this->focus() ? 0 : wire::focusEvents + item * share;
        const Trail &trail = m_trails.emplace_back(
            windows.value(item),
            device.read<wire::Event>(device.firstEvent() + first * qint64{sizeof(wire::Event)} / wire::wordBytes,
                                     std::clamp<qint64>(made, 0, room)),
            made, m_program);
        for (qsizetype index = 0; index < trail.events.size(); ++index) {
            const wire::Event &event = trail.events.at(index);
            const MemoryObject *object = event.touch & changes ? objectOf(event) : nullptr;
            m_hasAtomics = m_hasAtomics || (event.touch & wire::Atomic);
            if (object && object->space() == AddressSpace::Local && !(event.touch & wire::NoValue))
                m_localWrites.append({momentOf(event), item, index});
        }
    }
    std::ranges::stable_sort(m_localWrites, {}, &LocalWrite::moment);
}

Trace::Moment Trace::momentOf(const wire::Event &event) const
{
    // Each entry has the sites before its place in the code, then the place, then the round.
    constexpr int sitesShift = 32;
    Moment moment{};
    size_t depth = 0;
    for (const quint32 entry : event.path) {
        if (const qsizetype place = entry >> wire::roundBits; place > 0)
            moment.at(depth++) = static_cast<quint64>(m_program.places.value(place - 1)) << sitesShift | entry;
    }
    moment.at(depth) = quint64{event.site} << sitesShift | ~0U;
    return moment;
}

Trace::Moment Trace::momentOf(Position position) const
{
    const Trail &trail = m_trails[position.item];
    if (position.step < trail.steps.size())
        return momentOf(trail.events[trail.steps[position.step].event]);
    Moment end;
    end.fill(~quint64{0});
    return trail.isCut && !trail.events.isEmpty() ? momentOf(trail.events.last()) : end;
}

const MemoryObject *Trace::objectOf(const wire::Event &event) const
{
    const qsizetype index = qsizetype{event.object & wire::declarationMask} - Instrumented::firstObject;
    return index >= 0 && index < m_objects.size() ? &m_objects[index] : nullptr;
}

const PlannedArgument *Trace::argumentOf(const MemoryObject &object) const
{
    const qsizetype index =
        object.isArgument ? m_view->tree()->kernel(launch().kernel)->children.indexOf(object.declaration) : -1;
    return index < 0 ? nullptr : &launch().arguments[index];
}

qint64 Trace::bytesOf(const MemoryObject &object) const
{
    const PlannedArgument *argument = argumentOf(object);
    return argument ? argument->bytes : object.isArgument ? 0 : object.declaration->type->size();
}

Shown Trace::showPointer(const QString &name, const wire::Event &event) const
{
    const MemoryObject *object = objectOf(event);
    const qint64 size = object ? std::max<qint64>(elementOf(*object).size(), 1) : 1;
    const auto offset = static_cast<qint64>(event.value);
    const QString text = !object              ? "0x" + QString::number(event.value, 16)
                         : offset % size == 0 ? QString("&%1[%2]").arg(object->declaration->name).arg(offset / size)
                                              : QString("(char *)%1 + %2").arg(object->declaration->name).arg(offset);
    return {name, text, text};
}

QList<Shown> Trace::variables(Position position, bool afterwards, const QString &only) const
{
    const Trail &trail = m_trails[position.item];
    if (trail.steps.isEmpty())
        return {};
    afterwards = afterwards || position.step >= trail.steps.size();
    qsizetype current = std::min(position.step, trail.steps.size() - 1);
    while (current != position.step && trail.steps[current].caller >= 0)
        current = trail.steps[current].caller;
    const Step &step = trail.steps[current];
    QList<const Node *> scope = scopeAt(*step.node, afterwards);
    scope.removeIf([&](const Node *variable) {
        return !m_program.variables.contains(variable) || (!only.isEmpty() && variable->name != only);
    });

    QList<Contents> contents(scope.size());
    QList<const wire::Event *> latest(scope.size());
    for (const wire::Event &event : std::span(trail.events).first(afterwards ? step.end : step.event)) {
        const bool isWrite = (event.touch & changes) && !(event.touch & wire::NoValue) && objectOf(event);
        if (!isWrite && !(event.touch & (wire::Valued | wire::Pointed)))
            continue;
        const qsizetype index = !isWrite                      ? scope.indexOf(m_program.sites[event.site].node)
                                : objectOf(event)->isArgument ? -1
                                                              : scope.indexOf(objectOf(event)->declaration);
        if (index < 0)
            continue;
        latest[index] = &event;
        if (event.bytes == 0)
            contents[index].forget();
        else
            contents[index].store(event.offset, event.value, event.bytes);
    }
    QList<Shown> shown;
    for (qsizetype index = 0; index < scope.size(); ++index) {
        shown.append(latest[index] && latest[index]->touch == wire::Pointed
                         ? showPointer(scope[index]->name, *latest[index])
                         : contents[index].show(scope[index]->name, *scope[index]->type));
        shown.last().declaration = scope[index];
        if (const qsizetype event = latest[index] ? latest[index] - trail.events.constData() : -1;
            event >= trail.window.kept.size() && event > trail.steps[0].event)
            shown.last().setBy = trail.steps[trail.stepOfEvent(event)].node;
    }
    return shown;
}

QList<StepAccess> Trace::accesses(Position position) const
{
    const Trail &trail = m_trails[position.item];
    const Step step = trail.steps.value(position.step);
    QList<StepAccess> found;
    for (qsizetype index = step.event; index < step.end; ++index) {
        const wire::Event &event = trail.events[index];
        const MemoryObject *object = objectOf(event);
        const bool isAccess =
            (event.touch & (changes | wire::Read | wire::AtomicLoad)) && !(event.touch & wire::Continues);
        if (!isAccess || !object || m_program.sites[event.site].node->function() != step.node->function())
            continue;
        const bool isImage = object->declaration->type->is(Type::Kind::Image);
        const bool isOutside = (event.touch & wire::NoValue) && !isImage;
        if (object->space() == AddressSpace::Private && !isOutside && !isImage)
            continue;
        const Type &element = elementOf(*object);
        const qint64 size = isImage ? 1 : std::max<qint64>(element.size(), 1);
        const qint64 first = event.offset / size;
        StepAccess access{(event.touch & changes) != 0, elementName(*object, first, isOutside), {}, isOutside};
        access.event = index;
        if (!(event.touch & wire::NoValue)) {
            Contents contents;
            qint64 end = 0;
            for (qsizetype piece = index;
                 piece == index || (piece < step.end && (trail.events[piece].touch & wire::Continues)); ++piece) {
                end = trail.events[piece].offset - first * size + trail.events[piece].bytes;
                contents.store(end - trail.events[piece].bytes, trail.events[piece].value, trail.events[piece].bytes);
            }
            const Type several{.kind = Type::Kind::Array, .element = &element, .length = end / size};
            access.elements = std::max<qint64>(end / size, 1);
            access.value = contents.show({}, end >= 2 * size ? several : element).text;
        }
        if (const PlannedArgument *argument = argumentOf(*object); argument && argument->kind != ArgumentKind::Local) {
            const PlannedBuffer &buffer = m_plan.buffers[argument->buffer];
            access.buffer = m_plan.pipeline.names.key(argument->buffer, buffer.name);
            access.index = isImage ? first : (event.offset + argument->bytes) / buffer.shape.type.size;
        }
        found.append(access);
    }
    return found;
}

QList<Shown> Trace::localMemory(Position position) const
{
    if (!coversGroup(position))
        return {};
    const Moment now = momentOf(position);
    QHash<const MemoryObject *, Contents> contents;
    for (auto write = m_localWrites.begin(); write != m_localWrites.end() && write->moment < now; ++write) {
        const wire::Event &event = m_trails[write->item].events[write->event];
        contents[objectOf(event)].store(event.offset, event.value, event.bytes);
    }
    QList<Shown> arrays;
    const Node *kernel = m_view->tree()->kernel(launch().kernel);
    for (const MemoryObject &object : m_objects) {
        if (object.space() != AddressSpace::Local || object.declaration->function() != kernel)
            continue;
        const Type &element = elementOf(object);
        const Type given{.kind = Type::Kind::Array,
                         .element = &element,
                         .length = bytesOf(object) / std::max<qint64>(element.size(), 1)};
        arrays.append(
            contents[&object].show(object.declaration->name, object.isArgument ? given : *object.declaration->type));
    }
    return arrays;
}

std::optional<qsizetype> Trace::rivalOf(qsizetype item, const StepAccess &access) const
{
    const wire::Event &own = m_trails[item].events[access.event];
    const auto phase = std::ranges::count(std::span(m_trails[item].events).first(access.event), 0, &wire::Event::touch);
    for (qsizetype other = 0; other < groupSize(); ++other) {
        qint64 barriers = 0;
        for (const wire::Event &event : m_trails[other].events) {
            barriers += event.touch == 0 ? 1 : 0;
            if (other != item && barriers == phase && event.object == own.object &&
                ((event.touch | own.touch) & wire::Write) && !(event.touch & wire::Pointed) &&
                event.offset < own.offset + own.bytes && own.offset < event.offset + event.bytes)
                return other;
        }
    }
    return std::nullopt;
}

bool Trace::waitsAtBarrier(Position position) const
{
    const Trail &trail = m_trails[position.item];
    const qsizetype end =
        position.step + 1 < trail.steps.size() ? trail.steps[position.step + 1].event : trail.events.size();
    const auto own = std::span(trail.events).first(end).subspan(trail.steps[position.step].event);
    return std::ranges::find(own, 0, &wire::Event::touch) != own.end();
}

std::optional<Trace::Position> Trace::alongside(Position position, qsizetype item) const
{
    const Trail &own = m_trails[position.item];
    const Trail &other = m_trails[item];
    if (position.step >= own.steps.size())
        return other.isCut ? std::nullopt : std::optional(Position{item, other.steps.size()});
    if (item == position.item)
        return position;
    const wire::Event &here = own.events[own.steps[position.step].event];
    const auto same = std::find_if(other.steps.begin() + other.firstStep, other.steps.begin() + other.endStep(),
                                   [&](const Step &step) {
                                       return other.events[step.event].site == here.site &&
                                              std::ranges::equal(other.events[step.event].path, here.path);
                                   });
    const qsizetype step = same - other.steps.begin();
    return step == other.endStep() ? std::nullopt : std::optional(Position{item, step});
}

std::optional<Trace::Position> Trace::writerOf(qsizetype item, const StepAccess &access) const
{
    const wire::Event &read = m_trails[item].events[access.event];
    const Moment now = momentOf(read);
    for (const LocalWrite &write : std::views::reverse(m_localWrites)) {
        const wire::Event &event = m_trails[write.item].events[write.event];
        if (write.moment < now && event.object == read.object && event.offset < read.offset + read.bytes &&
            read.offset < event.offset + event.bytes)
            return Position{write.item, write.event < trail(write.item).window.kept.size()
                                            ? -1
                                            : trail(write.item).stepOfEvent(write.event)};
    }
    return std::nullopt;
}

} // namespace clwb::debug
