// SPDX-License-Identifier: GPL-3.0-or-later
// Reading, assigning, and taking addresses. An access that would go astray is reported and left out: a read gives 0.

#include "engine/source/instrument/rewriter.h"
#include "engine/source/instrument/unsetmask.h"

namespace clwb {

namespace {

/// For "xz", "s01", "hi" and the like.
QList<int> lanesNamed(const QString &swizzle, int all)
{
    QList<int> lanes;
    const int half = (all + 1) / 2;
    if (const qsizetype kind = QStringList{"lo", "hi", "even", "odd"}.indexOf(swizzle); kind >= 0) {
        for (int lane = 0; lane < half; ++lane)
            lanes.append(static_cast<int>(kind < 2 ? kind * half + lane : 2 * lane + kind - 2));
    } else if (swizzle.startsWith(u's', Qt::CaseInsensitive)) {
        for (const QChar digit : swizzle.sliced(1))
            lanes.append(QString(digit).toInt(nullptr, 16));
    } else {
        for (const QChar letter : swizzle)
            lanes.append(static_cast<int>(QString("xyzwrgba").indexOf(letter) % 4));
    }
    return lanes;
}

bool isPure(const Node &call)
{
    return hasRole(call, Builtin::Role::Arithmetic) || hasRole(call, Builtin::Role::WorkItem) ||
           call.name.startsWith("vload");
}

bool isDecay(const Node &node)
{
    return node.is(Node::Kind::Cast, "ArrayToPointerDecay");
}

} // namespace

Rewriter::Place Rewriter::place(const Node &node)
{
    using enum Node::Kind;
    const Node &bare = node.bare();
    if (bare.is(Name) && bare.declaration) {
        const Node &variable = *bare.declaration;
        if (!m_use.isInMemory(variable))
            return {.text = textOf(bare), .type = bare.type, .variable = &variable};
        return {.text = textOf(bare),
                .type = bare.type,
                .object = variableObject(variable),
                .targets = m_use.holdersOf(bare)};
    }
    if (bare.is(Unary, "*"))
        return pointedTo(bare[0], nullptr);
    if (bare.is(Subscript))
        return element(bare);
    if (!bare.is(Member) && !bare.is(Swizzle)) {
        Place temporary{.type = bare.type, .temporary = value(node)};
        temporary.text = bind(node, temporary.setup);
        return temporary;
    }

    Place whole = bare[0].type->is(Type::Kind::Pointer) ? pointedTo(bare[0], nullptr) : place(bare[0]);
    if (bare.is(Member)) {
        if (whole.temporary)
            whole.temporary = {unset::extracted(whole.temporary->unset, *whole.type, *bare.value, *bare.type)};
        whole.text += bare.name.isEmpty() ? QString() : u'.' + QString::fromLatin1(bare.name.toUtf8());
        whole.type = bare.type;
        return whole;
    }
    QStringList lanes;
    for (const int lane :
         lanesNamed(bare.name, whole.lanes.isEmpty() ? whole.type->lanes : static_cast<int>(whole.lanes.size())))
        lanes.append(whole.lanes.value(lane, QString::number(lane)));
    whole.lanes = lanes;
    whole.swizzle += u'.' + bare.name;
    return whole;
}

Rewriter::Place Rewriter::pointedTo(const Node &pointer, const Node *index)
{
    Place target{.type = pointer.parent->is(Node::Kind::Member) || pointer.parent->is(Node::Kind::Swizzle)
                             ? pointer.type->element
                             : pointer.parent->type,
                 .object = orNothing(decisive(pointer, "INDEXES").object),
                 .pointer = newName(),
                 .targets = m_use.targetsOf(pointer)};
    if (index)
        decisive(*index, "INDEXES");
    target.setup = QString("__auto_type %1 = (%2)%3;")
                       .arg(target.pointer, textOf(pointer), index ? " + (" + textOf(*index) + u')' : QString());
    target.text = "(*" + target.pointer + u')';
    target.alignment = pointer.type->element->alignment();
    return target;
}

Rewriter::Place Rewriter::element(const Node &subscript)
{
    const bool isReversed = subscript[1].type->is(Type::Kind::Pointer);
    const Node &base = subscript[isReversed ? 1 : 0];
    const Node &index = subscript[isReversed ? 0 : 1];
    if (base.type->is(Type::Kind::Pointer) && !isDecay(base))
        return pointedTo(base, &index);

    const Node &array = isDecay(base) ? base[0] : base;
    Place whole = place(array);
    if (whole.temporary && isDecay(base))
        refuse(NotInstrumented{m_program.tree.textOf(array).left(60)}.asConstruct(), array);
    decisive(index, "INDEXES");
    // A lane's number is needed again for the mask of the value.
    const QString position = isDecay(base) ? newName() : declare("long", newName(), "0");
    whole.setup += (isDecay(base) ? u"long %1 = (%2);"_s : u"%1 = (%2);"_s).arg(position, textOf(index));
    const qint64 length = isDecay(base) ? array.type->length : array.type->lanes;
    const QString check = QString("clwb_index_fits(clwb, %1, %2, %3)")
                              .arg(newSite(subscript, m_program.tree.textOf(array).simplified().left(60), length),
                                   position, QString::number(length));
    if (!isDecay(base)) {
        whole.setup += QString("%1 = %2 ? %1 : 0;").arg(position, check);
        whole.lanes = QStringList{
            whole.lanes.isEmpty() ? position : QString("((int[]){%1})[%2]").arg(whole.lanes.join(", "), position)};
        whole.swizzle += u'[' + position + u']';
        return whole;
    }
    // A variable's own bounds say the same, and a last member of one element stands for any number.
    if (!array.bare().is(Node::Kind::Name) && (length > 1 || !array.bare().is(Node::Kind::Member)))
        whole.valid.append(check);
    whole.text += u'[' + position + u']';
    whole.type = subscript.type;
    return whole;
}

/// For &x, and for an array that stands for its first element.
Rewriter::Value Rewriter::addressOf(const Node &node)
{
    if (node[0].bare().is(Node::Kind::Literal)) {
        const QString object = newObject();
        m_edits.replace(node, QString("({ __auto_type %1 = &(%2)[0]; %3 = clwb_string((size_t)%1, sizeof(%2)); %1; })")
                                  .arg(newName(), textOf(node), object));
        return {.object = object};
    }
    const Place target = place(node[0]);
    if (target.temporary)
        refuse(NotInstrumented{m_program.tree.textOf(node).left(60)}.asConstruct(), node);
    if (target.setup.isEmpty())
        return {.object = target.object};
    m_edits.replace(node, QString("({ %1 &%2%3; })").arg(target.setup, target.text, isDecay(node) ? u"[0]"_s : u""_s));
    return {.object = target.object};
}

Rewriter::Value Rewriter::read(const Node &node)
{
    const Place source = place(node);
    const QString whole = source.text + source.swizzle;
    Value result;
    if (source.variable || source.temporary) {
        result = source.variable ? Value{unsetOf(*source.variable), objectOf(*source.variable)} : *source.temporary;
        if (!source.setup.isEmpty())
            m_edits.replace(node, QString("({ %1 %2; })").arg(source.setup, whole));
    } else {
        const Touch touch = startsExchange(node) ? Touch::AtomicLoad : Touch::Read;
        const Reach checked = reach(node, source, touch);
        const bool mayBeUnset =
            checks() && checked.isWatched && checked.space != AddressSpace::Global && unset::fits(*source.type);
        result.unset = mayBeUnset ? newUnset(*source.type) : QString();
        // A swizzle that repeats a lane keeps its address space even as a value.
        const QString type = source.lanes.isEmpty() ? "CLWB_TYPE_OF(" + whole + u')'
                                                    : DataType::vector(node.type->scalar, node.type->lanes).name;
        const QString keep = mayBeUnset ? result.unset + " = " : QString();
        const bool cannotRace =
            checks() && checked.space == AddressSpace::Local && m_program.quietPhases.contains(node);
        m_edits.replace(node,
                        QString("({ %1 %8 %3 = %4; %5 0; if (%6) { %3 = %2; %5 %7; } %3; })")
                            .arg(source.setup + checked.setup, whole, newName(), zeroOf(*node.type), keep, checked.ok,
                                 note(checked, cannotRace ? u"CLWB_QUIET_READ"_s : touchName(touch)), type));
    }
    if (node.type->is(Type::Kind::Pointer) && !source.variable && result.object.isEmpty())
        result.object = finding(node).object;
    return {unset::gathered(result.unset, source.lanes), result.object};
}

/// For =, += and its kin, ++ and --.
Rewriter::Value Rewriter::assign(const Node &node)
{
    const Place target = place(node[0]);
    if (target.temporary)
        refuse(NotInstrumented{m_program.tree.textOf(node).left(60)}.asConstruct(), node);
    if (target.variable)
        return assignVariable(node, target);

    const Type &type = *node[0].type;
    const bool updates = node.name != "=";
    Value given = node.isIncrement() ? Value() : value(node[1]);
    given.unset = node.isIncrement() ? QString() : unset::converted(given.unset, *node[1].type, type);
    QString setup = target.setup;
    // An operand stays in place unless it could change the target, so that a * b still fuses with the addition.
    const bool hasEffects = !node.isIncrement() && node[1].has([](const Node &part) {
        return part.is(Node::Kind::Assignment) || (part.is(Node::Kind::Call) && !isPure(part));
    });
    const QString operand = node.isIncrement()      ? QString()
                            : updates && hasEffects ? bind(node[1], setup)
                                                    : u'(' + textOf(node[1]) + u')';

    const Reach checked = reach(node[0], target, Touch::Write);
    const QString whole = target.text + target.swizzle;
    const QString name = newName();
    QString result = name;
    if (updates) {
        const QString before = checks() ? newUnset(type) : QString();
        const QString keep = checks() ? before + " = " : QString();
        setup += checked.setup + QString("CLWB_TYPE_OF(%1) %2 = 0; %3 0; if (%4) { %2 = %1; %3 %5; }")
                                     .arg(whole, name, keep, checked.ok, note(checked, touchName(Touch::Read)));
        result = newName();
        const QString change = !node.isIncrement()          ? name + node.name + operand
                               : node.begin < node[0].begin ? node.name + name
                                                            : name + node.name;
        setup += QString("__auto_type %1 = (%2);").arg(result, change);
        given.unset = unset::either(given.unset, unset::gathered(before, target.lanes));
    } else {
        setup += QString("CLWB_TYPE_OF(%1) %2 = %3;").arg(whole, name, operand) + checked.setup;
    }
    QString stored = unset::scattered(given.unset, target.lanes);
    if (!stored.isEmpty() && type.is(Type::Kind::Record) && checked.space == AddressSpace::Global)
        stored = QString("(%1 & %2)").arg(stored, unset::literal(unset::neededPartsOf(type)));
    m_edits.replace(node, QString("({ %1 if (%2) { %3 = %4; %5; } %6; })")
                              .arg(setup, checked.ok, whole, name,
                                   note(checked, touchName(Touch::Write), stored, digestOf(name, type)), result));
    if (updates && type.is(Type::Kind::Pointer))
        given.object = finding(node).object;
    count(node, type, updates ? 1 : 0);
    return given;
}

Rewriter::Value Rewriter::assignVariable(const Node &node, const Place &target)
{
    const Value own{unsetOf(*target.variable), objectOf(*target.variable)};
    const QString whole = target.text + target.swizzle;
    m_edits.replace(node[0], whole);
    QString keep;
    if (!node.isIncrement()) {
        const Value given = value(node[1]);
        const QString mask =
            unset::scattered(unset::converted(given.unset, *node[1].type, *node[0].type), target.lanes);
        if (node.name == "=" && !own.object.isEmpty())
            keep += own.object + " = " + orNothing(given.object) + u';';
        if (node.name == "=" && !own.unset.isEmpty()) {
            const QString others = target.lanes.isEmpty()
                                       ? QString()
                                       : QString("(%1 & ~%2)").arg(own.unset, unset::scattered("~0u", target.lanes));
            keep += own.unset + " = " + orZero(unset::either(others, mask)) + u';';
        } else if (!mask.isEmpty()) {
            keep += own.unset + " |= " + mask + u';';
        }
    }
    if (m_masks && m_guardEnd.isEmpty()) {
        // Work-items that are off come here too, since there is a barrier in this statement.
        m_edits.replace(
            node,
            QString("({ %1 __auto_type %2 = %3; __auto_type %4 = (%5); if (clwb->off) %3 = %2; else { %6 } %4; })")
                .arg(target.setup, newName(), target.text, newName(), textOf(node), keep));
    } else if (!keep.isEmpty() || !target.setup.isEmpty()) {
        m_edits.replace(
            node, QString("({ %1 __auto_type %2 = (%3); %4 %2; })").arg(target.setup, newName(), textOf(node), keep));
    }
    count(node, *node[0].type, node.name == "=" ? 0 : 1);
    return {unset::gathered(own.unset, target.lanes), own.object};
}

Rewriter::Reach Rewriter::reach(const Node &node, const Place &place, Touch touch)
{
    const Type &type = *place.type;
    // Lanes matter in global memory only if some are left out.
    const bool isWhole = node.type->space == AddressSpace::Global && place.lanes.isEmpty() && type.isVector();
    QStringList conditions = place.valid;
    const qint64 alignment = std::min(place.alignment, type.alignment());
    if (m_use.mayMisalign() && alignment > 1)
        conditions.append(QString("clwb_is_aligned(clwb, %1, (size_t)%2, %3)")
                              .arg(newSite(node), place.pointer, QString::number(alignment)));
    return reach(
        node,
        {.object = place.object,
         .address = u'&' + place.text,
         .space = node.type->space,
         .bytes = type.size(),
         .part = isWhole ? type.size() : type.smallestPart(),
         .parts = place.lanes.isEmpty() ? unset::literal(unset::partsOf(type)) : unset::scattered("~0u", place.lanes)},
        place.targets, touch, conditions);
}

Rewriter::Reach Rewriter::reach(const Node &node, Reach wanted, const QSet<int> &targets, Touch touch,
                                const QStringList &conditions)
{
    const QString object = newName();
    const QString address = addressText(wanted.address, wanted.space);
    wanted.site = newSite(node);
    wanted.offset = newName();
    wanted.ok = newName();
    wanted.setup = QString("clwb_object %1 = %2;").arg(object, wanted.object);
    if (targets.contains(MemoryUse::anywhere)) // It may have been outside its object when it was stored.
        wanted.setup += QString("if (!%1.id) %1 = clwb_find(clwb, CLWB_%2, %3);")
                            .arg(object, spaceName(wanted.space).toUpper(), address);
    if (records())
        wanted.setup += "clwb->path = " + m_path + u';';
    const QString inside =
        QString("clwb_is_inside(clwb, %1, %2, %3, %4, %5)")
            .arg(wanted.site, object, wanted.offset, QString::number(wanted.bytes), touchName(touch));
    wanted.setup +=
        QString("ulong %1 = %2 - %3.base; bool %4 = %5;")
            .arg(wanted.offset, address, object, wanted.ok, (conditions + QStringList{inside}).join(" && "));
    wanted.object = object;
    wanted.isWatched = std::ranges::any_of(m_use.resolved(targets), [&](int index) {
        const MemoryObject &target = m_use.objects()[index];
        if (!checks())
            return debugs() || target.space() != AddressSpace::Private;
        return target.space() == AddressSpace::Global
                   ? m_program.granules.contains(index) || m_program.shadowStarts.contains(index)
                   : target.space() != AddressSpace::Constant;
    });
    return wanted;
}

QString Rewriter::note(const Reach &reach, const QString &touch, const QString &unsetParts, const QString &digest) const
{
    if (!reach.isWatched)
        return "0";
    const QString space = reach.space == AddressSpace::Generic ? QString() : "__" + spaceName(reach.space);
    if (debugs() && !reach.address.isEmpty()) {
        return QString("CLWB_TRACE(%1, %2, %3, %4, %5, %6, %7)")
            .arg(space, reach.address, reach.site, reach.object, reach.offset, touch, QString::number(reach.bytes));
    }
    QString value = orZero(digest);
    if (records() && !reach.address.isEmpty()) {
        value = QString("CLWB_PEEK(%1, %2, %3)").arg(space, reach.address, QString::number(reach.bytes));
    }
    return QString("clwb_note_%1(clwb, %2, %3, %4, %5, %6, %7, %8, %9)")
        .arg(checks() ? spaceName(reach.space) : u"any"_s, reach.site, reach.object, reach.offset, touch,
             QString("%1, %2").arg(reach.bytes).arg(reach.part), reach.parts, orZero(unsetParts), value);
}

QString Rewriter::addressText(const QString &pointer, AddressSpace space)
{
    return (space == AddressSpace::Constant ? u"(ulong)(size_t)(%1)"_s : u"CLWB_ADDRESS(%1)"_s).arg(pointer);
}

QString Rewriter::touchName(Touch touch)
{
    return QStringList{"CLWB_READ", "CLWB_WRITE", "CLWB_ATOMIC", "CLWB_ATOMIC_LOAD"}.at(static_cast<int>(touch));
}

QString Rewriter::spaceName(AddressSpace space)
{
    return QStringList{"private", "global", "constant", "local", "generic"}.at(static_cast<int>(space));
}

QString Rewriter::digestOf(const QString &name, const Type &type)
{
    return QString("CLWB_DIGEST(%1, %2, %3)")
        .arg(name, QString::number(type.smallestPart()), unset::literal(unset::partsOf(type)));
}

/// Whether it is the plain read that gives a compare-and-exchange its expected value. If that is stale the exchange
/// fails, so it is no race.
bool Rewriter::startsExchange(const Node &read) const
{
    const QSet<int> targets = m_use.holdersOf(read);
    if (std::ranges::none_of(m_use.resolved(targets), [&](int object) { return m_use.objects()[object].hasAtomics; }))
        return false;
    return m_function.has([&](const Node &call) {
        if (!hasRole(call, Builtin::Role::Exchange) || !m_use.targetsOf(call[0]).intersects(targets))
            return false;
        QList<const Node *> sources = {&call[1]};
        for (qsizetype index = 0; index < sources.size(); ++index) {
            if (read.isInside(*sources[index]))
                return true;
            sources[index]->visit([&](const Node &name) {
                const Node *variable = name.is(Node::Kind::Name) ? name.variable() : nullptr;
                if (!variable || variable->type->refersToObject())
                    return;
                for (const Node *source : m_use.assignedTo(*variable) + variable->children) {
                    if (!sources.contains(source))
                        sources.append(source);
                }
            });
        }
        return false;
    });
}

} // namespace clwb
