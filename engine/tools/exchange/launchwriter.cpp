// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/launchwriter.h"

namespace clwb {
namespace {

/// "7", or "7 + 2 * i" for values that go up in even steps with the launch's number i; nothing for any others.
QString progression(const QList<qint64> &values)
{
    const qint64 step = values.value(1, values[0]) - values[0];
    for (qsizetype index = 1; index < values.size(); ++index) {
        if (values[index] - values[index - 1] != step)
            return {};
    }
    if (step == 0)
        return QString::number(values[0]);
    const QString times = std::abs(step) == 1 ? QString("i") : QString("%1 * i").arg(std::abs(step));
    return values[0] == 0 && step > 0 ? times : QString::number(values[0]) + (step > 0 ? " + " : " - ") + times;
}

/// The numbers of a value; nothing if C has no plain literal for one of them.
QStringList literalsOf(const HostType &type, const QByteArray &bytes)
{
    const HostField &field = type.fields[0];
    QStringList literals;
    for (qint64 index = 0; !type.isStruct() && index < field.count; ++index)
        literals.append(literalOf(field.scalar, bytes.constData() + index * scalarSize(field.scalar)));
    return literals.contains(QString()) ? QStringList() : literals;
}

} // namespace

QString literalOf(Scalar scalar, const char *bytes)
{
    QString text = scalarText(scalar, bytes);
    if (scalar == Scalar::Half || text.endsWith("inf") || text.endsWith("nan") || text == "-9223372036854775808")
        return {};
    if (isFloating(scalar) && !text.contains(u'.') && !text.contains(u'e'))
        text += ".0";
    return scalar == Scalar::Float ? text + u'f' : scalar == Scalar::ULong ? text + u'u' : text;
}

QString hostScalar(const HostType &type)
{
    return type.isStruct() ? QString("cl_uchar") : "cl_" + scalarName(type.fields[0].scalar);
}

QString bytesOf(const HostBuffer &buffer)
{
    return buffer.type.isStruct() ? QString::number(buffer.shape.bytes())
                                  : QString("%1 * sizeof(%2)").arg(buffer.hostCount()).arg(hostScalar(buffer.type));
}

QString LaunchWriter::text()
{
    ++m_depth;
    for (const HostStep &step : m_side.steps)
        launch(step);
    return m_lines.join(u'\n') + u'\n';
}

QString LaunchWriter::pick(const char *c, const char *cpp, const char *python) const
{
    return QString::fromLatin1(m_language == HostLanguage::C ? c : m_language == HostLanguage::Cpp ? cpp : python);
}

void LaunchWriter::add(const QString &text)
{
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
        m_lines.append(QString(4 * m_depth, u' ') + line);
}

void LaunchWriter::open(const QString &text)
{
    add(text);
    ++m_depth;
}

void LaunchWriter::close()
{
    --m_depth;
    add(pick("}", "}"));
}

/// An expression for one number of each launch. Where they follow no rule, it first declares their table.
QString LaunchWriter::perLaunch(const QList<qint64> &values, const QString &table)
{
    if (QString rule = progression(values); !rule.isEmpty())
        return rule;
    constexpr auto inC = "static const size_t %1[] = {%2};";
    add(pick(inC, inC, "%1 = [%2]").arg(table, listText(values)));
    return table + "[i]";
}

QString LaunchWriter::range(const HostStep &step, QList<qint64> PlannedLaunch::*which, const QString &name)
{
    QStringList sides;
    for (qsizetype axis = 0; axis < (step.launches[0].*which).size(); ++axis)
        sides.append(perLaunch(step.sizes(which, axis), name + QString("XYZ").at(axis)));
    if (sides.isEmpty())
        return pick("NULL", "cl::NullRange", "None");
    add(pick("const size_t %1[] = {%2};", "const cl::NDRange %1(%2);", "%1_size = (%2,)").arg(name, sides.join(", ")));
    return name + pick("", "", "_size");
}

void LaunchWriter::setArgument(qsizetype index, const QString &variable, const QString &comment)
{
    add(pick("clSetKernelArg(kernel, %1, sizeof %2, &%2);", "kernel.setArg(%1, %2);", "kernel.set_arg(%1, %2)")
            .arg(QString::number(index), variable) +
        (comment.isEmpty() ? comment : pick(" // ", " // ", "  # ") + comment));
}

void LaunchWriter::setValue(qsizetype index, const HostArgument &argument)
{
    QStringList texts;
    for (const PlannedArgument &value : argument.values)
        texts.append(m_valueText(argument.type, value.value));
    if (texts.count(texts[0]) == texts.size())
        return setArgument(index, texts[0], argument.id);
    if (const auto integers = argument.integers(); integers && !progression(*integers).isEmpty()) {
        // The first value begins with its type, in either language.
        const QString type = texts[0].left(texts[0].indexOf(QRegularExpression("[({]")));
        return setArgument(index, type + u'(' + progression(*integers) + u')', argument.id);
    }
    add(pick("", "static const auto %1Values = {%2};", "%1_values = [%2]").arg(argument.id, texts.join(", ")));
    setArgument(index, pick("", "%1Values.begin()[i]", "%1_values[i]").arg(argument.id));
}

void LaunchWriter::setPlainValue(qsizetype index, const HostArgument &argument)
{
    const bool plain = std::ranges::none_of(argument.values, [&](const PlannedArgument &value) {
        return literalsOf(argument.type, value.value).isEmpty();
    });
    const qint64 count = plain ? argument.type.fields[0].count : argument.type.size;
    const QString lanes = plain && count == 1 ? QString() : QString("[%1]").arg(count);
    QStringList texts;
    for (const PlannedArgument &value : argument.values) {
        QList<qint64> bytes;
        std::ranges::transform(value.value, std::back_inserter(bytes), [](uchar byte) { return byte; });
        const QString numbers = plain ? literalsOf(argument.type, value.value).join(", ") : listText(bytes);
        texts.append(lanes.isEmpty() ? numbers : u'{' + numbers + u'}');
    }
    if (const auto integers = argument.integers(); integers && !progression(*integers).isEmpty())
        texts = {progression(*integers)};

    const QString type = plain ? hostScalar(argument.type) : QString("cl_uchar");
    QString variable = argument.id + "Value";
    if (texts.count(texts[0]) == texts.size()) {
        add(QString("const %1 %2%3 = %4;").arg(type, variable, lanes, texts[0]));
    } else {
        add(QString("static const %1 %2[]%3 = {%4};").arg(type, variable, lanes, texts.join(", ")));
        variable += "[i]";
    }
    if (m_language == HostLanguage::C || lanes.isEmpty())
        return setArgument(index, variable);
    add(QString("kernel.setArg(%1, sizeof %2, %2);").arg(index).arg(variable));
}

/// Returns the C call that releases what it made, if anything.
QString LaunchWriter::bind(qsizetype index, const HostArgument &argument)
{
    if (argument.kind == ArgumentKind::Value) {
        m_valueText ? setValue(index, argument) : setPlainValue(index, argument);
        return {};
    }
    if (argument.kind == ArgumentKind::Sampler) {
        const QStringList &words = argument.values[0].sampler;
        add(pick("cl_sampler %1Sampler = clCreateSampler(context, %2, CL_ADDRESS_%3, CL_FILTER_%4, NULL);",
                 "cl::Sampler %1Sampler(context, %2, CL_ADDRESS_%3, CL_FILTER_%4);",
                 "%1_sampler = cl.Sampler(queue.context, %2, cl.addressing_mode.%3, cl.filter_mode.%4)")
                .arg(argument.id,
                     words[0] == "normalized" ? pick("CL_TRUE", "CL_TRUE", "True")
                                              : pick("CL_FALSE", "CL_FALSE", "False"),
                     words[1].toUpper(), words[2].toUpper()));
        setArgument(index, argument.id + pick("Sampler", "Sampler", "_sampler"));
        return QString("clReleaseSampler(%1Sampler);").arg(argument.id);
    }
    const QString bytes = perLaunch(argument.byteCounts(), argument.id + "Bytes");
    if (argument.kind == ArgumentKind::Local) {
        add(pick("clSetKernelArg(kernel, %1, %2, NULL); // __local %3", "kernel.setArg(%1, cl::Local(%2)); // %3",
                 "kernel.set_arg(%1, cl.LocalMemory(%2))  # %3")
                .arg(QString::number(index), bytes, argument.id));
        return {};
    }
    if (argument.buffer.isEmpty()) {
        add(pick("clSetKernelArg(kernel, %1, sizeof(cl_mem), NULL); // %2",
                 "kernel.setArg(%1, sizeof(cl_mem), nullptr); // %2", "kernel.set_arg(%1, None)  # %2")
                .arg(QString::number(index), argument.id));
        return {};
    }
    if (bytes == "0") {
        setArgument(index, argument.buffer + pick("Buffer", "Buffer", "_buffer"),
                    argument.buffer == argument.id ? QString() : argument.id);
        return {};
    }
    if (m_language == HostLanguage::Python) {
        add(QString("%1_part = %2_buffer[%3:]").arg(argument.id, argument.buffer, bytes));
    } else {
        const HostBuffer &buffer = *std::ranges::find(m_side.buffers, argument.buffer, &HostBuffer::id);
        add(QString("const size_t %1Start = %2;\nconst cl_buffer_region %1Region = {%1Start, %3 - %1Start};")
                .arg(argument.id, bytes, bytesOf(buffer)));
        add(pick("cl_mem %1Part = clCreateSubBuffer(%2Buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &%1Region, NULL);",
                 "cl::Buffer %1Part = %2Buffer.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &%1Region);")
                .arg(argument.id, argument.buffer));
    }
    setArgument(index, argument.id + pick("Part", "Part", "_part"));
    return QString("clReleaseMemObject(%1Part);").arg(argument.id);
}

int LaunchWriter::launch(const HostStep &step)
{
    const qsizetype count = step.launches.size();
    const bool hasScopes = m_language != HostLanguage::Python;
    if (hasScopes)
        open("{");
    add(pick("cl_kernel kernel = clCreateKernel(program, %1, NULL);", "cl::Kernel kernel(program, %1);",
             "kernel = cl.Kernel(program, %1)")
            .arg(stringLiteral(step.kernel)));
    if (count > 1)
        open(
            QString::fromLatin1(hasScopes ? "for (long long i = 0; i < %1; ++i) {" : "for i in range(%1):").arg(count));
    QStringList releases;
    for (qsizetype index = 0; index < step.arguments.size(); ++index)
        releases.append(bind(index, step.arguments[index]));
    const QString offset = range(step, &PlannedLaunch::offset, "offset");
    const QString global = range(step, &PlannedLaunch::global, "global");
    const QString local = range(step, &PlannedLaunch::local, "local");

    const int line = static_cast<int>(m_lines.size()) + 1;
    if (m_language == HostLanguage::C) {
        const QString event = count > 1 ? progression({m_launches, m_launches + 1}) : QString::number(m_launches);
        add(QString("clEnqueueNDRangeKernel(queue, kernel, %1, %2, %3, %4, 0, NULL, &events[%5]);")
                .arg(QString::number(step.launches[0].global.size()), offset, global, local, event));
        add(releases.join(u'\n'));
    } else {
        add(pick("", "queue.enqueueNDRangeKernel(kernel, %1, %2, %3, nullptr, &events.emplace_back());",
                 "events.append(cl.enqueue_nd_range_kernel(queue, kernel, %2, %3, %1))")
                .arg(offset, global, local));
    }
    for (const auto &[first, second] : step.swaps) {
        add(pick("{ cl_mem other = %1Buffer; %1Buffer = %2Buffer; %2Buffer = other; }",
                 "std::swap(%1Buffer, %2Buffer);", "%1_buffer, %2_buffer = %2_buffer, %1_buffer")
                .arg(first, second));
    }
    if (count > 1)
        close();
    add(pick("clReleaseKernel(kernel);", ""));
    if (hasScopes)
        close();
    m_launches += count;
    return line;
}

} // namespace clwb
