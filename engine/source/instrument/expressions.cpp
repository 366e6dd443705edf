// SPDX-License-Identifier: GPL-3.0-or-later
// Expressions that compute. places.cpp has those that read and assign.

#include "engine/source/instrument/rewriter.h"
#include "engine/source/instrument/unsetmask.h"

namespace clwb {

Rewriter::Value Rewriter::value(const Node &node)
{
    using enum Node::Kind;
    const bool hasObject = node.type->refersToObject() || node.is(List);
    if (node.isConstant && node.type->is(Type::Kind::Sampler))
        return {.object = QString("clwb_sampler(%1)").arg(int{textOf(node).contains("CLK_ADDRESS_NONE")})};
    if (node.isConstant &&
        !(hasObject && node.has([](const Node &part) { return part.is(Cast, "ArrayToPointerDecay"); })))
        return {};
    switch (node.kind) {
    case Parentheses:
    case CompoundLiteral:
        return value(node[0]);
    case Name: // an image or a sampler, or a variable whose value is dropped
        return node.declaration && !m_use.isInMemory(*node.declaration) ? Value{.object = objectOf(*node.declaration)}
                                                                        : Value();
    case Cast:
        return cast(node);
    case Reinterpretation:
        return {unset::converted(value(node[0]).unset, *node[0].type, *node.type)};
    case Unary:
        return unary(node);
    case Binary:
        return binary(node);
    case Assignment:
        return assign(node);
    case Choice:
        return choice(node);
    case Call:
        return node.declaration ? userCall(node) : builtinCall(node);
    case Member:
    case Swizzle:
    case Subscript:
        return read(node);
    case List:
        return list(node);
    case BlockExpression: {
        Value last;
        for (const Node *child : node[0].children) {
            if (child == node[0].children.last() && child->kind >= Literal)
                last = value(*child);
            else
                statement(*child);
        }
        return last;
    }
    default:
        refuse(NotInstrumented{node.name}.asConstruct(), node);
    }
}

Rewriter::Value Rewriter::cast(const Node &node)
{
    if (node.isRead())
        return read(node[0]);
    if (node.name == "ArrayToPointerDecay")
        return addressOf(node);
    Value operand = value(node[0]);
    operand.unset = unset::converted(operand.unset, *node[0].type, *node.type);
    if (node.name == "IntegralToPointer")
        operand.object = finding(node).object;
    return {operand.unset, node.type->refersToObject() ? operand.object : QString()};
}

Rewriter::Value Rewriter::unary(const Node &node)
{
    if (node.isIncrement())
        return assign(node);
    if (node.name == "&")
        return addressOf(node);
    if (node.name == "*")
        return read(node);
    const Value operand = value(node[0]);
    return {operand.unset, node.type->refersToObject() ? operand.object : QString()};
}

Rewriter::Value Rewriter::binary(const Node &node)
{
    if ((node.name == "&&" || node.name == "||") && !node.type->isVector()) {
        if (m_masks && m_program.lockstep.synchronises(node[1]))
            refuse(NotInstrumented{}.asJump(), node);
        decisive(node[0], "DECIDES");
        decisive(node[1], "DECIDES");
        countArm(node[1]);
        return {};
    }
    const Value left = value(node[0]);
    Value right = value(node[1]);
    if (node.name == ",")
        return right;
    static const QStringList arithmetic = {"+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^"};
    if (arithmetic.contains(node.name))
        count(node, *node.type);
    return {unset::either(unset::converted(left.unset, *node[0].type, *node.type),
                          unset::converted(right.unset, *node[1].type, *node.type)),
            !node.type->refersToObject()     ? QString()
            : node[0].type->refersToObject() ? left.object
                                             : right.object};
}

Rewriter::Value Rewriter::choice(const Node &node)
{
    if (m_masks && (m_program.lockstep.synchronises(node[1]) || m_program.lockstep.synchronises(node[2])))
        refuse(NotInstrumented{}.asJump(), node);
    const bool byLanes = node[0].type->isVector();
    const Value condition = byLanes ? value(node[0]) : decisive(node[0], "DECIDES");
    const Value first = value(node[1]);
    const Value second = value(node[2]);
    countArm(node[1]);
    countArm(node[2]);
    if (first.unset.isEmpty() && second.unset.isEmpty() && first.object == second.object)
        return {condition.unset, first.object};

    const QString taken = declare("uint", newName(), "0");
    const QString name = newName();
    m_edits.replace(node[0], QString("({ __auto_type %1 = (%2); %3 = %4; %1; })")
                                 .arg(name, textOf(node[0]), taken,
                                      byLanes ? unset::trueLanes(name, node.type->lanes) : "!!" + name));
    Value result;
    if (!first.unset.isEmpty() || !second.unset.isEmpty()) {
        result.unset = (byLanes ? u"((%1 & %2) | (~%1 & %3))"_s : u"(%1 ? %2 : %3)"_s)
                           .arg(taken, orZero(first.unset), orZero(second.unset));
    }
    if (node.type->refersToObject())
        result.object = QString("(%1 ? %2 : %3)").arg(taken, orNothing(first.object), orNothing(second.object));
    return {unset::either(result.unset, byLanes ? condition.unset : QString()), result.object};
}

Rewriter::Value Rewriter::list(const Node &node)
{
    const Type &whole = *node.type;
    if (!whole.isAggregate() && node.children.size() == 1 && node[0].type->lanes == whole.lanes)
        return value(node[0]);
    Value result;
    qint64 offset = 0;
    for (qsizetype index = 0; index < node.children.size(); ++index) {
        const Type &part = *node[index].type;
        if (whole.is(Type::Kind::Record))
            offset = whole.record->fields.value(index).offset;
        result.unset = unset::either(result.unset, unset::inserted(value(node[index]).unset, whole, offset, part));
        offset += whole.isVector() ? part.lanes * scalarSize(part.scalar) : part.size();
    }
    return result;
}

Rewriter::Value Rewriter::userCall(const Node &node)
{
    QList<Value> values;
    QStringList arguments;
    QString setup = bindArguments(node, values, arguments);
    arguments << "clwb" << pathThrough("0");
    for (qsizetype index = 0; index < values.size(); ++index) {
        arguments.append(orZero(values[index].unset));
        if (node[index].type->refersToObject())
            arguments.append(orNothing(values[index].object));
    }
    const QString name = m_edits.text(node.begin, m_edits.find("(", node.begin + 1)).trimmed();
    const QString call =
        (node.declaration->isKernel ? "clwb_called_" + name : name) + u'(' + arguments.join(", ") + u')';
    const QString back = debugs() ? QString("clwb_returned(clwb, %1);").arg(newSite(node)) : QString();
    if (node.type->is(Type::Kind::Void)) {
        m_edits.replace(node, QString("({ %1 %2; %3 })").arg(setup, call, back));
        return {};
    }
    const Value result{checks() ? newUnset(*node.type) : QString(),
                       node.type->refersToObject() ? newObject() : QString()};
    const QString returned = newName();
    setup += QString("__auto_type %1 = %2;").arg(returned, call) + back;
    if (!result.unset.isEmpty())
        setup += result.unset + " = clwb->returned_unset;";
    if (!result.object.isEmpty())
        setup += result.object + " = clwb->returned_object;";
    m_edits.replace(node, QString("({ %1 %2; })").arg(setup, returned));
    return result;
}

Rewriter::Value Rewriter::decisive(const Node &node, const char *use)
{
    const Value used = value(node);
    if (!used.unset.isEmpty()) {
        m_edits.replace(node, QString("({ __auto_type %1 = (%2); clwb_use(clwb, %3, CLWB_%4, %5); %1; })")
                                  .arg(newName(), textOf(node), newSite(node), QLatin1StringView(use), used.unset));
    }
    return {.object = used.object};
}

QString Rewriter::bind(const Node &node, QString &setup)
{
    // For a sampler of the program's scope Clang gives its flags, and with those in the call NVIDIA reads pixel 0.
    if (node.isConstant && node.type->is(Type::Kind::Sampler)) {
        const QString name = newName();
        setup += QString("const sampler_t %1 = %2;").arg(name, textOf(node));
        return name;
    }
    // A null pointer and an enumerator would change their types, and no variable can hold an image or a sampler.
    if (node.type->is(Type::Kind::Image) || node.type->is(Type::Kind::Sampler) ||
        (node.isConstant && !m_edits.hasChanged(node)))
        return u'(' + textOf(node) + u')';
    const QString name = newName();
    setup += QString("__auto_type %1 = (%2);").arg(name, textOf(node));
    return name;
}

/// For a pointer whose origin is not known, so that only its address can tell its object.
Rewriter::Value Rewriter::finding(const Node &pointer)
{
    const QString object = newObject();
    const QString name = newName();
    const AddressSpace space = pointer.type->element->space;
    m_edits.replace(pointer,
                    QString("({ __auto_type %1 = (%2); %3 = clwb_find(clwb, CLWB_%4, %5); %1; })")
                        .arg(name, textOf(pointer), object, spaceName(space).toUpper(), addressText(name, space)));
    return {.object = object};
}

void Rewriter::count(const Node &node, const Type &type, int each)
{
    // Only the form of a kernel that is launched counts them, if it has that too.
    if (counts() && each > 0 && (m_isKernel || !m_function.isKernel || !m_use.isLaunched(*m_function.declaration)))
        m_program.result.operations.append({&node, &type, each});
}

} // namespace clwb
