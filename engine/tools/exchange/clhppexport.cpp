// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/launchwriter.h"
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
    if (QString plain = literalOf(scalar, bytes); !plain.isEmpty())
        return plain;
    return isFloating(scalar) ? text.toUpper().replace("INF", "INFINITY") : QString("CL_LONG_MIN");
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

        text += QString("    cl::Memory %2Buffer = uploadImage(context, inputs.%2Data, CL_MEM_OBJECT_%1, {CL_%3, "
                        "CL_%4}, {%5});\n")
                    .arg(buffer.imageType(), buffer.id, buffer.channelOrder(), buffer.channelType(), listText(extent));
    }
    text += "\n    // An enqueue call returns before its kernel has run. Only the event knows how long that took.\n";
    text += LaunchWriter(side, HostLanguage::Cpp, cppValue).text();
    text += "    queue.finish();\n\n    Memory results;\n";
    for (const HostBuffer &buffer : side.results) {
        text += (buffer.shape.image ? QString("    results.%1Data = downloadImage<%2>(queue, %1Buffer, {%3});\n")
                                          .arg(buffer.id, cppElement(buffer.type), listText(buffer.shape.extent))
                                    : QString("    results.%1Data = download<%2>(queue, %1Buffer);\n")
                                          .arg(buffer.id, cppElement(buffer.type)));
    }
    return text + "    return results;\n}\n\n";
}

QString cppBuild(const HostSide &side)
{
    return QString("build(context, %1, %2)").arg(stringLiteral(side.source), stringLiteral(side.options));
}

QString cppChecks(const HostProgram &program)
{
    QString checks;
    for (const HostBuffer &buffer : program.kernels.results) {
        const QString expected = buffer.expectedFile.isEmpty()
                                     ? QString("expected.%1Data").arg(buffer.id)
                                     : QString("load<%1>(%2, %3)")
                                           .arg(cppElement(buffer.type), stringLiteral(buffer.expectedFile),
                                                QString::number(buffer.hostCount()));
        if (buffer.checked) {
            checks += QString("        correct &= check(%1, results.%2Data, %3, tolerance);\n")
                          .arg(stringLiteral(buffer.name), buffer.id, expected);
            if (!program.hasConstantInputs)
                checks +=
                    QString("        proven |= couldFail(inputs.%1Data, %2, tolerance);\n").arg(buffer.id, expected);
        }
    }
    return checks;
}

QString cppExpectation(const HostProgram &program)
{
    QString text;
    if (program.reference) {
        text =
            "    std::vector<cl::Event> untimed;\n    const cl::Program reference = " + cppBuild(*program.reference) +
            ";\n    const Memory expected = runReference(queue, reference, inputs, untimed);\n";
    }
    const auto bound = [](const double &value) {
        return cppNumber(Scalar::Double, reinterpret_cast<const char *>(&value));
    };
    return text + QString("    const Tolerance tolerance{%1, %2, %3};\n\n")
                      .arg(bound(program.tolerance.absolute.value_or(0)), bound(program.tolerance.relative),
                           program.tolerance.absolute ? QString("false") : QString("true"));
}

} // namespace

OutputFiles clhppFiles(const HostProgram &program)
{
    QMap<QString, QString> parts = {{"TITLE", stringLiteral(program.title)},
                                    {"BUILD", cppBuild(program.kernels)},
                                    {"REPEATS", QString::number(program.repeats)},
                                    {"FUNCTIONS", cppSide("runKernels", program.kernels)},
                                    {"CHECKS", cppChecks(program)}};
    if (!parts["CHECKS"].isEmpty())
        parts["EXPECTED"] = cppExpectation(program);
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
