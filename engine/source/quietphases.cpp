// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/quietphases.h"

#include "engine/source/builtins.h"

#include <QRegularExpression>

namespace clwb {

QuietPhases::QuietPhases(const SyntaxTree &tree, const MemoryUse &use) : m_tree(tree)
{
    const auto isLocal = [&use](int object) { return use.objects()[object].space() == AddressSpace::Local; };
    for (const MemoryAccess &access : use.accesses()) {
        if (access.touch != Touch::Read && std::ranges::any_of(use.resolved(access.targets), isLocal))
            m_writes.insert(access.node);
    }
    for (const Node *function : use.functions()) {
        function->visit([this](const Node &node) {
            if (node.is(Node::Kind::Block))
                searchBlock(node);
        });
    }
}

bool QuietPhases::contains(const Node &node) const
{
    return m_quiet.contains(&node) || (node.parent && contains(*node.parent));
}

void QuietPhases::searchBlock(const Node &block)
{
    std::optional<QSet<const Node *>> phase;
    for (const Node *statement : block.children) {
        if (isLocalBarrier(*statement))
            m_quiet += std::exchange(phase, QSet<const Node *>()).value_or(QSet<const Node *>());
        else if (phase && isQuiet(*statement))
            phase->insert(statement);
        else
            phase.reset();
    }
}

bool QuietPhases::isLocalBarrier(const Node &statement) const
{
    static const QRegularExpression onlyFences(R"(\A([\s()|]|CLK_\w+_MEM_FENCE)+\z)");
    if (!hasRole(statement, Builtin::Role::Barrier) || statement.children.size() != 1)
        return false;
    const QString fences = m_tree.textOf(statement[0]);
    return fences.contains(onlyFences) && fences.contains("CLK_LOCAL_MEM_FENCE");
}

bool QuietPhases::isQuiet(const Node &statement) const
{
    using enum Node::Kind;
    const auto disturbs = [this](const Node &node) {
        return m_writes.contains(&node) || (node.isBuiltinCall() && Builtin::of(node).synchronises());
    };
    return !statement.has([&](const Node &node) {
        if (node.is(Call) && node.declaration)
            return std::ranges::any_of(SyntaxTree::reachedFrom(*node.declaration),
                                       [&](const Node *callee) { return callee->has(disturbs); });
        if (node.is(Break) || node.is(Continue))
            return node.jumpTarget() != &statement && !node.jumpTarget()->isInside(statement);
        return disturbs(node) || node.is(Return) || node.is(Goto) || node.is(Label) || node.is(Case);
    });
}

} // namespace clwb
