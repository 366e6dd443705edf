// SPDX-License-Identifier: GPL-3.0-or-later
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

QString pythonSeries(const QList<qint64> &values)
{
    if (QString rule = progression(values); !rule.isEmpty())
        return rule;
    QStringList texts;
    for (const qint64 value : values)
        texts.append(QString::number(value));
    return u'[' + texts.join(", ") + "][i]";
}

QString pythonArgument(const HostArgument &argument)
{
    if (argument.kind == ArgumentKind::Sampler) {
        const QStringList &words = argument.values[0].sampler;
        return QString("cl.Sampler(queue.context, %1, cl.addressing_mode.%2, cl.filter_mode.%3)")
            .arg(words[0] == "normalized" ? QString("True") : QString("False"), words[1].toUpper(), words[2].toUpper());
    }
    if (argument.kind != ArgumentKind::Value) {
        const QString bytes = pythonSeries(argument.byteCounts());
        if (argument.kind == ArgumentKind::Local)
            return "cl.LocalMemory(" + bytes + u')';
        return argument.buffer + "_buffer" + (bytes == "0" ? QString() : u'[' + bytes + ":]");
    }
    QStringList texts;
    for (const PlannedArgument &value : argument.values)
        texts.append(pythonValue(argument.type, value.value));
    if (texts.count(texts[0]) == texts.size())
        return texts[0];
    if (const auto integers = argument.integers())
        return numpyElement(argument.type) + u'(' + pythonSeries(*integers) + u')';
    return u'[' + texts.join(", ") + "][i]";
}

QString pythonStep(const HostStep &step)
{
    const auto range = [&](QList<qint64> PlannedLaunch::*which) {
        QStringList sides;
        for (qsizetype axis = 0; axis < (step.launches[0].*which).size(); ++axis)
            sides.append(pythonSeries(step.sizes(which, axis)));
        return sides.isEmpty() ? QString("None") : pythonTuple(sides);
    };
    QStringList body = {"events.append(kernel(",
                        QString("    queue, %1, %2,").arg(range(&PlannedLaunch::global), range(&PlannedLaunch::local))};
    for (const HostArgument &argument : step.arguments) {
        body.append("    " + pythonArgument(argument) + u',' +
                    (argument.buffer == argument.id ? QString() : "  # " + argument.id));
    }
    if (!step.launches[0].offset.isEmpty())
        body.append(QString("    global_offset=%1,").arg(range(&PlannedLaunch::offset)));
    body.append("))");
    for (const auto &[first, second] : step.swaps)
        body.append(QString("%1_buffer, %2_buffer = %2_buffer, %1_buffer").arg(first, second));
    const QString head = "    kernel = cl.Kernel(program, " + stringLiteral(step.kernel) + ")\n    ";
    if (step.launches.size() == 1)
        return head + body.join("\n    ") + u'\n';
    return head + QString("for i in range(%1):\n        ").arg(step.launches.size()) + body.join("\n        ") + u'\n';
}

QString pythonSide(const QString &function, const HostSide &side)
{
    QString text = "def " + function + "(queue, program, inputs, events):\n";
    for (const HostBuffer &buffer : side.buffers) {
        if (!buffer.shape.image) {
            text += QString("    %1_buffer = upload(queue, inputs[\"%1\"])\n").arg(buffer.id);
            continue;
        }
        QStringList sides;
        for (const qint64 length : buffer.shape.extent)
            sides.append(QString::number(length));
        text += QString("    %1_buffer = upload_image(queue, inputs[\"%1\"], cl.channel_order.%2, cl.channel_type.%3, "
                        "%4)\n")
                    .arg(buffer.id, buffer.channelOrder(), buffer.channelType(), pythonTuple(sides));
    }
    text += "\n    # A launch returns before its kernel has run. Only the event knows how long that took.\n";
    for (const HostStep &step : side.steps)
        text += pythonStep(step);
    text += "    queue.finish()\n\n    return {\n";
    for (const HostBuffer &buffer : side.results)
        text += QString("        \"%1\": download(queue, %1_buffer, inputs[\"%1\"]),\n").arg(buffer.id);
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
