// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/facts.h"

#include "engine/tools/accesses/recorder.h"

#include <QSet>

namespace clwb::course {
namespace {

using namespace inside;

qint64 elementsIn(const Access &access, const Array &array)
{
    const auto [first, last] = elementsOf(access, array);
    return last - first + 1;
}

/// Goes through the steps of a launch's groups.
struct Behaviour {
    /// The largest in any group, as far as `sums` does not have the name.
    QMap<QString, qint64> most = {{"workers", 0},  {"busiest", 0}, {"chain", 0},
                                  {"barriers", 0}, {"widest", 0},  {"group_size", 0}};
    QMap<QString, qint64> sums = {{"handed_over", 0}};

    void add(const Launch &launch)
    {
        qint64 workers = 0;
        for (const Group &group : launch.groups)
            workers += addGroup(launch, group);
        raise("workers", workers);
        raise("group_size", launch.groupSize());
    }

private:
    using Place = std::pair<int, qint64>;

    void raise(const QString &name, qint64 value) { most[name] = std::max(most[name], value); }

    void count(AccessKind kind, const Array &array, qint64 elements)
    {
        const QString verb = kind == AccessKind::Read    ? QString("reads(%1)")
                             : kind == AccessKind::Write ? QString("writes(%1)")
                                                         : QString("atomics(%1)");
        for (const QString &name : QSet{keyOf(array.space), array.buffer.isEmpty() ? array.name : array.buffer})
            sums[verb.arg(name)] += elements;
        if (array.space == MemorySpace::Constant)
            sums[QString("constant(%1)").arg(array.buffer)] += elements;
    }

    /// Returns how many of its work-items store to global memory.
    qint64 addGroup(const Launch &launch, const Group &group)
    {
        QList<qint64> chains(launch.groupSize());
        QList<qint64> work(launch.groupSize());
        QHash<Place, qint64> atomicTurns;
        QHash<Place, int> localWriters; // by word
        QSet<int> workers;
        qint64 barriers = 0;
        for (const AccessStep &step : group.steps) {
            if (step.kind == AccessKind::Barrier) {
                chains.fill(std::ranges::max(chains));
                ++barriers;
            }
            for (const Access &access : step.accesses) {
                const Array &array = launch.arrays[access.array];
                const qint64 elements = elementsIn(access, array);
                const Place word(access.array, floorDivide(access.offset, sizeof(quint32)));
                count(step.kind, array, elements);
                if (array.space == MemorySpace::Local && step.kind != AccessKind::Write)
                    sums["handed_over"] += localWriters.value(word, access.item) != access.item ? 1 : 0;
                for (int more = 0;
                     array.space == MemorySpace::Local && step.kind != AccessKind::Read && more * 4 < access.bytes;
                     ++more)
                    localWriters[{word.first, word.second + more}] = access.item;
                if (access.item == Access::wholeGroup)
                    continue;
                work[access.item] += elements;
                qint64 &chain = chains[access.item];
                if (step.kind == AccessKind::Atomic)
                    atomicTurns[word] = chain = std::max(chain, atomicTurns.value(word)) + 1;
                chain += step.kind == AccessKind::Read ? elements : 0;
                if (array.space == MemorySpace::Global)
                    raise("widest", access.bytes);
                if (array.space != MemorySpace::Local && step.kind != AccessKind::Read)
                    workers.insert(access.item);
            }
        }
        raise("chain", std::ranges::max(chains));
        raise("busiest", std::ranges::max(work));
        raise("barriers", barriers);
        return workers.size();
    }
};

} // namespace

const AccessRecording &Facts::accesses()
{
    if (!m_accesses)
        m_accesses = recordAccesses(m_session, m_job, m_control, {.accesses = AccessRecording::mostAccesses});
    if (m_accesses->isCut() || m_accesses->groupCount() < m_accesses->allGroups)
        throw Failure(Status::CheckFailed, LessonUncounted{});
    return *m_accesses;
}

const RunRequest &Facts::request()
{
    if (!m_request) {
        RunRecord record;
        m_request = m_session.plan(m_job, record, m_control);
        m_build = record.build;
    }
    return *m_request;
}

qint64 Facts::callsOf(const QString &function, const QString &kernel)
{
    if (!m_counted)
        m_counted.emplace(m_session, m_job, m_control);
    const Node *only = kernelIn(m_counted->run().build(), kernel);
    qint64 calls = 0;
    for (const Node *caller : only ? SyntaxTree::reachedFrom(*only) : m_counted->run().use().functions()) {
        caller->visit([&](const Node &node) {
            calls += node.is(Node::Kind::Call) && node.name == function ? m_counted->timesOf(node) : 0;
        });
    }
    return calls;
}

/// From the declarations, since drivers differ in what they report.
qint64 Facts::localBytes(const QString &kernel)
{
    qint64 most = 0;
    for (const PlannedLaunch &launch : request().plan.pipeline.launches) {
        const Node *function = kernelIn(m_build, launch.kernel);
        if (!function || (!kernel.isEmpty() && launch.kernel != kernel))
            continue;
        qint64 bytes = 0;
        for (const PlannedArgument &argument : launch.arguments)
            bytes += argument.kind == ArgumentKind::Local ? argument.bytes : 0;
        function->visit([&](const Node &node) {
            bytes += node.is(Node::Kind::Variable) && node.type->space == AddressSpace::Local ? node.type->size() : 0;
        });
        most = std::max(most, bytes);
    }
    return most;
}

std::optional<Number> Facts::valueOf(const QString &name, const QString &kernel)
{
    const QString question = name.section(u'(', 0, 0);
    const QString subject = name.section(u'(', 1).remove(u')');
    if (const std::optional<Number> parameter = m_job.experiment.scope()(name))
        return parameter;
    if (question == "calls")
        return callsOf(subject, kernel);
    if (name == "local_bytes")
        return localBytes(kernel);
    if (name == "zero_copy")
        return qint64{request().memory != MemoryMode::Copy && request().memory != MemoryMode::Pinned};
    if (name == "in_parts")
        return qint64{request().queues.mode != QueuePlan::Mode::Single};
    if (question == "writable") {
        return qint64{std::ranges::any_of(request().plan.buffers, [&](const PlannedBuffer &buffer) {
            return buffer.name == subject && buffer.written;
        })};
    }
    const bool countsAccesses = QStringList{"reads", "writes", "atomics", "constant"}.contains(question);
    Behaviour behaviour;
    if (!countsAccesses && !behaviour.most.contains(name) && !behaviour.sums.contains(name))
        return std::nullopt;
    for (const Launch &launch : accesses().launches) {
        if (kernel.isEmpty() || launch.kernel == kernel)
            behaviour.add(launch);
    }
    return behaviour.most.value(name, behaviour.sums.value(name));
}

} // namespace clwb::course
