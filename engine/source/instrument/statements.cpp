// SPDX-License-Identifier: GPL-3.0-or-later
// Statements, where all work-items of a group are known to meet at each barrier. masking.cpp has the other case.

#include "engine/source/instrument/rewriter.h"
#include "engine/source/instrument/unsetmask.h"

#include <QRegularExpression>

namespace clwb {

/// Returns the whole statement as it now reads, with its semicolon.
QString Rewriter::statement(const Node &node)
{
    const qsizetype end = m_edits.endOf(node);
    QString text = m_masks && m_guardEnd.isEmpty() ? maskedStatement(node) : QString();
    text = text.isEmpty() ? plainStatement(node) : text;
    text = text.isEmpty() ? m_edits.text(node.begin, end) : text;
    if (m_program.lockstep.synchronises(*node.parent) && !node.is(Node::Kind::Case)) {
        text.prepend(QString("CLWB_ANCHOR_AT(%1) ").arg(node.begin));
        text = node.is(Node::Kind::Declarations) ? text : u'{' + text + u'}';
    }
    m_edits.replace(node.begin, end, text);
    return text;
}

/// Empty if only its parts have changed.
QString Rewriter::plainStatement(const Node &node)
{
    using enum Node::Kind;
    const bool isStep = node.is(Declarations) || (node.kind >= Goto && node.kind <= Assembly) || node.kind >= Literal ||
                        (counts() && node.isLoop());
    const QString step = isStep ? stepAt(node) : QString();
    QString text;
    switch (node.kind) {
    case Nothing:
    case Goto:
        break;
    case Block:
        for (const Node *child : node.children)
            statement(*child);
        break;
    case Declarations:
        declarations(node);
        break;
    case If:
    case Switch:
        tracedCondition(node[0], true);
        for (const Node *branch : node.children.sliced(1))
            statement(*branch);
        break;
    case Case:
    case Label:
        statement(*node.children.last());
        break;
    case Hinted:
        text = statement(*node.children.last());
        break;
    case For:
    case While:
    case Do:
        text = loop(node);
        break;
    case Break:
    case Continue:
        text = jump(node);
        break;
    case Return:
        text = leave(node);
        break;
    case Assembly:
        assembly(node);
        break;
    default:
        value(node);
    }
    if (step.isEmpty())
        return text;
    text = step + (text.isEmpty() ? m_edits.text(node.begin, m_edits.endOf(node)) : text) + valuesAfter(node);
    return node.is(Declarations) ? text : u'{' + text + u'}';
}

void Rewriter::declarations(const Node &node)
{
    QString before;
    QString after;
    for (const Node *variable : node.children) {
        if (!variable->is(Node::Kind::Variable) || variable->type->is(Type::Kind::Sampler))
            continue;
        const bool isStray = variable->type->space == AddressSpace::Local && !m_isKernel;
        if (isStray || variable->type->innermost().is(Type::Kind::Other))
            refuse(NotInstrumented{m_program.tree.textOf(*variable).left(60)}.asConstruct(), *variable);
        if (!variable->isStatic && variable->type->space == AddressSpace::Private)
            before += initialise(*variable);
        if (m_use.isInMemory(*variable))
            after += makeKnown(m_use.objectOf(*variable), variableObject(*variable));
    }
    m_edits.replace(node, before + textOf(node) + after);
}

/// Returns what must run before the declaration, each time that it is reached.
QString Rewriter::initialise(const Node &variable)
{
    const Type &type = *variable.type;
    const bool isInMemory = m_use.isInMemory(variable);
    const QString object = isInMemory ? QString() : objectOf(variable);
    const QString forget = object.isEmpty() ? QString() : object + " = " + orNothing({}) + u';';
    if (variable.children.isEmpty()) {
        // A compiler may do anything with a variable that has no value, even drop our checks.
        const qsizetype end = m_edits.find(",;", variable.end);
        m_edits.replace(end, end + 1, " = " + zeroOf(type) + m_edits.text(end, end + 1));
        if (isInMemory)
            return beginLife(variable, "ALL");
        const QString all = unset::literal(unset::partsOf(type));
        return checks() ? forget + (m_unsets[&variable] = declare("uint", newName(), all)) + " = " + all + u';'
                        : forget;
    }

    const Node &initialiser = variable[0];
    const Value given = value(initialiser);
    QString keep;
    if (!given.unset.isEmpty() && isInMemory)
        keep = beginLife(variable, given.unset);
    else if (!given.unset.isEmpty())
        keep = (m_unsets[&variable] = m_unsets.contains(&variable) ? m_unsets[&variable] : newUnset(type)) + " = " +
               given.unset + u';';
    if (!object.isEmpty() && !given.object.isEmpty())
        keep += object + " = " + given.object + u';';
    if (!keep.isEmpty()) {
        // Braces are no expression, so the last of their values that is evaluated at all carries this.
        const Node *last = &initialiser;
        while (last->is(Node::Kind::List)) {
            const Node *inner = nullptr;
            for (const Node *child : last->children)
                inner = child->isConstant ? inner : child;
            last = inner;
        }
        m_edits.replace(*last, QString("({ __auto_type %1 = (%2); %3 %1; })").arg(newName(), textOf(*last), keep));
    }
    if (m_masks && m_guardEnd.isEmpty())
        guardInitialiser(initialiser);
    if (isInMemory)
        return beginLife(variable, {});
    return forget + (unsetOf(variable).isEmpty() ? QString() : unsetOf(variable) + " = 0;");
}

QString Rewriter::loop(const Node &node)
{
    const bool isFor = node.is(Node::Kind::For);
    QString start = isFor && !node[0].is(Node::Kind::Nothing) ? statement(node[0]) : QString();
    const QString round = newName();
    const QString outerPath = std::exchange(m_path, pathThrough(round));
    QString test = "1";
    if (const Node *condition = node.condition()) {
        tracedCondition(*condition, isStepOfLoop(*condition));
        test = textOf(*condition);
        // A read outside its buffer gives 0, for which a search might wait for ever.
        const bool searches =
            condition->has([&](const Node &part) { return part.isRead() && !m_use.holdersOf(part[0]).isEmpty(); });
        if (searches && !m_program.lockstep.synchronises(node))
            test = QString("(%1) && !clwb_is_astray(clwb)").arg(test);
        else if (searches)
            test = QString("(CLWB_ANCHOR(clwb), %1)").arg(test);
    }
    const QString body = statement(*node.body());
    QString step = "(void)0";
    if (isFor && !node[3].is(Node::Kind::Nothing)) {
        step = increment(node[3]);
    }
    test = debugs() ? u'(' + test + u')' + roundLimit(round) : test;
    if (records()) {
        start += "uint " + round + " = 0;";
        step += ", ++" + round;
    }

    m_path = outerPath;
    if (node.is(Node::Kind::Do))
        return QString("{ %1 do { %2 } while (%3, %4); }").arg(start, body, step, test);
    return QString("{ %1 for (; %2; %3) { %4 } }").arg(start, test, step, body);
}

/// The third part of a for.
QString Rewriter::increment(const Node &node)
{
    const QString step = stepAt(node);
    value(node);
    return step.isEmpty() ? textOf(node)
                          : QString("({ %1 %2; %3 (void)0; })").arg(step, textOf(node), valuesAfter(node));
}

/// Empty if it stays as it is.
QString Rewriter::jump(const Node &node)
{
    const Node &target = *node.jumpTarget();
    if (!m_masks || !m_program.lockstep.synchronises(target))
        return {};
    return switchOff(target, node.is(Node::Kind::Continue));
}

QString Rewriter::leave(const Node &node)
{
    QString setup;
    QString result;
    QString keep;
    if (!node.children.isEmpty()) {
        const Value given = value(node[0]);
        if (m_function.type->is(Type::Kind::Void))
            setup = textOf(node[0]) + u';';
        else
            result = bind(node[0], setup);
        if (checks())
            keep = "clwb->returned_unset = " + orZero(given.unset) + u';';
        if (m_function.type->refersToObject())
            keep += "clwb->returned_object = " + orNothing(given.object) + u';';
    }
    if (!m_masks)
        return QString("{ %1 %2 %3; }").arg(setup, keep, m_isKernel ? u"goto clwb_done"_s : "return " + result);
    if (!result.isEmpty())
        keep += "clwb_result = " + result + u';';
    return QString("{ %1 if (!clwb->off) { %2 %3 } }").arg(setup, keep, switchOff(m_function));
}

void Rewriter::assembly(const Node &node)
{
    // Addresses are in brackets in PTX and on Arm, and in parentheses on x86.
    static const QRegularExpression memory(
        R"re("memory"|"[=+]?m"|\[\s*%\d|\(%\d|_(load|store|atomic)|\bds_|\bbar\b|barrier)re");
    const bool takesPointer = node.has(
        [](const Node &part) { return part.type->is(Type::Kind::Pointer) && part.parent->is(Node::Kind::Assembly); });
    if (takesPointer || m_program.tree.textOf(node).contains(memory))
        refuse(NotInstrumented{}.asAssembly(), node);
    QString results;
    for (const Node *operand : node.children) {
        if (operand->isConstant || operand->is(Node::Kind::Cast) || operand->is(Node::Kind::Call) ||
            operand->is(Node::Kind::Binary)) {
            value(*operand);
        } else if (const Node *variable = MemoryUse::rootOf(*operand); variable && !m_use.isInMemory(*variable)) {
            results += unsetOf(*variable).isEmpty() ? QString() : unsetOf(*variable) + " = 0;";
        } else {
            refuse(NotInstrumented{}.asAssembly(), node);
        }
    }
    const qsizetype end = m_edits.endOf(node);
    m_edits.replace(node.begin, end, u'{' + m_edits.text(node.begin, end) + results + u'}');
}

} // namespace clwb
