// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/launch/meanings.h"

#include "engine/experiment/arithmetic.h"
#include "engine/experiment/spec.h"
#include "engine/session/session.h"

namespace clwb {

Meanings::Meanings(const FormSubject &subject) : m_subject(subject)
{
    for (const ResultBuffer &buffer : subject.measured)
        m_shapes[buffer.name] = buffer.shape;
    // Twice, since a size may be that of a buffer which comes later.
    const QStringList names = subject.completed.buffers.keys();
    for (const QString &name : names + names) {
        attempt([&] {
            BufferShape shape{.count = 1};
            for (const QString &side : BufferSpec::parse(subject.completed.buffers[name]).sides) {
                shape.extent.append(evaluateInteger(side, std::bind_front(&Meanings::lookUp, this)));
                shape.count = checkedProduct(shape.count, shape.extent.last());
            }
            if (!shape.extent.isEmpty())
                m_shapes[name] = shape;
        });
    }
}

std::optional<Number> Meanings::lookUp(const QString &name) const
{
    const std::optional<Number> size = bufferSizeNamed(name, [this](const QString &buffer) {
        const auto shape = m_shapes.find(buffer);
        return shape == m_shapes.end() ? nullptr : &*shape;
    });
    return size ? size : m_subject.completed.scope()(name);
}

QStringList Meanings::valuesOf(const QStringList &expressions) const
{
    QStringList values;
    const Outcome outcome = attempt([&] {
        for (const QString &expression : expressions)
            values.append(numberText(evaluate(expression, std::bind_front(&Meanings::lookUp, this))));
    });
    return outcome.ok() ? values : QStringList();
}

QString Meanings::ofSizes(const QString &expressions) const
{
    const QStringList values = valuesOf(splitList(expressions));
    return values == splitList(expressions) ? QString() : values.join(" × ");
}

QString Meanings::ofArgument(const KernelArgument &argument) const
{
    const Step step = m_subject.completed.steps.value(m_subject.step);
    const QStringList values = valuesOf(splitList(step.arguments.value(argument.name)));
    const QString element = argument.isImage() || argument.type.components.isEmpty() ? argument.typeName
                            : argument.type.components.size() == 1 && argument.type.components[0].name.isEmpty()
                                ? scalarName(argument.type.components[0].scalar)
                                : argument.type.name;
    if (argument.kind == ArgumentKind::Local)
        return QString("local %1[%2]").arg(element, values.value(0));
    if (!argument.isMemory())
        return (element + u' ' + values.join(", ")).trimmed();
    const BufferShape shape = m_shapes.value(step.bufferOf(argument.name));
    QStringList sides;
    for (const qint64 side : shape.extent.isEmpty() && shape.count > 0 ? QList{shape.count} : shape.extent)
        sides.append(QString::number(side));
    return QString("%1[%2]").arg(element, sides.join(u'×'));
}

} // namespace clwb
