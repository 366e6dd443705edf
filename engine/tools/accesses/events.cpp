// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/events.h"

#include <QFileInfo>

namespace clwb::inside {

namespace {

/// For each call and loop that a work-item is in, its place in the code and the loop's round; then the access. Equal
/// moments happen together, and lesser ones earlier.
using Moment = std::vector<std::array<qint64, 3>>;

Moment momentOf(const wire::Event &event, const Instrumented &program)
{
    Moment moment;
    for (const quint32 entry : event.path) {
        if (const qint64 place = entry >> wire::roundBits; place > 0)
            moment.push_back({program.places.value(place - 1), place, entry & ((1U << wire::roundBits) - 1)});
    }
    moment.push_back({event.site, std::numeric_limits<qint64>::max(), event.touch & wire::Write});
    return moment;
}

AccessKind kindOf(const wire::Event &event)
{
    return event.touch == 0            ? AccessKind::Barrier
           : event.touch & wire::Read  ? AccessKind::Read
           : event.touch & wire::Write ? AccessKind::Write
                                       : AccessKind::Atomic;
}

MemorySpace spaceOf(const MemoryObject &object)
{
    return object.declaration->type->is(Type::Kind::Image) ? MemorySpace::Image
           : object.space() == AddressSpace::Local         ? MemorySpace::Local
           : object.space() == AddressSpace::Constant      ? MemorySpace::Constant
                                                           : MemorySpace::Global;
}

} // namespace

Array describeArray(const InstrumentedRun &run, qsizetype launch, quint32 id)
{
    const MemoryObject *object = run.object(id);
    const PlannedArgument *argument = object ? run.argument(*object, run.plan().pipeline.launches[launch]) : nullptr;
    const bool isBuffer = argument && argument->kind != ArgumentKind::Local;
    Array array{"?", {}, MemorySpace::Global, DataType::vector(Scalar::UInt)};
    if (isBuffer) {
        const PlannedBuffer &buffer = run.plan().buffers[argument->buffer];
        // Indices count from the buffer's beginning, and so fit an argument's name only if that is all of it.
        array = {argument->bytes == 0 ? object->declaration->name : buffer.name,
                 buffer.name,
                 spaceOf(*object),
                 buffer.shape.type,
                 buffer.shape.count,
                 buffer.shape.extent.size() > 1 ? buffer.shape.extent[0] : 0};
    } else if (object) {
        const Type &whole = *object->declaration->type;
        const Type &element = (object->isArgument ? *whole.element : whole).innermost();
        const Type *row = &whole;
        while (row->is(Type::Kind::Array) && row->element->is(Type::Kind::Array))
            row = row->element;
        array = {object->declaration->name,
                 {},
                 spaceOf(*object),
                 element.is(Type::Kind::Number) ? DataType::vector(element.scalar, element.lanes)
                                                : element.layout("struct"),
                 run.bytesOf(*object, run.plan().pipeline.launches[launch]) / std::max<qint64>(element.size(), 1),
                 row == &whole ? 0 : row->length};
    }
    return array;
}

StepMaker::StepMaker(const InstrumentedRun &run, const BuildResult &build, AccessRecording &recording)
    : m_run(run), m_build(build), m_recording(recording)
{
    sourceOf(run.view().pathOf({}));
}

QList<wire::Event> StepMaker::addSteps(Launch &launch, Group &group, const QList<Trail> &trails)
{
    const Instrumented &program = m_run.instrumented();
    const PlannedLaunch &planned = m_run.plan().pipeline.launches[launch.number];
    std::map<Moment, std::pair<AccessStep, const wire::Event *>> steps;
    std::optional<Moment> lastWhole;
    for (int item = 0; item < trails.size(); ++item) {
        Moment moment;
        for (const wire::Event &event : trails[item].events) {
            if (event.site >= program.sites.size())
                continue;
            moment = momentOf(event, program);
            const auto [entry, isNew] = steps.try_emplace(moment, AccessStep{kindOf(event)}, &event);
            AccessStep &step = entry->second.first;
            if (isNew) {
                const SourceLine line = m_run.view().lineOf(*program.sites[event.site].node);
                step.source = sourceOf(line.file);
                step.line = line.line;
            }
            if (step.kind == AccessKind::Barrier) {
                ++step.waiting;
                continue;
            }
            Access access{event.touch & wire::ByGroup ? Access::wholeGroup : item, arrayOf(launch, event.object),
                          event.offset, static_cast<int>(event.bytes), event.value};
            const MemoryObject *object = m_run.object(event.object);
            const PlannedArgument *argument = object ? m_run.argument(*object, planned) : nullptr;
            if (const Array &array = launch.arrays[access.array]; array.space == MemorySpace::Image) {
                access.bytes = static_cast<int>(array.type.size);
                access.offset *= access.bytes;
            } else if (argument && argument->kind != ArgumentKind::Local) {
                access.offset += argument->bytes;
            }
            constexpr qint64 farthest = qint64{1} << 47;
            access.offset = object ? std::clamp(access.offset, -farthest, farthest) : 0;
            step.accesses.append(access);
        }
        if (trails[item].isCut)
            lastWhole = std::min(lastWhole.value_or(moment), moment);
    }
    group.cut = lastWhole.has_value();
    QList<wire::Event> examples;
    for (auto &[moment, entry] : steps) {
        auto &[step, example] = entry;
        if (lastWhole && moment > *lastWhole)
            break;
        if (step.accesses.value(0).item == Access::wholeGroup)
            std::ranges::sort(step.accesses, {}, &Access::offset);
        group.steps.append(step);
        examples.append(*example);
    }
    return examples;
}

/// Only the arrays that are touched are kept, in the order of their first use.
int StepMaker::arrayOf(Launch &launch, quint32 id)
{
    const MemoryObject *object = m_run.object(id);
    const PlannedArgument *argument =
        object ? m_run.argument(*object, m_run.plan().pipeline.launches[launch.number]) : nullptr;
    const bool isBuffer = argument && argument->kind != ArgumentKind::Local;
    // Arguments that share a buffer are one array.
    const std::pair key(launch.number, isBuffer ? id & ~wire::declarationMask : id);
    if (m_arrays.contains(key))
        return m_arrays[key];

    launch.arrays.append(describeArray(m_run, launch.number, id));
    return m_arrays[key] = static_cast<int>(launch.arrays.size() - 1);
}

int StepMaker::sourceOf(const QString &path)
{
    if (!m_paths.contains(path)) {
        m_paths.append(path);
        m_recording.sources.append({QFileInfo(path).fileName(), m_build.sources.value(path)});
    }
    return static_cast<int>(m_paths.indexOf(path));
}

} // namespace clwb::inside
