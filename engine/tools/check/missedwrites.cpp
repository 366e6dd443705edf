// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/missedwrites.h"

#include "engine/source/lockstep.h"

namespace clwb {

namespace {

struct WriteMissed {
    QString kernel, buffer, condition, name;
    CLWB_FINDING("write-missed", Note, kernel, buffer, condition, name)
    CLWB_CASE(asWrite, "write", Findings::tr("{kernel} writes {buffer} here, depending on “{condition}”."))
    CLWB_CASE(asValue, "value",
              Findings::tr("{name}, which decides whether {kernel} writes {buffer}, gets its value here."))
};

/// The arguments, by their places in MemoryUse, through which those launches get the buffer.
QSet<int> objectsHolding(const InstrumentedRun &run, int buffer, qsizetype beforeLaunch)
{
    QSet<int> objects;
    for (const PlannedLaunch &launch : run.plan().pipeline.launches.mid(0, beforeLaunch)) {
        for (qsizetype position = 0; position < launch.arguments.size(); ++position) {
            const PlannedArgument &argument = launch.arguments[position];
            if (KernelArgument{.kind = argument.kind}.isMemory() && argument.buffer == buffer)
                objects.insert(run.use().argumentOf((*kernelIn(run.build(), launch.kernel))[position]));
        }
    }
    return objects;
}

} // namespace

QList<Finding> findMissedWrites(const InstrumentedRun &run, int buffer, qsizetype beforeLaunch)
{
    constexpr qsizetype mostNotes = 6;
    const QSet<int> objects = objectsHolding(run, buffer, beforeLaunch);
    const Lockstep lockstep(run.use());
    QList<Finding> notes;
    const auto note = [&](const Node &node, const Finding &finding) {
        const Finding placed = run.view().at(node, finding);
        if (std::ranges::none_of(
                notes, [&](const Finding &known) { return known.line == placed.line && known.file == placed.file; }))
            notes.append(placed);
    };
    for (const MemoryAccess &access : run.use().accesses()) {
        if (access.touch == Touch::Read || !access.targets.intersects(objects))
            continue;
        for (const Node *condition : lockstep.conditionsOver(*access.node)) {
            WriteMissed missed{access.node->function()->name, run.plan().buffers[buffer].name,
                               QString::fromUtf8(run.view().tree()->textOf(*condition).toLatin1()).simplified()};
            note(*access.node, missed.asWrite());
            condition->visit([&](const Node &part) {
                const Node *variable = part.is(Node::Kind::Name) ? part.variable() : nullptr;
                missed.name = part.name;
                if (variable && variable->is(Node::Kind::Variable)) {
                    for (const Node *value : variable->children + run.use().assignedTo(*variable))
                        note(*value, missed.asValue());
                }
            });
        }
    }
    return notes.mid(0, mostNotes);
}

} // namespace clwb
