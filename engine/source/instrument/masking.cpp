// SPDX-License-Identifier: GPL-3.0-or-later
// Functions in which a barrier has a condition. If only some work-items reach it a GPU hangs, and even if all do, PoCL
// may take them along the first one's path through our checks. So here all work-items go through every statement that
// leads to a barrier, and those that should not be there are switched off: clwb->off names the statement at whose end
// they run again. A barrier counts who is on.

#include "engine/source/instrument/rewriter.h"

namespace clwb {

namespace {

/// The end of a statement or a function, or of one round of a loop. Never 0.
QString numberOf(const Node &node, bool ofRound = false)
{
    return QString::number(2 * node.begin + (ofRound ? 2 : 1));
}

} // namespace

/// Empty if the statement needs nothing but the usual.
QString Rewriter::maskedStatement(const Node &node)
{
    using enum Node::Kind;
    const Lockstep &lockstep = m_program.lockstep;
    if (node.is(Declarations) || node.is(Nothing))
        return {};
    if (!lockstep.synchronises(node)) {
        if (node.has([](const Node &part) { return part.is(Goto); }))
            refuse(NotInstrumented{}.asJump(), node);
        m_guardEnd = newName();
        const QString text = statement(node);
        return QString("if (!clwb->off) { %1 %2:; }").arg(text, std::exchange(m_guardEnd, {}));
    }
    if (node.is(Switch) || node.is(Label))
        refuse(NotInstrumented{}.asJump(), node);
    return node.is(If) ? maskedIf(node) : node.isLoop() ? maskedLoop(node) : QString();
}

QString Rewriter::maskedIf(const Node &node)
{
    QString text = sleepUnless(node[0], node);
    text += statement(node[1]);
    if (node.children.size() > 2)
        text += QString("clwb->off = clwb->off == %1 ? 0 : clwb->off ? clwb->off : %1;").arg(numberOf(node)) +
                statement(node[2]);
    return u'{' + text + wakeAt(node) + u'}';
}

QString Rewriter::maskedLoop(const Node &node)
{
    const bool isFor = node.is(Node::Kind::For);
    const QString start = isFor && !node[0].is(Node::Kind::Nothing) ? statement(node[0]) : QString();
    const QString round = newName();
    const QString outerPath = std::exchange(m_path, pathThrough(round));
    QString test = "CLWB_ANCHOR(clwb);" + (node.condition() ? sleepUnless(*node.condition(), node) : QString());
    test += QString("if (!(clwb_vote(clwb)%1)) break;").arg(roundLimit(round));
    QString body = statement(*node.body()) + wakeAt(node, true);
    if (isFor && !node[3].is(Node::Kind::Nothing)) {
        body +=
            (m_program.lockstep.synchronises(node[3]) ? u"%1;"_s : u"if (!clwb->off) %1;"_s).arg(increment(node[3]));
    }
    m_path = outerPath;
    return QString("{ %1 for (uint %2 = 0;; ++%2) { %3 } %4 }")
        .arg(start, round, node.is(Node::Kind::Do) ? body + test : test + body, wakeAt(node));
}

QString Rewriter::switchOff(const Node &until, bool ofRound)
{
    return QString("{ clwb->off = %1; %2 }")
        .arg(numberOf(until, ofRound), m_guardEnd.isEmpty() ? QString() : "goto " + m_guardEnd + u';');
}

QString Rewriter::sleepUnless(const Node &condition, const Node &until)
{
    tracedCondition(condition, isStepOfLoop(condition));
    return (m_program.lockstep.synchronises(condition) ? u"if (!(%1) && !clwb->off) clwb->off = %2;"_s
                                                       : u"if (!clwb->off && !(%1)) clwb->off = %2;"_s)
        .arg(textOf(condition), numberOf(until));
}

QString Rewriter::wakeAt(const Node &node, bool ofRound)
{
    return QString("if (clwb->off == %1) clwb->off = 0;").arg(numberOf(node, ofRound));
}

/// A declaration must stay where the statements after it can see it, so all work-items come to it. Those that are off
/// reach no memory, and here they are kept from any other effect.
void Rewriter::guardInitialiser(const Node &initialiser)
{
    if (initialiser.is(Node::Kind::List)) {
        for (const Node *element : initialiser.children)
            guardInitialiser(*element);
        return;
    }
    const bool hasEffect = !initialiser.isConstant && initialiser.has([](const Node &part) {
        return (part.is(Node::Kind::Call) && part.declaration) || part.is(Node::Kind::Binary, "/") ||
               part.is(Node::Kind::Binary, "%") || hasRole(part, Builtin::Role::Print) ||
               hasRole(part, Builtin::Role::SubGroup);
    });
    if (hasEffect && !m_program.lockstep.synchronises(initialiser)) {
        m_edits.replace(initialiser, QString("({ CLWB_TYPE_OF(%1) %2 = %3; if (!clwb->off) %2 = (%1); %2; })")
                                         .arg(textOf(initialiser), newName(), zeroOf(*initialiser.type)));
    }
}

} // namespace clwb
