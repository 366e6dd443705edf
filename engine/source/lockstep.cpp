// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/lockstep.h"

namespace clwb {

namespace {

/// Up to the function, or to `limit` if that is given.
QList<const Node *> conditionsRound(const Node &node, const Node *limit = nullptr)
{
    QList<const Node *> conditions;
    for (const Node *inner = &node; inner->parent && inner != limit; inner = inner->parent) {
        const Node &outer = *inner->parent;
        const bool shortens = outer.is(Node::Kind::Binary, "&&") || outer.is(Node::Kind::Binary, "||");
        const Node *condition = shortens ? &outer[0] : outer.condition();
        const bool comesFirst = inner == &outer[0] && (!outer.isLoop() || outer.is(Node::Kind::For));
        if (condition && !comesFirst)
            conditions.append(condition);
    }
    return conditions;
}

bool canLeadPast(const Node &jump, const Node &point)
{
    if (jump.is(Node::Kind::Break) || jump.is(Node::Kind::Continue))
        return point.isInside(*jump.jumpTarget()) && (jump.is(Node::Kind::Break) || jump.begin < point.begin);
    if (jump.is(Node::Kind::Goto) || (jump.begin < point.begin && !point.isInside(jump)))
        return true;
    for (const Node *outer = jump.parent; outer; outer = outer->parent) {
        if (outer->isLoop() && point.isInside(*outer))
            return true;
    }
    return false;
}

} // namespace

Lockstep::Lockstep(const MemoryUse &use) : m_use(use)
{
    findPoints();
    if (m_points.isEmpty())
        return;
    findVaryingValues();
    for (const Node *point : std::as_const(m_points)) {
        const auto mayLeadPast = [&](const Node *condition) {
            const bool endsOwnLoop = condition->parent->isLoop() && point->isInside(*condition->parent);
            return !condition->isConstant && (!endsOwnLoop || varies(*condition));
        };
        if (std::ranges::any_of(conditionsOver(*point), mayLeadPast)) {
            for (const Node *function : SyntaxTree::reachedFrom(*point->function())) {
                if (synchronises(*function))
                    m_branching.insert(function);
            }
        }
    }
}

void Lockstep::findPoints()
{
    using enum Node::Kind;
    QList<const Node *> calls;
    for (const Node *function : m_use.functions()) {
        function->visit([&](const Node &node) {
            if (node.is(Call))
                calls.append(&node);
            else if (node.is(Return) || node.is(Break) || node.is(Continue) || node.is(Goto))
                m_jumps[function].append(&node);
        });
    }
    for (qsizetype known = -1; std::exchange(known, m_points.size()) < m_points.size();) {
        for (const Node *call : std::as_const(calls)) {
            const bool waits = call->declaration ? synchronises(*call->declaration) : Builtin::of(*call).synchronises();
            if (!waits || m_points.contains(call))
                continue;
            m_points.append(call);
            for (const Node *node = call; node; node = node->parent)
                m_synchronising.insert(node);
        }
    }
}

QList<const Node *> Lockstep::conditionsOver(const Node &point) const
{
    QList<const Node *> conditions = conditionsRound(point);
    for (const Node *jump : m_jumps.value(point.function())) {
        const bool staysInLoop = jump->is(Node::Kind::Break) || jump->is(Node::Kind::Continue);
        if (canLeadPast(*jump, point))
            conditions += conditionsRound(*jump, staysInLoop ? jump->jumpTarget() : nullptr);
    }
    return conditions;
}

void Lockstep::findVaryingValues()
{
    for (qsizetype known = -1; std::exchange(known, m_varying.size()) < m_varying.size();) {
        const auto give = [&](const Node *holder, const Node &value, bool parted) {
            if (holder && !m_varying.contains(holder) && (parted || varies(value)))
                m_varying.insert(holder);
        };
        for (const Node *function : m_use.functions()) {
            function->visit([&](const Node &node) {
                if (node.is(Node::Kind::Variable) && !node.children.isEmpty()) {
                    give(&node, node[0], false);
                } else if (node.is(Node::Kind::Assignment) || node.isIncrement()) {
                    const Node *variable = MemoryUse::rootOf(node[0]);
                    give(variable, node,
                         variable && !m_varying.contains(variable) && isUnderVaryingCondition(node, variable));
                } else if (node.is(Node::Kind::Return) && !node.children.isEmpty()) {
                    give(function, node[0], isUnderVaryingCondition(node, nullptr));
                } else if (node.is(Node::Kind::Parameter)) {
                    for (const Node *value : m_use.assignedTo(node))
                        give(&node, *value, false);
                } else if (node.is(Node::Kind::Assembly)) {
                    for (const Node *operand : node.children)
                        give(MemoryUse::rootOf(*operand), *operand, true);
                }
            });
        }
    }
}

/// A condition that holds over a variable's whole life cannot make it differ among those that have it.
bool Lockstep::isUnderVaryingCondition(const Node &node, const Node *variable) const
{
    const bool isLocal = variable && variable->is(Node::Kind::Variable) && variable->function();
    const QList<const Node *> lifelong = isLocal ? conditionsRound(*variable) : QList<const Node *>();
    return std::ranges::any_of(conditionsOver(node), [&](const Node *condition) {
        return !lifelong.contains(condition) && varies(*condition);
    });
}

bool Lockstep::varies(const Node &expression) const
{
    using enum Builtin::Role;
    if (expression.isConstant)
        return false;
    if (expression.is(Node::Kind::Name))
        return m_varying.contains(expression.declaration);
    if (expression.is(Node::Kind::BlockExpression))
        return true;
    if (expression.is(Node::Kind::Call) && expression.declaration)
        return m_varying.contains(expression.declaration);
    if (expression.is(Node::Kind::Call)) {
        const Builtin builtin = Builtin::of(expression);
        if (builtin.is(WorkItem))
            return expression.name != "get_group_id" &&
                   (expression.name.endsWith("_id") || expression.name == "get_sub_group_size");
        if (builtin.is(Collective))
            return expression.name.contains("scan");
        if (!builtin.is(Arithmetic) && !builtin.is(NoEffect))
            return true;
    }
    // Memory is the same for all only if nothing can change it, and each has its own private memory.
    if (expression.isRead() || expression.isIncrement() || expression.is(Node::Kind::Assignment)) {
        for (const int index : m_use.resolved(m_use.holdersOf(expression[0]))) {
            const MemoryObject &object = m_use.objects()[index];
            const bool isFixed =
                object.space() == AddressSpace::Constant ||
                (object.space() != AddressSpace::Local && !object.changes() && !m_varying.contains(object.declaration));
            if (!isFixed)
                return true;
        }
    }
    const bool overwrites = expression.is(Node::Kind::Assignment, "=") && expression[0].bare().is(Node::Kind::Name);
    return std::ranges::any_of(expression.children.mid(overwrites ? 1 : 0),
                               [&](const Node *child) { return varies(*child); });
}

} // namespace clwb
