// SPDX-License-Identifier: GPL-3.0-or-later
// Calls of built-in functions.

#include "engine/source/instrument/rewriter.h"
#include "engine/source/instrument/unsetmask.h"

#include <QRegularExpression>

namespace clwb {

namespace {

/// For each lane. sqrt() or sin() is one, and a multiply-add two.
int operationsOf(const QString &function)
{
    static const QRegularExpression none("^(convert_|shuffle|select|is|any|all|__builtin)");
    static const QMap<QString, int> several = {{"fma", 2},    {"mad", 2},      {"mad24", 2}, {"dot", 2},
                                               {"length", 2}, {"distance", 3}, {"mix", 3},   {"normalize", 3}};
    return function.contains(none) ? 0 : several.value(function, 1);
}

} // namespace

Rewriter::Value Rewriter::builtinCall(const Node &call)
{
    using enum Builtin::Role;
    const Builtin builtin = Builtin::of(call);
    switch (builtin.role) {
    case Unknown:
        refuse(NotInstrumented{call.name}.asCall(), call);
    case Memory:
    case Exchange:
        return memoryCall(call, builtin);
    case ImageRead:
    case ImageWrite:
        return imageCall(call, builtin.is(ImageWrite));
    case Copy:
        return groupCopy(call);
    case Wait:
        return groupWait(call);
    case Barrier:
        value(call[0]);
        m_edits.replace(call, QString("({ %1 })").arg(arrival(call, textOf(call[0]))));
        return {};
    case SubGroupBarrier:
        value(call[0]);
        m_edits.replace(call, QString("clwb_sub_group_barrier(clwb, %1)").arg(textOf(call[0])));
        return {};
    case Print:
        for (const Node *argument : call.children) {
            if (!argument->isConstant)
                decisive(*argument, "IS_STORED");
        }
        return {};
    case Collective: {
        const Value result = arithmetic(call);
        if (m_masks)
            m_edits.replace(call, QString("({ %1 %2; })").arg(arrival(call, "0"), textOf(call)));
        return result;
    }
    default:
        return arithmetic(call);
    }
}

Rewriter::Value Rewriter::arithmetic(const Node &call)
{
    QList<Value> values;
    for (const Node *argument : call.children)
        values.append(value(*argument));
    if (call.type->refersToObject())
        return values.value(0);

    static const QRegularExpression fromOthers("broadcast|group_shuffle");
    static const QRegularExpression mixesLanes("^(shuffle|cross|(fast_)?normalize)");
    Value result;
    if (call.name == "select" && values.size() == 3 && !(values[0].unset + values[1].unset).isEmpty()) {
        const QString taken = declare("uint", newName(), "0");
        const QString name = newName();
        m_edits.replace(call[2],
                        QString("({ __auto_type %1 = (%2); %3 = %4; %1; })")
                            .arg(name, textOf(call[2]), taken,
                                 call.type->isVector() ? unset::trueLanes(name, call.type->lanes) : "!!" + name));
        result.unset = unset::either(
            values[2].unset,
            QString("((%1 & %2) | (~%1 & %3))").arg(taken, orZero(values[1].unset), orZero(values[0].unset)));
    } else if (!call.name.contains(fromOthers)) {
        for (qsizetype index = 0; index < values.size(); ++index) {
            const QString mask = values[index].unset;
            const Type any{.kind = Type::Kind::Number, .lanes = 0};
            result.unset = unset::either(
                result.unset,
                unset::converted(mask, call.name.contains(mixesLanes) ? any : *call[index].type, *call.type));
        }
    }
    if (hasRole(call, Builtin::Role::Arithmetic) && !call.children.isEmpty())
        count(call, *call[0].type, operationsOf(call.name));
    return result;
}

Rewriter::Value Rewriter::memoryCall(const Node &call, const Builtin &builtin)
{
    QList<Value> values;
    QStringList names;
    QString setup = bindArguments(call, values, names);
    const QString invocation = call.name + u'(' + names.join(", ") + u')';
    const bool returns = !call.type->is(Type::Kind::Void);
    const QString result = newName();
    const QString found = checks() && returns ? newUnset(*call.type) : QString();
    QStringList conditions;
    QString notes;
    QString stored;
    for (const Builtin::Operand &operand : builtin.operands) {
        const Type &element = *call[operand.pointer].type->element;
        if (element.is(Type::Kind::Other))
            refuse(NotInstrumented{call.name}.asCall(), call);
        QString address = names[operand.pointer];
        QString doubt = values[operand.pointer].unset;
        if (operand.offset >= 0) {
            address =
                QString("(%1 + (size_t)%2 * %3)").arg(address, names[operand.offset], QString::number(operand.stride));
            doubt = unset::either(doubt, values[operand.offset].unset);
        }
        if (!doubt.isEmpty())
            setup += QString("clwb_use(clwb, %1, CLWB_INDEXES, %2);").arg(newSite(call), doubt);
        QStringList aligned;
        if (m_use.mayMisalign() || operand.aligned > 1)
            aligned.append(QString("clwb_is_aligned(clwb, %1, (size_t)%2, %3)")
                               .arg(newSite(call), address, QString::number(operand.aligned * element.alignment())));
        const int parts = operand.elements * element.lanes;
        const Reach checked = reach(call,
                                    {.object = orNothing(values[operand.pointer].object),
                                     .address = address,
                                     .space = element.space,
                                     .bytes = operand.elements * element.size(),
                                     .part = element.smallestPart(),
                                     .parts = unset::literal((quint64{1} << parts) - 1)},
                                    m_use.targetsOf(call[operand.pointer]), operand.touch, aligned);
        setup += checked.setup;
        conditions.append(checked.ok);

        QString touch = touchName(operand.touch);
        if (builtin.is(Builtin::Role::Exchange) && operand.touch == Touch::Atomic) {
            // One that fails only reads.
            const QString succeeded = builtin.operands.size() == 1 ? result + " == " + names[1] : result;
            touch = QString("(%1 ? CLWB_ATOMIC : CLWB_ATOMIC_LOAD)").arg(succeeded);
        } else if (call.name.contains("xchg") || call.name.startsWith("atomic_exchange") ||
                   call.name.contains("atomic_store") || call.name.contains("flag_clear")) {
            touch += " | CLWB_REPLACES";
        }
        QString digest;
        if (operand.touch == Touch::Write) {
            digest = newName();
            setup += QString("__auto_type %1 = %2;").arg(digest, names[operand.stored]);
            digest = digestOf(digest, *call[operand.stored].type);
        }
        stored = operand.stored < 0 ? QString() : values[operand.stored].unset;
        const bool givesResult = !found.isEmpty() && operand.touch != Touch::Write;
        notes += (givesResult ? found + " |= " : QString()) + note(checked, touch, stored, digest) + u';';
    }
    if (!returns) {
        m_edits.replace(call,
                        QString("({ %1 if (%2) { %3; %4 } })").arg(setup, conditions.join(" && "), invocation, notes));
        return {};
    }
    // An exchange that is left out must seem to succeed, or its loop would never end.
    const QString instead = !builtin.is(Builtin::Role::Exchange) ? u"0"_s
                            : builtin.operands.size() == 1       ? names[1]
                                                                 : u"1"_s;
    m_edits.replace(call, QString("({ %1 __typeof__(%2) %3 = %4; %5 if (%6) { %3 = %2; %7 } %3; })")
                              .arg(setup, invocation, result, instead, found.isEmpty() ? QString() : found + " = 0;",
                                   conditions.join(" && "), notes));
    count(call, *call.type, call.name.startsWith("vload") ? 0 : 1);
    return {builtin.operands[0].touch == Touch::Write ? stored : found};
}

Rewriter::Value Rewriter::imageCall(const Node &call, bool writes)
{
    QList<Value> values;
    QStringList names;
    QString setup = bindArguments(call, values, names);
    const bool hasSampler = call[1].type->is(Type::Kind::Sampler);
    const int at = hasSampler ? 2 : 1;
    const Type &coordinate = *call[at].type;
    if (!values[at].unset.isEmpty()) // The fourth coordinate of a volume is ignored.
        setup += QString("clwb_use(clwb, %1, CLWB_INDEXES, %2 & 7);").arg(newSite(call), values[at].unset);

    const QString pixel = newName();
    const QString sides = newName();
    const int lanes = coordinate.lanes;
    setup += QString("int4 %1 = (int4)(convert_int%2_sat_rtn(%3)%4);")
                 .arg(pixel, lanes == 1 ? QString() : QString::number(lanes), names[at], u", 0"_s.repeated(4 - lanes));
    // An array's layers are its last side.
    const QString extent = !call[0].type->isLayered ? (lanes == 1   ? u"get_image_width(%1), 1, 1, 1"_s
                                                       : lanes == 2 ? u"get_image_dim(%1), 1, 1"_s
                                                                    : u"get_image_dim(%1)"_s)
                           : lanes == 2             ? u"get_image_width(%1), (int)get_image_array_size(%1), 1, 1"_s
                                                    : u"get_image_dim(%1), (int)get_image_array_size(%1), 1"_s;
    setup += QString("int4 %1 = (int4)(%2);").arg(sides, extent.arg(names[0]));
    if (records())
        setup += "clwb->path = " + m_path + u';';
    const Reach checked{.site = newSite(call),
                        .object = orNothing(values[0].object),
                        .offset = newName(),
                        .space = AddressSpace::Global,
                        .bytes = 1,
                        .parts = "1"};
    // Only a sampler without an addressing mode leaves a pixel outside undefined.
    const QString mayStray = hasSampler ? QString("!%1.size").arg(orNothing(values[1].object)) : u"false"_s;
    const QString touch = touchName(writes ? Touch::Write : Touch::Read);
    setup += QString("long %1 = clwb_pixel(clwb, %2, %3, %4, %5, %6, %7);")
                 .arg(checked.offset, checked.site, checked.object, pixel, sides, touch, mayStray);
    const QString invocation = call.name + u'(' + names.join(", ") + u')';
    if (writes) {
        const QString colour = newName();
        m_edits.replace(
            call, QString("({ %1 __auto_type %2 = %3; if (%4 >= 0) { %5; %6; } })")
                      .arg(setup, colour, names.last(), checked.offset, invocation,
                           note(checked, touch,
                                values.last().unset.isEmpty()
                                    ? QString()
                                    : QString("(%1 & clwb_channels(%2))").arg(values.last().unset, checked.object),
                                digestOf(colour, *call.children.last()->type))));
    } else {
        m_edits.replace(call, QString("({ %1 __typeof__(%2) %3 = 0; if (%4 >= 0) { %3 = %2; %5; } %3; })")
                                  .arg(setup, invocation, newName(), checked.offset, note(checked, touch)));
    }
    return {};
}

/// The work-items share out the elements, and each is checked. To the search for races the group is one work-item.
Rewriter::Value Rewriter::groupCopy(const Node &call)
{
    QList<Value> values;
    QStringList names;
    QString setup = bindArguments(call, values, names);
    const QString stride = names.size() == 5 ? names[3] : u"1"_s;
    const QString index = newName();
    const QString outerPath = std::exchange(m_path, pathThrough("0"));
    QList<Reach> sides;
    for (const int side : {1, 0}) {
        const Type &element = *call[side].type->element;
        const QString address =
            QString("(%1 + %2 * %3)").arg(names[side], index, element.space == AddressSpace::Local ? u"1"_s : stride);
        QStringList aligned;
        if (m_use.mayMisalign())
            aligned.append(QString("clwb_is_aligned(clwb, %1, (size_t)%2, %3)")
                               .arg(newSite(call), address, QString::number(element.alignment())));
        sides.append(reach(call,
                           {.object = orNothing(values[side].object),
                            .address = address,
                            .space = element.space,
                            .bytes = element.size(),
                            .part = element.smallestPart(),
                            .parts = unset::literal(unset::partsOf(element))},
                           m_use.targetsOf(call[side]), side == 0 ? Touch::Write : Touch::Read, aligned));
    }
    m_path = outerPath;
    const Reach &to = sides[1];
    const Reach &from = sides[0];
    const QString element = newName();
    const QString doubt = newName();
    const QString each =
        from.setup + to.setup +
        QString("CLWB_TYPE_OF(*%1) %2 = 0; ulong %3 = 0; if (%4) { %2 = *%1; %3 = %5; } if (%6) { *%7 = %2; %8; }")
            .arg(from.address, element, doubt, from.ok, note(from, touchName(Touch::Read)), to.ok, to.address,
                 note(to, touchName(Touch::Write), doubt, digestOf(element, *call[0].type->element)));
    const QString site = newSite(call);
    setup += arrival(call, "0");
    setup += QString("clwb_begin_copy(clwb, %1, (size_t)%2, (size_t)%3, %4, %5);")
                 .arg(site, names[0], names[1], names[2], stride);
    m_edits.replace(call, QString("({ %1 for (size_t %2 = clwb->number; %2 < %3 && !clwb->off && "
                                  "!clwb_is_astray(clwb); %2 += clwb->group_size) { %4 }"
                                  " clwb_end_copy(clwb, %5, %6); })")
                              .arg(setup, index, names[2], each, site, names.last()));
    return {};
}

Rewriter::Value Rewriter::groupWait(const Node &call)
{
    QList<Value> values;
    QStringList names;
    QString setup = bindArguments(call, values, names);
    const QString index = newName();
    const QString events = newName();
    const Reach event = reach(call,
                              {.object = orNothing(values[1].object),
                               .address = QString("(%1 + %2)").arg(names[1], index),
                               .space = call[1].type->element->space,
                               .bytes = call[1].type->element->size()},
                              m_use.targetsOf(call[1]), Touch::Read, {});
    setup += QString("uint %1 = 0; for (int %2 = 0; %2 < %3; ++%2) { %4 if (%5) %1 |= *%6; }")
                 .arg(events, index, names[0], event.setup, event.ok, event.address);
    m_edits.replace(call,
                    QString("({ %1 clwb_wait(clwb, %2, %3); %4 })")
                        .arg(setup + arrival(call, "0"), newSite(call), events, arrival(call, "CLWB_BOTH_FENCES")));
    return {};
}

QString Rewriter::bindArguments(const Node &call, QList<Value> &values, QStringList &names)
{
    QString setup;
    for (const Node *argument : call.children) {
        values.append(value(*argument));
        names.append(bind(*argument, setup));
    }
    return setup;
}

/// Statements with which the group meets at a barrier or the like.
QString Rewriter::arrival(const Node &call, const QString &fences)
{
    return (records() ? "clwb->path = " + m_path + u';' : QString()) +
           QString("clwb_barrier%1(clwb, %2, %3);").arg(m_masks ? u"_of_some"_s : u""_s, newSite(call), fences);
}

} // namespace clwb
