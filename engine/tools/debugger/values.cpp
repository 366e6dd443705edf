// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/values.h"

#include <QJsonArray>
#include <QJsonObject>

namespace clwb::debug {

void Contents::store(qint64 offset, quint64 value, qint64 bytes)
{
    constexpr qint64 mostBytes = 16 << 20;
    if (offset < 0 || offset > mostBytes || bytes > qint64{sizeof value})
        return;
    m_known.append(std::max<qint64>(offset + bytes - m_known.size(), 0), '\0');
    m_bytes.resize(m_known.size());
    std::memcpy(m_bytes.data() + offset, &value, bytes);
    std::fill_n(m_known.data() + offset, bytes, '\1');
}

Shown Contents::showNumber(const QString &name, Scalar scalar, qint64 offset) const
{
    if (m_known.mid(offset, scalarSize(scalar)).count('\1') != scalarSize(scalar))
        return {name, "?"};
    const QString text = scalarText(scalar, m_bytes.constData() + offset);
    const Number number = readScalar(scalar, m_bytes.constData() + offset);
    // JSON has no NaN or infinity, and a float is given by its shortest digits.
    return {name, text,
            std::holds_alternative<qint64>(number) ? QJsonValue(std::get<qint64>(number))
            : std::isfinite(toDouble(number))      ? QJsonValue(text.toDouble())
                                                   : QJsonValue(text)};
}

Shown Contents::show(const QString &name, const Type &type, qint64 offset) const
{
    constexpr qint64 mostArrayBytes = 16 << 10;
    constexpr qsizetype mostInText = 16;
    if (!type.isAggregate() && !type.isVector())
        return showNumber(name, type.scalar, offset);

    Shown whole{name};
    for (int lane = 0; type.isVector() && lane < type.lanes; ++lane) {
        const QString part = type.lanes <= 4 ? QString("xyzw").mid(lane, 1) : u's' + QString::number(lane, 16);
        whole.parts.append(showNumber(part, type.scalar, offset + qint64{lane} * scalarSize(type.scalar)));
    }
    for (qint64 index = 0;
         type.is(Type::Kind::Array) && index < type.length && index * type.element->size() < mostArrayBytes; ++index)
        whole.parts.append(show(QString("[%1]").arg(index), *type.element, offset + index * type.element->size()));
    for (const Field &field : type.is(Type::Kind::Record) ? type.record->fields : QList<Field>())
        whole.parts.append(show(field.name, *field.type, offset + field.offset));

    QStringList texts;
    QJsonArray list;
    QJsonObject fields;
    for (const Shown &part : std::as_const(whole.parts)) {
        if (texts.size() <= mostInText)
            texts.append(texts.size() == mostInText    ? QString("…")
                         : type.is(Type::Kind::Record) ? part.name + " = " + part.text
                                                       : part.text);
        if (type.is(Type::Kind::Record))
            fields[part.name] = part.json;
        else
            list.append(part.json);
    }
    whole.text = (type.isVector() ? QString("(%1)") : QString("{%1}")).arg(texts.join(", "));
    whole.json = type.is(Type::Kind::Record) ? QJsonValue(fields) : QJsonValue(list);
    return whole;
}

} // namespace clwb::debug
