// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/syntax.h"

namespace clwb {

const Node *Node::body() const
{
    if (is(Kind::Function))
        return !children.isEmpty() && children.last()->is(Kind::Block) ? children.last() : nullptr;
    return is(Kind::Do) ? children.first() : children.last();
}

const Node *Node::condition() const
{
    if (is(Kind::For))
        return children[2]->is(Kind::Nothing) ? nullptr : children[2];
    if (is(Kind::Do))
        return children[1];
    return is(Kind::If) || is(Kind::While) || is(Kind::Switch) || is(Kind::Choice) ? children[0] : nullptr;
}

QList<const Node *> Node::parameters() const
{
    return children.first(children.size() - (body() ? 1 : 0));
}

const Node *Node::function() const
{
    return is(Kind::Function) ? this : parent ? parent->function() : nullptr;
}

const Node &Node::bare() const
{
    return is(Kind::Parentheses) ? children[0]->bare() : *this;
}

const Node &Node::uncast() const
{
    return is(Kind::Parentheses) || is(Kind::Cast) ? children[0]->uncast() : *this;
}

const Node *Node::variable() const
{
    const Node &named = uncast();
    return named.is(Kind::Name) && named.declaration && !named.declaration->is(Kind::Function) ? named.declaration
                                                                                               : nullptr;
}

const Node *Node::jumpTarget() const
{
    const Node *outer = parent;
    while (outer && !outer->isLoop() && !(is(Kind::Break) && outer->is(Kind::Switch)))
        outer = outer->parent;
    return outer;
}

bool Node::isInside(const Node &other) const
{
    return this == &other || (parent && parent->isInside(other));
}

void Node::visit(const std::function<void(const Node &)> &action) const
{
    action(*this);
    for (const Node *child : children)
        child->visit(action);
}

bool Node::has(const std::function<bool(const Node &)> &test) const
{
    return test(*this) || std::ranges::any_of(children, [&](const Node *child) { return child->has(test); });
}

const Node *SyntaxTree::kernel(const QString &name) const
{
    const auto found = std::ranges::find_if(
        m_declarations, [&](const Node *node) { return node->isKernel && node->body() && node->name == name; });
    return found == m_declarations.end() ? nullptr : *found;
}

QList<const Node *> SyntaxTree::reachedFrom(const Node &function)
{
    QList<const Node *> reached = {&function};
    for (qsizetype index = 0; index < reached.size(); ++index) {
        reached[index]->visit([&](const Node &node) {
            if (node.is(Node::Kind::Call) && node.declaration && !reached.contains(node.declaration))
                reached.append(node.declaration);
        });
    }
    return reached;
}

} // namespace clwb
