// SPDX-License-Identifier: GPL-3.0-or-later
// The program as a whole, and what each function gets round its body.

#include "engine/source/instrument/rewriter.h"
#include "engine/source/instrument/unsetmask.h"

#include <QRegularExpression>
#include <bit>

namespace clwb {

namespace {

int shiftOf(qint64 granule)
{
    return std::countr_zero(static_cast<quint64>(granule));
}

qint64 granulesOf(const MemoryObject &object)
{
    return (object.declaration->type->size() + object.smallestPart - 1) / object.smallestPart;
}

KernelNeeds needsOf(const Node &kernel, Rewriting &program)
{
    using enum Builtin::Role;
    static const QRegularExpression hasOrder("_load|_exchange|_flag_|_fetch_");
    KernelNeeds needs;
    bool hasFences = false;
    bool hasAtomics = false;
    for (const Node *function : SyntaxTree::reachedFrom(kernel)) {
        needs.votes = needs.votes || !program.lockstep.isStraight(*function);
        function->visit([&](const Node &node) {
            if (node.is(Node::Kind::Variable) && node.type->space == AddressSpace::Local) {
                const int object = program.use.objectOf(node);
                program.shadowStarts[object] = needs.localGranules;
                needs.localGranules += granulesOf(program.use.objects()[object]);
                needs.localBytes += node.type->size();
            }
            if (!node.isBuiltinCall())
                return;
            const bool isAtomic = node.name.startsWith("atom") && !hasRole(node, Fence);
            const bool isOrdered = isAtomic && node.name.contains(hasOrder) &&
                                   !node.has([](const Node &part) { return part.name == "memory_order_relaxed"; });
            needs.copies = needs.copies || hasRole(node, Copy) || hasRole(node, Wait);
            needs.hasSubGroupBarriers = needs.hasSubGroupBarriers || hasRole(node, SubGroupBarrier);
            hasFences = hasFences || isOrdered || hasRole(node, Fence);
            // One whose result is dropped cannot make anything wait.
            hasAtomics =
                hasAtomics ||
                (isAtomic && (node.parent->kind >= Node::Kind::Literal || node.parent->is(Node::Kind::Variable) ||
                              node.parent->is(Node::Kind::Return) || node.parent->condition() == &node));
        });
    }
    needs.mayHaveLocks = hasFences && hasAtomics;
    return needs;
}

} // namespace

Instrumented instrument(const SyntaxTree &tree, const MemoryUse &use, Purpose purpose,
                        const QHash<int, qint64> &granules)
{
    Rewriting program{tree, use, purpose, granules};
    Instrumented &result = program.result;
    for (int index = 0; index < use.objects().size(); ++index) {
        const MemoryObject &object = use.objects()[index];
        if (object.escapes)
            program.knownSlots[index] = result.knownObjects++;
        if (!object.isArgument && object.space() == AddressSpace::Global && object.changes()) {
            program.shadowStarts[index] = result.programGranules;
            result.programGranules += granulesOf(object);
        }
    }
    QSet<const Node *> called;
    for (const Node *function : use.functions()) {
        function->visit(
            [&](const Node &node) { called.insert(node.is(Node::Kind::Call) ? node.declaration : nullptr); });
        if (function->isKernel)
            result.kernels[function->name] = needsOf(*function, program);
        result.masks = result.masks || !program.lockstep.isStraight(*function);
    }

    Edits edits(tree.program().text);
    for (const Node *function : tree.declarations()) {
        if (!function->is(Node::Kind::Function) || !function->declaration)
            continue;
        if (!use.functions().contains(function->declaration)) {
            if (function->body())
                edits.replace(*function->body(), "{}");
            continue;
        }
        QStringList forms;
        if (called.contains(function->declaration))
            forms.append(Rewriter(program, *function, false).rewritten());
        if (function->declaration->isKernel && use.isLaunched(*function->declaration))
            forms.append(Rewriter(program, *function, true).rewritten());
        edits.replace(*function, forms.join(function->body() ? u"\n"_s : u";\n"_s));
    }
    result.text = QString::fromUtf8(edits.text(0, tree.program().text.size()).toLatin1());
    return result;
}

Rewriter::Rewriter(Rewriting &program, const Node &function, bool asKernel)
    : m_program(program), m_use(program.use), m_function(function), m_isKernel(asKernel),
      m_masks(!program.lockstep.isStraight(function)), m_edits(program.tree.program().text)
{}

QString Rewriter::rewritten()
{
    const QList<const Node *> parameters = m_function.parameters();
    const qsizetype open = m_edits.find("(", m_function.nameAt);
    const qsizetype close = m_edits.find(")", open + 1);
    m_edits.replace(open, close + 1,
                    (parameters.isEmpty() ? u"("_s : m_edits.text(open, close) + ", ") + addedParameters() + u')');
    const bool isCalledKernel = m_function.declaration->isKernel && !m_isKernel;
    if (isCalledKernel)
        m_edits.replace(m_function.begin, open, "void clwb_called_" + m_function.name);
    const Node *body = m_function.body();
    if (!body || body->children.isEmpty())
        return textOf(m_function);

    const QString start = prologue();
    for (const Node *child : body->children)
        statement(*child);
    QString end = m_masks ? wakeAt(m_function) : QString();
    if (m_isKernel) {
        end += QString("clwb_done: clwb_end(clwb, %1);").arg(newSite(m_function));
    } else if (m_masks && !m_function.type->is(Type::Kind::Void)) {
        QStringList arguments;
        for (const Node *parameter : parameters)
            arguments.append(parameter->name);
        arguments << "clwb" << "clwb_path";
        for (const Node *parameter : parameters)
            arguments << "0" << QStringList(parameter->type->refersToObject() ? 1 : 0, orNothing({}));
        declare(QString("__typeof__(%1(%2))").arg(m_function.name, arguments.join(", ")), "clwb_result",
                zeroOf(*m_function.type));
        end += "return clwb_result;";
    }
    // The user's statements stay in the outermost block, as a __local variable must, and behind its #pragma.
    const qsizetype first = body->children[0]->begin;
    m_edits.replace(first, body->end, m_declarations + start + m_edits.text(first, body->end - 1) + end + "\n}");
    return textOf(m_function);
}

QString Rewriter::addedParameters() const
{
    QStringList added = {m_isKernel ? u"CLWB_KERNEL_PARAMETERS"_s : u"clwb_context *clwb, CLWB_PATH clwb_path"_s};
    const QList<const Node *> parameters = m_function.declaration->parameters();
    for (qsizetype index = 0; index < parameters.size(); ++index) {
        if (!m_isKernel)
            added.append(QString("ulong clwb_unset%1").arg(index));
        if (parameters[index]->type->refersToObject())
            added.append((m_isKernel ? u"ulong2 clwb_argument%1"_s : u"clwb_object clwb_object%1"_s).arg(index));
        if (m_isKernel && m_program.granules.contains(m_use.argumentOf(*parameters[index])))
            added.append(QString("__global uint *clwb_shadow%1").arg(index));
    }
    return added.join(", ") + (m_isKernel ? u", uint4 clwb_first_group"_s : u""_s);
}

QString Rewriter::prologue()
{
    QString text;
    if (m_isKernel) {
        const KernelNeeds &needs = m_program.result.kernels[m_function.name];
        const bool hasLocal =
            needs.localGranules > 0 || std::ranges::any_of(m_function.parameters(), [](const Node *p) {
                return p->type->element && p->type->element->space == AddressSpace::Local;
            });
        text = QString("CLWB_BEGIN(%1);\n")
                   .arg(needs.votes || needs.copies || (hasLocal && checks()) ? u"true"_s : u"false"_s);
        for (const Node *variable : m_program.tree.declarations()) {
            if (variable->begin < m_function.begin && m_program.knownSlots.contains(m_use.objectOf(*variable)) &&
                variable->type->size() > 0)
                text += makeKnown(m_use.objectOf(*variable), variableObject(*variable));
        }
    }
    const QList<const Node *> parameters = m_function.parameters();
    for (qsizetype index = 0; index < parameters.size(); ++index) {
        const Node &parameter = *parameters[index];
        if (parameter.type->is(Type::Kind::Other))
            refuse(NotInstrumented{m_program.tree.textOf(parameter)}.asConstruct(), parameter);
        if (!m_isKernel) {
            m_unsets[&parameter] = QString("clwb_unset%1").arg(index);
            m_objects[&parameter] = QString("clwb_object%1").arg(index);
        } else if (parameter.type->refersToObject() && !parameter.name.isEmpty()) {
            text += QString("%1 = %2;\n").arg(objectOf(parameter), argumentObject(parameter));
            text += makeKnown(m_use.argumentOf(parameter), objectOf(parameter));
        }
        if (m_use.isInMemory(parameter) && !parameter.name.isEmpty()) {
            text += beginLife(parameter, m_unsets.value(&parameter));
            text += makeKnown(m_use.objectOf(parameter), variableObject(parameter));
        }
        text += show(parameter);
    }
    return text + stepAt(m_function);
}

QString Rewriter::argumentObject(const Node &parameter) const
{
    const int index = m_use.argumentOf(parameter);
    const MemoryObject &object = m_use.objects()[index];
    const qsizetype position = m_function.children.indexOf(&parameter);
    const bool isPointer = parameter.type->is(Type::Kind::Pointer);
    const bool hasShadow = m_program.granules.contains(index);
    return QString("clwb_argument(%1, %2, %3, clwb_argument%4, %5, %6)")
        .arg(index + Instrumented::firstObject)
        .arg(isPointer ? "CLWB_" + spaceName(object.space()).toUpper() : u"CLWB_IMAGE"_s,
             isPointer ? addressText(parameter.name, object.space()) : u"0"_s, QString::number(position),
             hasShadow ? QString("clwb_shadow%1").arg(position) : u"0"_s)
        .arg(shiftOf(m_program.granules.value(index, object.smallestPart)));
}

QString Rewriter::variableObject(const Node &variable) const
{
    const int index = m_use.objectOf(variable);
    const MemoryObject &object = m_use.objects()[index];
    const bool isPrivate = object.space() == AddressSpace::Private;
    return QString("clwb_variable(clwb, %1, CLWB_%2, %3, CLWB_SIZE(%4, %5), %6, %7, %8)")
        .arg(index + Instrumented::firstObject)
        .arg(spaceName(object.space()).toUpper(), addressText(u'&' + variable.name, object.space()), variable.name)
        .arg(variable.type->size())
        .arg(isPrivate && checks() ? QString("clwb_flags%1").arg(index) : u"0"_s)
        .arg(m_program.shadowStarts.value(index, -1))
        .arg(shiftOf(object.smallestPart));
}

/// For a variable in private memory. `unsetParts` is a mask, or "ALL".
QString Rewriter::beginLife(const Node &variable, const QString &unsetParts)
{
    if (!checks() || variable.type->space != AddressSpace::Private)
        return {};
    const int index = m_use.objectOf(variable);
    const MemoryObject &object = m_use.objects()[index];
    const QString flags = QString("clwb_flags%1").arg(index);
    if (!m_declarations.contains(flags + u'['))
        m_declarations += QString("uchar %1[%2];\n").arg(flags).arg(std::max<qint64>(granulesOf(object), 1));
    return QString("clwb_begin_life(%1, %2, %3, %4);")
        .arg(flags)
        .arg(granulesOf(object))
        .arg(variable.type->smallestPart() / object.smallestPart)
        .arg(unsetParts == "ALL" ? u"~0ul"_s : orZero(unsetParts));
}

QString Rewriter::makeKnown(int object, const QString &description) const
{
    if (!m_program.knownSlots.contains(object))
        return {};
    return QString("clwb_know(clwb, %1, %2);\n").arg(m_program.knownSlots[object]).arg(description);
}

/// Empty for a variable that needs none, as it is set from the start and never given anything else.
QString Rewriter::unsetOf(const Node &variable)
{
    if (!checks() || variable.type->is(Type::Kind::Image) || variable.type->is(Type::Kind::Sampler))
        return {};
    if (!m_unsets.contains(&variable) && !m_use.assignedTo(variable).isEmpty())
        m_unsets[&variable] = newUnset(*variable.type);
    return m_unsets.value(&variable);
}

QString Rewriter::objectOf(const Node &variable)
{
    if (!variable.type->refersToObject())
        return {};
    if (variable.type->is(Type::Kind::Sampler) && variable.is(Node::Kind::Variable))
        return QString("clwb_sampler(%1)").arg(int{m_program.tree.textOf(variable).contains("CLK_ADDRESS_NONE")});
    if (!m_objects.contains(&variable))
        m_objects[&variable] = newObject();
    return m_objects[&variable];
}

QString Rewriter::declare(const QString &type, const QString &name, const QString &first)
{
    m_declarations += QString("%1 %2 = %3;\n").arg(type, name, first);
    return name;
}

QString Rewriter::newUnset(const Type &type)
{
    return declare(type.isAggregate() ? u"ulong"_s : u"uint"_s, newName(), "0");
}

QString Rewriter::newObject()
{
    return declare("clwb_object", newName(), orNothing({}));
}

QString Rewriter::newName()
{
    return QString("clwb_%1").arg(++m_program.names);
}

QString Rewriter::newSite(const Node &node, const QString &array, qint64 length)
{
    m_program.result.sites.append({&node, array, length});
    return QString::number(m_program.result.sites.size() - 1);
}

/// Tells apart the times that a work-item comes to a statement: by the calls and the rounds of loops that led there.
QString Rewriter::pathThrough(const QString &round)
{
    if (!records())
        return m_path;
    m_program.result.places.append(m_program.result.sites.size());
    return QString("clwb_deeper(%1, %2, %3)").arg(m_path, QString::number(m_program.result.places.size()), round);
}

void Rewriter::refuse(const Finding &reason, const Node &node) const
{
    const SourceLine where = m_program.tree.lineOf(node.begin);
    throw Failure(Status::RunFailed, located(reason, where.file, where.line));
}

} // namespace clwb
