// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/memoryuse.h"

#include <numeric>

namespace clwb {

AddressSpace MemoryObject::space() const
{
    const Type &type = *declaration->type;
    return !isArgument ? type.space : type.is(Type::Kind::Pointer) ? type.element->space : AddressSpace::Global;
}

MemoryUse::MemoryUse(const SyntaxTree &tree, const QList<const Node *> &kernels) : m_kernels(kernels)
{
    for (const Node *kernel : kernels) {
        for (const Node *parameter : kernel->parameters()) {
            if (parameter->type->refersToObject()) {
                m_arguments[parameter] = static_cast<int>(m_objects.size());
                m_pointsTo[parameter] = {m_arguments[parameter]};
                m_objects.append({parameter, true});
            }
        }
        for (const Node *function : SyntaxTree::reachedFrom(*kernel)) {
            if (!m_functions.contains(function))
                m_functions.append(function);
        }
    }
    QList<const Node *> all = tree.declarations();
    all.removeIf([&](const Node *node) { return node->is(Node::Kind::Function) && !m_functions.contains(node); });
    const auto visitAll = [&](void (MemoryUse::*action)(const Node &)) {
        for (const Node *declaration : std::as_const(all))
            declaration->visit([&](const Node &node) { (this->*action)(node); });
    };
    visitAll(&MemoryUse::declare);
    visitAll(&MemoryUse::noteAssignment);
    followPointers();
    visitAll(&MemoryUse::noteEscape);
    visitAll(&MemoryUse::noteAccesses);
}

const Node *MemoryUse::rootOf(const Node &place)
{
    const Node &node = place.bare();
    if (node.is(Node::Kind::Name))
        return node.variable();
    if (!node.is(Node::Kind::Member) && !node.is(Node::Kind::Swizzle) && !node.is(Node::Kind::Subscript))
        return nullptr;
    if (node[0].is(Node::Kind::Cast, "ArrayToPointerDecay"))
        return rootOf(node[0][0]);
    return node[0].type->is(Type::Kind::Pointer) ? nullptr : rootOf(node[0]);
}

void MemoryUse::declare(const Node &node)
{
    const Node *variable = node.is(Node::Kind::Unary, "&") ? rootOf(node[0]) : nullptr;
    if ((node.is(Node::Kind::Variable) || node.is(Node::Kind::Parameter)) &&
        (node.type->isAggregate() || node.type->space != AddressSpace::Private))
        variable = &node;
    if (!variable || m_variables.contains(variable) || variable->type->is(Type::Kind::Sampler) ||
        variable->type->is(Type::Kind::Image))
        return;
    m_variables[variable] = static_cast<int>(m_objects.size());
    m_objects.append({.declaration = variable, .smallestPart = std::gcd<qint64>(variable->type->smallestPart(), 8)});
}

void MemoryUse::noteAssignment(const Node &node)
{
    if (node.is(Node::Kind::Assignment) && rootOf(node[0])) {
        m_assigned[rootOf(node[0])].append(&node[1]);
    } else if (node.isIncrement()) {
        m_incremented.insert(rootOf(node[0]));
    } else if (node.is(Node::Kind::Return) && !node.children.isEmpty()) {
        m_assigned[node.function()].append(&node[0]);
    } else if (node.is(Node::Kind::Call) && node.declaration) {
        const QList<const Node *> parameters = node.declaration->parameters();
        for (qsizetype index = 0; index < std::min(parameters.size(), node.children.size()); ++index)
            m_assigned[parameters[index]].append(&node[index]);
    }
    if (node.type->refersToObject() &&
        (node.is(Node::Kind::Variable) || node.is(Node::Kind::Parameter) || node.is(Node::Kind::Function)))
        m_pointsTo[&node];
}

void MemoryUse::followPointers()
{
    for (bool grew = true; std::exchange(grew, false);) {
        for (const Node *holder : m_pointsTo.keys()) {
            QSet<int> targets = m_pointsTo[holder];
            for (const Node *value :
                 assignedTo(*holder) + (holder->is(Node::Kind::Variable) ? holder->children : QList<const Node *>()))
                targets += targetsOf(*value);
            grew = grew || targets.size() > m_pointsTo[holder].size();
            m_pointsTo[holder] = targets;
        }
    }
}

QSet<int> MemoryUse::targetsOf(const Node &pointer) const
{
    using enum Node::Kind;
    if (!pointer.type->refersToObject())
        return {};
    if (pointer.is(Cast, "ArrayToPointerDecay") || pointer.is(Unary, "&"))
        return holdersOf(pointer[0]);
    if (pointer.is(Name) && pointer.declaration && !isInMemory(*pointer.declaration))
        return m_pointsTo.value(pointer.declaration);
    if (pointer.is(Call) && pointer.declaration)
        return m_pointsTo.value(pointer.declaration);
    if (pointer.is(Name) || pointer.is(Member) || pointer.is(Subscript) || pointer.is(Unary, "*") ||
        pointer.is(Reinterpretation) || pointer.is(Cast, "IntegralToPointer"))
        return {anywhere};
    if (pointer.is(BlockExpression))
        return targetsOf(*pointer[0].children.last());
    QSet<int> targets;
    for (const Node *child : pointer.children)
        targets += targetsOf(*child);
    return targets;
}

QSet<int> MemoryUse::holdersOf(const Node &place) const
{
    const Node &node = place.bare();
    if (node.is(Node::Kind::Name))
        return node.declaration && isInMemory(*node.declaration) ? QSet{objectOf(*node.declaration)} : QSet<int>();
    if (!node.is(Node::Kind::Member) && !node.is(Node::Kind::Swizzle) && !node.is(Node::Kind::Subscript) &&
        !node.is(Node::Kind::Unary, "*"))
        return {};
    for (const Node *child : node.children) {
        if (child->type->is(Type::Kind::Pointer))
            return targetsOf(*child);
    }
    return holdersOf(node[0]);
}

QSet<int> MemoryUse::resolved(const QSet<int> &targets) const
{
    QSet<int> all = targets;
    if (all.remove(anywhere)) {
        for (int object = 0; object < m_objects.size(); ++object) {
            if (m_objects[object].escapes)
                all.insert(object);
        }
    }
    return all;
}

void MemoryUse::noteEscape(const Node &node)
{
    using enum Node::Kind;
    QSet<int> targets;
    if (node.is(Assignment) && !holdersOf(node[0]).isEmpty())
        targets = targetsOf(node[1]);
    if ((node.is(Variable) || node.is(Parameter)) && isInMemory(node))
        targets = m_pointsTo.value(&node);
    if (node.is(List) || node.is(Cast, "PointerToIntegral") || node.is(Reinterpretation)) {
        for (const Node *child : node.children)
            targets += targetsOf(*child);
    }
    for (const int object : targets - QSet{anywhere})
        m_objects[object].escapes = true;

    if (node.type->is(Type::Kind::Pointer) && !node.isConstant && (node.is(Cast) || node.is(Reinterpretation))) {
        const Type &from = *node[0].type;
        m_mayMisalign = m_mayMisalign || !from.element || from.element->alignment() < node.type->element->alignment();
    }
    // A pointer to a member of a packed struct.
    if (node.is(Member) && *node.value % node.type->alignment() != 0)
        m_mayMisalign = true;
}

void MemoryUse::noteAccesses(const Node &node)
{
    if (node.isBuiltinCall())
        return noteCall(node);
    const bool writes = node.is(Node::Kind::Assignment) || node.isIncrement();
    if (!writes && !node.isRead())
        return;
    const Node &place = node[0].bare();
    const QSet<int> holders = holdersOf(place);
    if (holders.isEmpty())
        return;
    if (node.name != "=")
        add({&place, holders, Touch::Read}, 0, 0);
    if (!writes)
        return;
    qint64 part = place.type->smallestPart();
    qint64 whole = place.type->is(Type::Kind::Record) || place.is(Node::Kind::Swizzle) ? part : place.type->size();
    // A member of a packed struct may lie anywhere.
    for (const Node *outer = &place; !outer->children.isEmpty() && !outer->isRead(); outer = &(*outer)[0]) {
        const Type &holder = (*outer)[0].type->element ? *(*outer)[0].type->element : *(*outer)[0].type;
        if (outer->is(Node::Kind::Member))
            whole = std::gcd(whole, std::gcd(*outer->value, holder.alignment()));
    }
    add({&place, holders, Touch::Write}, whole, std::gcd(part, whole));
}

void MemoryUse::noteCall(const Node &call)
{
    const Builtin builtin = Builtin::of(call);
    const auto touch = [&](int argument, Touch how) {
        const Type *element = call[argument].type->element;
        add({&call, targetsOf(call[argument]), how}, element ? element->size() : 1,
            element ? element->smallestPart() : 1);
    };
    for (const Builtin::Operand &operand : builtin.operands)
        touch(operand.pointer, operand.touch);
    if (builtin.is(Builtin::Role::ImageRead) || builtin.is(Builtin::Role::Copy))
        touch(builtin.is(Builtin::Role::Copy) ? 1 : 0, Touch::Read);
    if (builtin.is(Builtin::Role::ImageWrite) || builtin.is(Builtin::Role::Copy))
        touch(0, Touch::Write);
    for (int argument = 0; builtin.is(Builtin::Role::Unknown) && argument < call.children.size(); ++argument) {
        touch(argument, Touch::Read);
        touch(argument, Touch::Write);
    }
}

void MemoryUse::add(const MemoryAccess &access, qint64 whole, qint64 part)
{
    m_accesses.append(access);
    for (const int index : resolved(access.targets)) {
        MemoryObject &object = m_objects[index];
        object.isRead = object.isRead || access.touch == Touch::Read || access.touch == Touch::AtomicLoad;
        object.isWritten = object.isWritten || access.touch == Touch::Write;
        object.hasAtomics = object.hasAtomics || access.touch == Touch::Atomic;
        if (access.touch == Touch::Write || access.touch == Touch::Atomic) {
            object.smallestWrite = std::gcd(object.smallestWrite, whole);
            object.smallestPart = std::gcd(object.smallestPart, part);
        }
    }
}

} // namespace clwb
