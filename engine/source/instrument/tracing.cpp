// SPDX-License-Identifier: GPL-3.0-or-later
// What the debugger and the line profile need besides accesses: each statement that a work-item comes to, and what it
// leaves in variables.
#include "engine/source/instrument/rewriter.h"

namespace clwb {

QString Rewriter::stepAt(const Node &node)
{
    if (counts()) {
        QHash<const Node *, qsizetype> &counters = m_program.result.counters;
        // A kernel that another calls is rewritten twice.
        if (!counters.contains(&node))
            counters.insert(&node, counters.size());
        return QString("clwb_count(clwb, CLWB_FIRST_COUNTER + %1, 1);").arg(counters[&node]);
    }
    if (!debugs() && !samples())
        return {};
    const quint32 site = m_program.result.steps.emplace_back(newSite(node).toUInt());
    return QString("clwb_step(clwb, %1, %2);").arg(QString::number(site), m_path);
}

void Rewriter::countArm(const Node &node)
{
    if ((counts() || samples()) && !node.isConstant && node.type->is(Type::Kind::Number))
        m_edits.replace(node, QString("({ %1 %2; })").arg(stepAt(node), textOf(node)));
}

QString Rewriter::show(const Node &variable)
{
    const Type &type = *variable.type;
    const bool hasValue = type.is(Type::Kind::Number) || type.is(Type::Kind::Pointer) || type.isAggregate();
    if (!debugs() || !hasValue || variable.name.isEmpty() || type.space != AddressSpace::Private)
        return {};
    QHash<const Node *, quint32> &variables = m_program.result.variables;
    if (!variables.contains(&variable))
        variables[&variable] = newSite(variable).toUInt();
    const QString id = QString::number(variables[&variable]);
    if (!type.is(Type::Kind::Pointer) || m_use.isInMemory(variable))
        return QString("CLWB_SHOW(%1, %2);").arg(id, variable.name);
    return QString("clwb_show_pointer(clwb, %1, %2, %3);")
        .arg(id, objectOf(variable), addressText(variable.name, type.element->space));
}

QString Rewriter::valuesAfter(const Node &node)
{
    QString text;
    if (!debugs())
        return text;
    // Writes to a variable in memory are written down as accesses.
    QList<const Node *> changed;
    node.visit([&](const Node &part) {
        const Node *variable =
            part.is(Node::Kind::Assignment) || part.isIncrement() ? MemoryUse::rootOf(part[0]) : nullptr;
        if (variable && !m_use.isInMemory(*variable) && !variable->isInside(node) && !changed.contains(variable))
            changed.append(variable);
    });
    for (const Node *variable : std::as_const(changed))
        text += show(*variable);
    for (const Node *variable : node.is(Node::Kind::Declarations) ? node.children : QList<const Node *>()) {
        const QString shown = variable->is(Node::Kind::Variable) ? show(*variable) : QString();
        text += !shown.isEmpty() && variable->children.isEmpty()
                    ? QString("clwb_show_unset(clwb, %1);").arg(m_program.result.variables[variable])
                    : shown;
    }
    return text;
}

void Rewriter::tracedCondition(const Node &condition, bool isStep)
{
    const QString step = isStep || !debugs() ? stepAt(condition) : QString();
    decisive(condition, "DECIDES");
    if (const QString values = valuesAfter(condition); !values.isEmpty())
        m_edits.replace(
            condition,
            QString("({ %1 __auto_type %2 = (%3); %4 %2; })").arg(step, newName(), textOf(condition), values));
    else if (!step.isEmpty())
        m_edits.replace(condition, QString("({ %1 %2; })").arg(step, textOf(condition)));
}

bool Rewriter::isStepOfLoop(const Node &condition)
{
    return !condition.parent->is(Node::Kind::For) || (*condition.parent)[3].is(Node::Kind::Nothing);
}

QString Rewriter::roundLimit(const QString &round) const
{
    return debugs() ? QString(" && clwb_goes_on(clwb, %1)").arg(round) : QString();
}

} // namespace clwb
