// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/instrument/unsetmask.h"

namespace clwb::unset {

using namespace Qt::StringLiterals;

namespace {

constexpr qint64 maskBits = 64;

quint64 partsAt(const Type &type, qint64 offset, qint64 part, bool onlyNeeded)
{
    quint64 mask = 0;
    if (type.is(Type::Kind::Array)) {
        for (qint64 index = 0; index < type.length; ++index)
            mask |= partsAt(*type.element, offset + index * type.element->size(), part, onlyNeeded);
    } else if (type.is(Type::Kind::Record)) {
        for (const Field &field : type.record->fields) {
            const quint64 own = partsAt(*field.type, offset + field.offset, part, onlyNeeded);
            mask = onlyNeeded && type.record->isUnion && mask != 0 ? mask & own : mask | own;
        }
    } else {
        for (qint64 at = 0; at < type.lanes * scalarSize(type.scalar); at += part)
            mask |= quint64{1} << ((offset + at) / part % maskBits);
    }
    return mask;
}

} // namespace

bool fits(const Type &type)
{
    return type.size() <= maskBits * type.smallestPart();
}

quint64 partsOf(const Type &type)
{
    return fits(type) ? partsAt(type, 0, type.smallestPart(), false) : ~quint64{0};
}

quint64 neededPartsOf(const Type &type)
{
    return fits(type) ? partsAt(type, 0, type.smallestPart(), true) : 0;
}

QString literal(quint64 mask)
{
    return QString::number(mask) + (mask >> 32 == 0 ? u"u"_s : u"ul"_s);
}

QString either(const QString &one, const QString &other)
{
    return one.isEmpty() || one == other ? other : other.isEmpty() ? one : u'(' + one + " | " + other + u')';
}

QString converted(const QString &mask, const Type &from, const Type &to)
{
    if (mask.isEmpty() || to.is(Type::Kind::Void) || !fits(to))
        return {};
    if (from.lanes == to.lanes && from.record == to.record)
        return mask;
    return QString("(%1 ? %2 : 0)").arg(mask, literal(partsOf(to)));
}

QString gathered(const QString &mask, const QStringList &lanes)
{
    QString result = lanes.isEmpty() ? mask : QString();
    for (qsizetype index = 0; !mask.isEmpty() && index < lanes.size(); ++index)
        result = either(result, QString("((%1 >> %2 & 1) << %3)").arg(mask, lanes[index], QString::number(index)));
    return result;
}

QString scattered(const QString &mask, const QStringList &lanes)
{
    QString result = lanes.isEmpty() ? mask : QString();
    for (qsizetype index = 0; !mask.isEmpty() && index < lanes.size(); ++index)
        result = either(result, QString("((%1 >> %2 & 1) << %3)").arg(mask, QString::number(index), lanes[index]));
    return result;
}

QString extracted(const QString &mask, const Type &whole, qint64 offset, const Type &member)
{
    if (mask.isEmpty())
        return {};
    const qint64 part = whole.smallestPart();
    if (part == member.smallestPart())
        return QString("(%1 >> %2 & %3)").arg(mask, QString::number(offset / part), literal(partsOf(member)));
    return QString("(%1 & %2 ? %3 : 0)")
        .arg(mask, literal(partsAt(member, offset, part, true)), literal(partsOf(member)));
}

QString inserted(const QString &mask, const Type &whole, qint64 offset, const Type &member)
{
    if (mask.isEmpty() || !fits(whole))
        return {};
    const qint64 part = whole.smallestPart();
    if (part == member.smallestPart())
        return QString("((ulong)%1 << %2)").arg(mask, QString::number(offset / part));
    return QString("(%1 ? %2 : 0)").arg(mask, literal(partsAt(member, offset, part, false)));
}

QString trueLanes(const QString &condition, int lanes)
{
    QString result;
    for (int lane = 0; lane < lanes; ++lane) {
        // The top bit decides, in an unsigned vector too.
        result = either(result, QString("((uint)(%1.s%2 >> (8 * sizeof(%1.s0) - 1) & 1) << %3)")
                                    .arg(condition, QString::number(lane, 16), QString::number(lane)));
    }
    return result;
}

} // namespace clwb::unset
