// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/programexport.h"

namespace clwb {
namespace {

QString cppScalar(Scalar scalar)
{
    return scalar == Scalar::Half ? QString("Half") : "cl_" + scalarName(scalar);
}

/// That of the host's vector.
QString cppElement(const HostType &type)
{
    return type.isStruct() ? type.id + "Struct" : cppScalar(type.fields[0].scalar);
}

QString cppNumber(Scalar scalar, const char *bytes)
{
    QString text = scalarText(scalar, bytes);
    if (scalar == Scalar::Half)
        return QString("Half{0x%1 /* %2 */}").arg(loadUnaligned<quint16>(bytes), 0, 16).arg(text);
    if (!isFloating(scalar))
        return text == "-9223372036854775808" ? QString("CL_LONG_MIN") : scalar == Scalar::ULong ? text + u'u' : text;
    if (text.endsWith("inf") || text.endsWith("nan"))
        return text.toUpper().replace("INF", "INFINITY");
    if (!text.contains(u'.') && !text.contains(u'e'))
        text += ".0";
    return scalar == Scalar::Float ? text + u'f' : text;
}

QString cppNumbers(const HostField &field, const QByteArray &bytes)
{
    QStringList numbers;
    for (qint64 index = 0; index < field.count; ++index)
        numbers.append(cppNumber(field.scalar, bytes.constData() + field.offset + index * scalarSize(field.scalar)));
    return numbers.join(", ");
}

QString cppValue(const HostType &type, const QByteArray &bytes)
{
    const HostField &first = type.fields[0];
    if (!type.isStruct() && first.scalar == Scalar::Half)
        return QString("std::array<Half, %1>{{%2}}").arg(first.count).arg(cppNumbers(first, bytes));
    if (!type.isStruct() && first.count > 1)
        return QString("%1%2{{%3}}")
            .arg(cppScalar(first.scalar), QString::number(first.count), cppNumbers(first, bytes));
    QStringList parts;
    qint64 end = 0;
    for (const HostField &field : type.fields) {
        if (field.offset > end)
            parts.append("{}");
        parts.append(field.count > 1 ? u'{' + cppNumbers(field, bytes) + u'}' : cppNumbers(field, bytes));
        end = field.offset + field.count * scalarSize(field.scalar);
    }
    if (type.size > end)
        parts.append("{}");
    return cppElement(type) + u'{' + parts.join(", ") + u'}';
}

QString cppStruct(const HostType &type)
{
    QString members;
    QStringList comparisons;
    QString collections;
    qint64 end = 0;
    bool packed = false;
    const auto padTo = [&](qint64 offset) {
        if (offset > end)
            members += QString("    cl_uchar padding%1[%2];\n").arg(end).arg(offset - end);
    };
    for (const HostField &field : type.fields) {
        padTo(field.offset);
        members +=
            QString("    %1 %2_%3;\n")
                .arg(cppScalar(field.scalar), field.id, field.count > 1 ? QString("[%1]").arg(field.count) : QString());
        comparisons.append(QString("agrees(a.%1_, b.%1_, t)").arg(field.id));
        collections += QString("    collectSizes(value.%1_, sizes);\n").arg(field.id);
        const int size = scalarSize(field.scalar);
        end = field.offset + field.count * size;
        packed = packed || field.offset % size != 0 || type.size % size != 0;
    }
    padTo(type.size);
    QString declaration = QString("struct %1 {\n%2};\n").arg(cppElement(type), members);
    if (packed)
        declaration = "#pragma pack(push, 1)\n" + declaration + "#pragma pack(pop)\n";
    return QString("// Laid out as on the device.\n%1static_assert(sizeof(%2) == %3);\n\n"
                   "bool agrees(const %2 &a, const %2 &b, Tolerance t)\n{\n    return %4;\n}\n\n"
                   "void collectSizes(const %2 &value, std::vector<double> &sizes)\n{\n%5}\n\n")
        .arg(declaration, cppElement(type), QString::number(type.size), comparisons.join(" &&\n           "),
             collections);
}

QString cppInput(const HostBuffer &buffer)
{
    const QString type = cppElement(buffer.type);
    const QString count = QString::number(buffer.hostCount());
    if (buffer.fill == Fill::Data)
        return QString("load<%1>(%2, %3)").arg(type, stringLiteral(buffer.file), count);
    if (buffer.fill == Fill::Index)
        return QString("counting<%1>(%2)").arg(type, count);
    if (buffer.fill == Fill::Zero)
        return QString("std::vector<%1>(%2)").arg(type, count);
    const QString element = buffer.type.isStruct() ? cppValue(buffer.type, buffer.element)
                                                   : cppNumbers(buffer.type.fields[0], buffer.element);
    return QString("repeated<%1>({%2}, %3)").arg(type, element, QString::number(buffer.shape.count));
}

class CppStepWriter
{
public:
    explicit CppStepWriter(const HostStep &step) : m_step(step) {}

    QString text()
    {
        for (qsizetype index = 0; index < m_step.arguments.size(); ++index) {
            const HostArgument &argument = m_step.arguments[index];
            const QString value = valueOf(argument);
            const QString comment = argument.buffer == argument.id ? QString() : " // " + argument.id;
            m_body.append(QString("kernel.setArg(%1, %2);").arg(index).arg(value) + comment);
        }
        const QString offset = range(&PlannedLaunch::offset, "offset");
        const QString global = range(&PlannedLaunch::global, "global");
        const QString local = range(&PlannedLaunch::local, "local");
        m_body.append(QString("queue.enqueueNDRangeKernel(kernel, %1, %2, %3,").arg(offset, global, local));
        m_body.append("                           nullptr, &events.emplace_back());");
        for (const auto &[first, second] : m_step.swaps)
            m_body.append(QString("std::swap(%1Buffer, %2Buffer);").arg(first, second));

        QStringList lines = QStringList{QString("cl::Kernel kernel(program, %1);").arg(stringLiteral(m_step.kernel))};
        lines += m_tables;
        if (m_step.launches.size() == 1) {
            lines += m_body;
        } else {
            lines.append(QString("for (long long i = 0; i < %1; ++i) {").arg(m_step.launches.size()));
            for (const QString &line : std::as_const(m_body))
                lines.append("    " + line);
            lines.append("}");
        }
        return "    {\n        " + lines.join("\n        ") + "\n    }\n";
    }

private:
    QString number(const QList<qint64> &values, const QString &table)
    {
        if (QString rule = progression(values); !rule.isEmpty())
            return rule;
        QStringList texts;
        for (const qint64 value : values)
            texts.append(QString::number(value));
        m_tables.append(QString("const size_t %1[] = {%2};").arg(table, texts.join(", ")));
        return table + "[i]";
    }

    QString range(QList<qint64> PlannedLaunch::*which, const QString &name)
    {
        QStringList sides;
        for (qsizetype axis = 0; axis < (m_step.launches[0].*which).size(); ++axis)
            sides.append(number(m_step.sizes(which, axis), name + QString("XYZ").at(axis)));
        return sides.isEmpty() ? QString("cl::NullRange") : "cl::NDRange(" + sides.join(", ") + u')';
    }

    QString valueOf(const HostArgument &argument)
    {
        if (argument.kind == ArgumentKind::Value)
            return plainValue(argument);
        if (argument.kind == ArgumentKind::Sampler) {
            const QStringList &words = argument.values[0].sampler;
            m_tables.append(QString("const cl::Sampler %1Sampler(context, %2, CL_ADDRESS_%3, CL_FILTER_%4);")
                                .arg(argument.id, words[0] == "normalized" ? QString("CL_TRUE") : QString("CL_FALSE"),
                                     words[1].toUpper(), words[2].toUpper()));
            return argument.id + "Sampler";
        }
        const QString bytes = number(argument.byteCounts(), argument.id + "Bytes");
        if (argument.kind == ArgumentKind::Local)
            return "cl::Local(" + bytes + u')';
        if (bytes == "0")
            return argument.buffer + "Buffer";
        m_body.append(
            QString("const cl::Buffer %1Part = from(%2Buffer, %3);").arg(argument.id, argument.buffer, bytes));
        return argument.id + "Part";
    }

    QString plainValue(const HostArgument &argument)
    {
        QStringList texts;
        for (const PlannedArgument &value : argument.values)
            texts.append(cppValue(argument.type, value.value));
        if (texts.count(texts[0]) == texts.size())
            return texts[0];
        if (const auto integers = argument.integers(); integers && !progression(*integers).isEmpty())
            return QString("static_cast<%1>(%2)").arg(cppElement(argument.type), progression(*integers));
        m_tables.append(QString("const auto %1Values = {%2};").arg(argument.id, texts.join(", ")));
        return argument.id + "Values.begin()[i]";
    }

    const HostStep &m_step;
    QStringList m_tables;
    QStringList m_body;
};

QString cppSide(const QString &function, const HostSide &side)
{
    QString text =
        QString("Memory %1(const cl::CommandQueue &queue, const cl::Program &program, const Memory &inputs,\n"
                "%2std::vector<cl::Event> &events)\n{\n"
                "    const cl::Context context = queue.getInfo<CL_QUEUE_CONTEXT>();\n")
            .arg(function, QString(function.size() + 8, u' '));
    for (const HostBuffer &buffer : side.buffers) {
        const QList<qint64> &extent = buffer.shape.extent;
        if (!buffer.shape.image) {
            text += QString("    cl::Buffer %1Buffer = upload(context, inputs.%1Data);\n").arg(buffer.id);
            continue;
        }
        QStringList sides;
        for (const qint64 length : extent)
            sides.append(QString::number(length));
        text += QString("    cl::Image%1D %2Buffer = uploadImage(context, inputs.%2Data, {CL_%3, CL_%4}, %5);\n")
                    .arg(QString::number(extent.size()), buffer.id, buffer.channelOrder(), buffer.channelType(),
                         sides.join(", "));
    }
    text += "\n    // An enqueue call returns before its kernel has run. Only the event knows how long that took.\n";
    for (const HostStep &step : side.steps)
        text += CppStepWriter(step).text();
    text += "    queue.finish();\n\n    Memory results;\n";
    for (const HostBuffer &buffer : side.results)
        text +=
            QString("    results.%1Data = download<%2>(queue, %1Buffer);\n").arg(buffer.id, cppElement(buffer.type));
    return text + "    return results;\n}\n\n";
}

QString cppBuild(const HostSide &side)
{
    return QString("build(context, %1, %2)").arg(stringLiteral(side.source), stringLiteral(side.options));
}

QString cppCheck(const HostProgram &program)
{
    QString checks;
    for (const HostBuffer &buffer : program.kernels.results) {
        const QString expected = buffer.expectedFile.isEmpty()
                                     ? QString("expected.%1Data").arg(buffer.id)
                                     : QString("load<%1>(%2, %3)")
                                           .arg(cppElement(buffer.type), stringLiteral(buffer.expectedFile),
                                                QString::number(buffer.hostCount()));
        if (buffer.checked) {
            checks += QString("    correct &= check(%1, results.%2Data, %3, tolerance);\n")
                          .arg(stringLiteral(buffer.name), buffer.id, expected);
            if (!program.hasConstantInputs)
                checks += QString("    proven |= couldFail(inputs.%1Data, %2, tolerance);\n").arg(buffer.id, expected);
        }
    }
    if (checks.isEmpty())
        return "    report(\"not checked\", times); // The experiment has no reference.\n    return 0;";
    QString text;
    if (program.reference) {
        text =
            "    std::vector<cl::Event> untimed;\n    const cl::Program reference = " + cppBuild(*program.reference) +
            ";\n    const Memory expected = runReference(queue, reference, inputs, untimed);\n";
    }
    const auto bound = [](const double &value) {
        return cppNumber(Scalar::Double, reinterpret_cast<const char *>(&value));
    };
    return text +
           QString("    const Tolerance tolerance{%1, %2, %3};\n    bool correct = true, proven = false;\n")
               .arg(bound(program.tolerance.absolute.value_or(0)), bound(program.tolerance.relative),
                    program.tolerance.absolute ? QString("false") : QString("true")) +
           checks +
           "    report(!correct ? \"wrong\" : proven ? \"correct\" : \"not checked\", times);\n    return correct ? 0 "
           ": 1;";
}

} // namespace

OutputFiles clhppFiles(const HostProgram &program)
{
    QMap<QString, QString> parts = {{"TITLE", stringLiteral(program.title)},
                                    {"BUILD", cppBuild(program.kernels)},
                                    {"REPEATS", QString::number(program.repeats)},
                                    {"FUNCTIONS", cppSide("runKernels", program.kernels)},
                                    {"CHECK", cppCheck(program)}};
    if (program.reference)
        parts["FUNCTIONS"] += cppSide("runReference", *program.reference);
    for (const HostType &type : program.structs)
        parts["STRUCTS"] += cppStruct(type);
    for (const HostBuffer &buffer : program.buffers) {
        parts["MEMORY"] += QString("    std::vector<%1> %2Data;\n").arg(cppElement(buffer.type), buffer.id);
        parts["INPUTS"] += QString("    inputs.%1Data = %2;\n").arg(buffer.id, cppInput(buffer));
    }
    for (const HostBuffer &buffer : program.kernels.results)
        parts["SAVES"] += QString("        save(resultsFolder / \"%1.bin\", results.%1Data);\n").arg(buffer.id);

    OutputFiles files = program.files;
    files["main.cpp"] = filledTemplate("main.cpp.in", parts);
    files["support.h"] = filledTemplate("support.h.in");
    files["CMakeLists.txt"] = filledTemplate("CMakeLists.txt.in");
    return files;
}

} // namespace clwb
