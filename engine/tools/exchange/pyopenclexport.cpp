// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/launchwriter.h"
#include "engine/tools/exchange/programexport.h"

namespace clwb {
namespace {

QString numpyScalar(Scalar scalar)
{
    const QString kind = isFloating(scalar)                    ? QString("float")
                         : scalarName(scalar).startsWith(u'u') ? QString("uint")
                                                               : QString("int");
    return "np." + kind + QString::number(8 * scalarSize(scalar));
}

QString numpyElement(const HostType &type)
{
    return type.isStruct() ? type.id + "_struct" : numpyScalar(type.fields[0].scalar);
}

QString pythonNumber(QString text)
{
    return text == "-0" ? QString("-0.0") : text.replace("inf", "np.inf").replace("nan", "np.nan");
}

QString pythonNumbers(const HostField &field, const QByteArray &bytes)
{
    QStringList numbers;
    for (qint64 index = 0; index < field.count; ++index) {
        const char *at = bytes.constData() + field.offset + index * scalarSize(field.scalar);
        numbers.append(pythonNumber(scalarText(field.scalar, at)));
    }
    return field.count > 1 ? u'[' + numbers.join(", ") + u']' : numbers[0];
}

QString pythonTuple(const QStringList &items)
{
    return u'(' + items.join(", ") + (items.size() == 1 ? QString(",)") : QString(")"));
}

QString pythonValue(const HostType &type, const QByteArray &bytes)
{
    QStringList parts;
    for (const HostField &field : type.fields)
        parts.append(pythonNumbers(field, bytes));
    if (type.isStruct())
        return QString("np.array([%1], %2)").arg(pythonTuple(parts), numpyElement(type));
    return QString(type.fields[0].count > 1 ? QString("np.array(%2, %1)") : QString("%1(%2)"))
        .arg(numpyElement(type), parts[0]);
}

QString pythonStruct(const HostType &type)
{
    QStringList names;
    QStringList formats;
    QStringList offsets;
    for (const HostField &field : type.fields) {
        names.append(stringLiteral(field.id));
        formats.append(field.count > 1 ? pythonTuple({numpyScalar(field.scalar), QString::number(field.count)})
                                       : numpyScalar(field.scalar));
        offsets.append(QString::number(field.offset));
    }
    return QString("# Laid out as on the device.\n%1 = np.dtype({\n    \"names\": [%2],\n    \"formats\": [%3],\n"
                   "    \"offsets\": [%4],\n    \"itemsize\": %5,\n})\n\n")
        .arg(numpyElement(type), names.join(", "), formats.join(", "), offsets.join(", "), QString::number(type.size));
}

QString pythonLoad(const HostBuffer &buffer, const QString &file)
{
    return QString("load(%1, %2, %3)")
        .arg(stringLiteral(file), numpyElement(buffer.type), QString::number(buffer.hostCount()));
}

QString pythonInput(const HostBuffer &buffer)
{
    if (buffer.fill == Fill::Data)
        return pythonLoad(buffer, buffer.file);
    if (buffer.fill == Fill::Element)
        return QString("repeated(%1, %2)").arg(pythonValue(buffer.type, buffer.element)).arg(buffer.shape.count);
    return (buffer.fill == Fill::Index ? QString("np.arange(%1).astype(%2)") : QString("np.zeros(%1, %2)"))
        .arg(QString::number(buffer.hostCount()), numpyElement(buffer.type));
}

QString pythonSide(const QString &function, const HostSide &side)
{
    QString text = "def " + function + "(queue, program, inputs, events):\n";
    for (const HostBuffer &buffer : side.buffers) {
        if (!buffer.shape.image) {
            text += QString("    %1_buffer = upload(queue, inputs[\"%1\"])\n").arg(buffer.id);
            continue;
        }

        text += QString("    %1_buffer = upload_image(queue, inputs[\"%1\"], cl.channel_order.%2, cl.channel_type.%3, "
                        "%4%5)\n")
                    .arg(buffer.id, buffer.channelOrder(), buffer.channelType(),
                         pythonTuple(listText(buffer.shape.extent).split(", ")),
                         buffer.shape.layered ? QString(", is_array=True") : QString());
    }
    text += "\n    # A launch returns before its kernel has run. Only the event knows how long that took.\n";
    text += LaunchWriter(side, HostLanguage::Python, pythonValue).text();
    text += "    queue.finish()\n\n    return {\n";
    for (const HostBuffer &buffer : side.results) {
        const QString sides =
            buffer.shape.image ? ", " + pythonTuple(listText(buffer.shape.extent).split(", ")) : QString();
        text += QString("        \"%1\": download(queue, %1_buffer, inputs[\"%1\"]%2),\n").arg(buffer.id, sides);
    }
    return text + "    }\n\n\n";
}

QString pythonBuild(const HostSide &side)
{
    return QString("build(context, %1, %2)").arg(stringLiteral(side.source), stringLiteral(side.options));
}

} // namespace

OutputFiles pyopenclFiles(const HostProgram &program)
{
    QMap<QString, QString> parts = {{"TITLE", stringLiteral(program.title)},
                                    {"BUILD", pythonBuild(program.kernels)},
                                    {"REPEATS", QString::number(program.repeats)},
                                    {"ABSOLUTE", program.tolerance.absolute
                                                     ? pythonNumber(numberText(*program.tolerance.absolute))
                                                     : QString("None")},
                                    {"CONSTANT_INPUTS", program.hasConstantInputs ? QString("True") : QString("False")},
                                    {"RELATIVE", pythonNumber(numberText(program.tolerance.relative))},
                                    {"FUNCTIONS", pythonSide("run_kernels", program.kernels)},
                                    {"EXPECTED", "    expected = {}\n"}};
    if (program.reference) {
        parts["FUNCTIONS"] += pythonSide("run_reference", *program.reference);
        parts["EXPECTED"] =
            "    expected = run_reference(queue, " + pythonBuild(*program.reference) + ", inputs, [])\n";
    }
    for (const HostType &type : program.structs)
        parts["STRUCTS"] += pythonStruct(type);
    for (const HostBuffer &buffer : program.buffers) {
        parts["INPUTS"] += QString("        \"%1\": %2,\n").arg(buffer.id, pythonInput(buffer));
        if (!buffer.expectedFile.isEmpty())
            parts["EXPECTED"] +=
                QString("    expected[\"%1\"] = %2\n").arg(buffer.id, pythonLoad(buffer, buffer.expectedFile));
    }
    OutputFiles files = program.files;
    files["experiment.py"] = filledTemplate("experiment.py.in", parts);
    return files;
}

} // namespace clwb
