// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/lines/work.h"

#include "engine/model/statistics/timing.h"

namespace clwb::lines {

namespace {

const Node *loopRound(const Node &node)
{
    for (const Node *inner = &node; inner->parent; inner = inner->parent) {
        if (inner->parent->isLoop() && (!inner->parent->is(Node::Kind::For) || inner != inner->parent->children[0]))
            return inner->parent;
    }
    return nullptr;
}

class WorkLister
{
public:
    WorkLister(const CountedRun &counted, const WarpSample &sample, const Device &device)
        : m_counted(counted), m_run(counted.run()), m_use(m_run.use()), m_sample(sample), m_device(device),
          m_hasWarps(device.type != "cpu")
    {
        for (const PlannedLaunch &launch : m_run.plan().pipeline.launches) {
            for (const Node *function : SyntaxTree::reachedFrom(*kernelIn(m_run.build(), launch.kernel))) {
                const PlannedLaunch *&largest = m_launches[function];
                if (!largest || volumeOf(padded(launch.global, 1)) > volumeOf(padded(largest->global, 1)))
                    largest = &launch;
            }
        }
        for (const Operation &operation : m_run.instrumented().operations)
            addOperation(operation);
        for (const MemoryAccess &access : m_use.accesses())
            addAccess(access);
        for (const Node *function : m_use.functions()) {
            function->visit([&](const Node &node) {
                if (hasRole(node, Builtin::Role::Barrier) || hasRole(node, Builtin::Role::Collective))
                    add(begin(node, Work::Kind::Barrier), CostProbe::barrier(), 1);
            });
        }
        for (const Node *step : m_hasWarps ? QList<const Node *>() : m_run.instrumented().counters.keys()) {
            Work work = begin(*step, Work::Kind::Branch);
            work.misses = m_sample.missesAt(*step);
            if (work.misses > 0.1)
                add(work, CostProbe::randomBranch(), 2 * work.misses);
        }
    }

    QList<Work> all;

private:
    Work begin(const Node &node, Work::Kind kind) const
    {
        Work work{.node = &node,
                  .kind = kind,
                  .times = static_cast<double>(m_counted.timesOf(node)),
                  .active = m_sample.activeAt(node)};
        if (const Node *loop = loopRound(node))
            work.rounds = qRound64(work.times / static_cast<double>(std::max<qint64>(m_counted.timesOf(*loop), 1)));
        if (const PlannedLaunch *launch = m_launches.value(node.function()))
            work.kernel = launch->kernel;
        return work;
    }

    /// Idle work-items of a warp cost as much as busy ones.
    void add(Work work, const CostProbe &probe, double piecesEach)
    {
        work.probe = probe;
        work.pieces = work.times * piecesEach / (m_hasWarps ? work.active : 1);
        if (work.times > 0 && !work.kernel.isEmpty())
            all.append(work);
    }

    /// Whether a compiler can do it once, before the loop.
    bool isInvariant(const Node &node, const Node &loop) const
    {
        return !node.has([&](const Node &part) {
            const Node *variable = part.is(Node::Kind::Name) ? part.variable() : nullptr;
            const bool changes = variable && (variable->isInside(loop) || loop.has([&](const Node &other) {
                                     return (other.is(Node::Kind::Assignment) || other.isIncrement()) &&
                                            MemoryUse::rootOf(other[0]) == variable;
                                 }));
            return changes || (part.isRead() && !m_use.holdersOf(part[0]).isEmpty()) ||
                   (part.is(Node::Kind::Call) && !hasRole(part, Builtin::Role::Arithmetic) &&
                    !hasRole(part, Builtin::Role::WorkItem));
        });
    }

    /// Whether the value depends on `variable` as the round before left it, perhaps by way of the loop's own variables.
    static bool dependsOn(const Node &value, const Node &variable, const Node &loop, int depth = 0)
    {
        constexpr int deepest = 4;
        return value.has([&](const Node &part) {
            const Node *named = part.is(Node::Kind::Name) ? part.variable() : nullptr;
            return named == &variable ||
                   (named && depth < deepest && named->isInside(loop) && !named->children.isEmpty() &&
                    dependsOn((*named)[0], variable, loop, depth + 1));
        });
    }

    /// Whether each round of its loop must wait for it, as for the addition in sum += x.
    static bool isChained(const Node &node)
    {
        const Node *loop = loopRound(node);
        const Node *assignment = &node;
        while (assignment && !assignment->is(Node::Kind::Assignment))
            assignment = assignment->parent;
        const Node *variable = loop && assignment ? (*assignment)[0].variable() : nullptr;
        return variable && !variable->isInside(*loop) && dependsOn(node, *variable, *loop);
    }

    /// A multiplication of floats that goes straight into an addition costs nothing more.
    static bool isFused(const Node &node)
    {
        const Node *user = node.parent;
        while (user->is(Node::Kind::Parentheses))
            user = user->parent;
        const bool adds = (user->is(Node::Kind::Binary) || user->is(Node::Kind::Assignment)) &&
                          (user->name.startsWith(u'+') || user->name.startsWith(u'-'));
        return node.is(Node::Kind::Binary, "*") && isFloating(node.type->scalar) && adds &&
               (&(*user)[1].bare() == &node || !(*user)[1].bare().is(Node::Kind::Binary, "*"));
    }

    void addOperation(const Operation &operation)
    {
        const Node &node = *operation.node;
        if (node.is(Node::Kind::Call) && !hasRole(node, Builtin::Role::Arithmetic))
            return;
        const std::optional<CostProbe> costly = CostProbe::operation(node, *m_run.view().tree());
        Work work = begin(node, costly ? Work::Kind::Costly : Work::Kind::Arithmetic);
        // x += 0.5 is done in double.
        work.type =
            node.is(Node::Kind::Assignment) && node[1].type->scalar == Scalar::Double ? node[1].type : operation.type;
        double done = work.times;
        for (const Node *loop = loopRound(node); loop && isInvariant(node, *loop); loop = loopRound(*loop))
            done = std::min(done, static_cast<double>(m_counted.timesOf(*loop)));
        const double operations = done / std::max(work.times, 1.0);
        work.times *= operation.each * work.type->lanes;
        // A costly operation is measured whole, and a CPU does all lanes of a cheap one at once.
        const double each = (costly ? operation.each : 1) * (costly || !m_hasWarps ? work.type->lanes : 1);
        const CostProbe probe = costly.value_or(CostProbe::arithmetic(work.type->scalar));
        // A GPU fills such waits with other work-items.
        const bool waits = !m_hasWarps && work.rounds > 8 && isFloating(node.type->scalar) && !work.type->isVector() &&
                           isChained(node);
        add(work, waits ? probe.chained() : probe, isFused(node) ? 0 : operations / each);
    }

    /// An array that is indexed only by constants and by the counters of loops can stay in registers.
    bool isIndexedByData(int object) const
    {
        return std::ranges::any_of(m_use.accesses(), [&](const MemoryAccess &access) {
            return access.targets.contains(object) && access.node->has([](const Node &part) {
                return part.is(Node::Kind::Subscript) && part[1].has([](const Node &name) {
                    const Node *variable = name.is(Node::Kind::Name) ? name.variable() : nullptr;
                    return variable && !(variable->parent && variable->parent->parent &&
                                         variable->parent->parent->is(Node::Kind::For));
                });
            });
        });
    }

    void addAccess(const MemoryAccess &access)
    {
        using enum inside::MemorySpace;
        const QList<int> targets = m_use.resolved(access.targets).values();
        if (targets.isEmpty())
            return;
        Work work = begin(*access.node, Work::Kind::Global);
        work.touch = access.touch;
        const MemoryObject &object = m_use.objects()[std::ranges::min(targets)];
        const std::optional<AccessSample> seen = m_sample.accessAt(*access.node, access.touch);
        work.access = seen.value_or(AccessSample{
            .array = {object.declaration->name, {}, object.space() == AddressSpace::Local ? Local : Global},
            .bytes = access.node->type->size()});
        const inside::Cost &cost = work.access.cost;
        const double turns = m_hasWarps && cost.requests > 0 ? std::max(cost.needed / cost.requests, 1.0) : 1;
        const inside::MemorySpace space = work.access.array.space;
        if (space == Image) {
            work.kind = Work::Kind::Image;
            add(work, CostProbe::pixelRead(), 1);
        } else if (object.space() == AddressSpace::Private) {
            work.kind = Work::Kind::Private;
            work.access.array.count = object.declaration->type->size();
            if (isIndexedByData(std::ranges::min(targets)))
                add(work, CostProbe::privateRead(), 1);
        } else if (space == Local) {
            work.kind = Work::Kind::Local;
            const bool isAtomic = access.touch == Touch::Atomic;
            add(work, isAtomic ? CostProbe::localAtomic(work.access.places) : CostProbe::localRead(),
                isAtomic ? 1 : turns);
        } else if (!seen || space == Constant || work.kernel.isEmpty()) {
            add(work, CostProbe::cachedRead(), turns);
        } else {
            // The walk has all of a warp at work, and what they touch is what costs.
            const PlannedLaunch &launch = *m_launches[access.node->function()];
            add(work, CostProbe::walkOf(*seen, access.touch, launch, work.rounds, m_device),
                m_hasWarps ? work.active : 1);
        }
    }

    const CountedRun &m_counted;
    const InstrumentedRun &m_run;
    const MemoryUse &m_use;
    const WarpSample &m_sample;
    const Device &m_device;
    bool m_hasWarps;
    QHash<const Node *, const PlannedLaunch *> m_launches; ///< for each function, the largest that reaches it
};

/// Each kernel's measured time is shared out among its work.
void shareOut(QList<Work> &all, Session &session, Job job, const Control &control)
{
    QMap<QString, double> estimated;
    QMap<QString, double> branches;
    for (const Work &work : std::as_const(all)) {
        estimated[work.kernel] += work.ns;
        if (work.kind == Work::Kind::Branch)
            branches[work.kernel] += work.ns;
    }
    QMap<QString, double> measured = estimated;
    if ((estimated.size() > 1 || !branches.isEmpty()) && job.experiment.workload.isEmpty()) {
        job.experiment.repeats = 3;
        job.experiment.reference = {};
        for (const StageTiming &stage : timingOf(session.run(job, {control.stop})).stages) {
            if (stage.kind == CommandKind::Kernel && measured.contains(stage.label))
                measured[stage.label] = stage.ns.median();
        }
    }
    // A compiler may do without a branch, so branches get only the time that the other work does not explain.
    for (const auto &[kernel, ns] : branches.asKeyValueRange()) {
        const double kept = std::clamp(measured[kernel] - (estimated[kernel] - ns), 0.0, ns);
        estimated[kernel] -= ns - kept;
        for (Work &work : all)
            work.ns *= work.kind == Work::Kind::Branch && work.kernel == kernel && ns > 0 ? kept / ns : 1;
    }
    const double total = std::accumulate(measured.begin(), measured.end(), 0.0);
    for (Work &work : all)
        work.share = work.ns > 0 ? work.ns / estimated[work.kernel] * measured[work.kernel] / total : 0;
}

} // namespace

QList<Work> estimateWork(Session &session, const Job &job, const CountedRun &counted, const WarpSample &sample,
                         const Control &control)
{
    QList<Work> all = WorkLister(counted, sample, job.device).all;
    // A long kernel has too many kinds to measure each, so the rare ones count as the cheapest of their sort.
    constexpr qsizetype mostProbes = 48;
    std::ranges::stable_sort(all, std::greater(), &Work::pieces);
    QList<CostProbe> probes = {CostProbe::cachedRead(), CostProbe::arithmetic(Scalar::Float)};
    for (Work &work : all) {
        if (probes.size() >= mostProbes && !probes.contains(work.probe))
            work.probe = probes[work.isAccess() ? 0 : 1];
        if (!probes.contains(work.probe))
            probes.append(work.probe);
    }
    const QList<double> costs = measureCosts(session, job.device, probes, control);
    for (Work &work : all) {
        double cost = costs[probes.indexOf(work.probe)];
        // Where several reads walk through one array alike, as in a stencil, one of them fills the cache for all.
        const auto alike = std::ranges::count_if(all, [&](const Work &other) {
            return other.kind == Work::Kind::Global && other.kernel == work.kernel &&
                   other.access.array.name == work.access.array.name && other.probe.walk == work.probe.walk &&
                   other.probe.rounds == work.probe.rounds && other.touch != Touch::Atomic;
        });
        if (work.kind == Work::Kind::Global && alike > 1)
            cost = std::max(cost / static_cast<double>(alike), std::min(cost, costs[0]));
        work.ns = work.pieces * cost;
    }
    shareOut(all, session, job, control);
    return all;
}

} // namespace clwb::lines
