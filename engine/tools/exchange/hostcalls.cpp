// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/hostcalls.h"

#include "engine/base/tr.h"

namespace clwb::inside {

namespace {

QString hostScalar(const HostType &type)
{
    return type.isStruct() ? QString("cl_uchar") : "cl_" + scalarName(type.fields[0].scalar);
}

/// The numbers of a value; nothing if C has no plain literal for one of them.
QStringList literalsOf(const HostType &type, const QByteArray &bytes)
{
    const HostField &field = type.fields[0];
    QStringList literals;
    for (qint64 index = 0; !type.isStruct() && field.scalar != Scalar::Half && index < field.count; ++index) {
        QString text = scalarText(field.scalar, bytes.constData() + index * scalarSize(field.scalar));
        if (text.endsWith("inf") || text.endsWith("nan") || text == "-9223372036854775808")
            return {};
        if (isFloating(field.scalar) && !text.contains(u'.') && !text.contains(u'e'))
            text += ".0";
        literals.append(field.scalar == Scalar::Float   ? text + u'f'
                        : field.scalar == Scalar::ULong ? text + u'u'
                                                        : text);
    }
    return literals;
}

QStringList byteLiterals(const QByteArray &bytes)
{
    QStringList literals;
    for (const char byte : bytes)
        literals.append(QString::number(static_cast<uchar>(byte)));
    return literals;
}

/// Each call is given in both languages, side by side, so that they cannot drift apart.
class HostCallWriter
{
public:
    HostCallWriter(const HostSide &side, HostLanguage language) : m_side(side), m_isC(language == HostLanguage::C) {}

    HostListing write(const Device &device)
    {
        begin();
        setUp(device);
        section(Tr::tr("Make room on the device, and copy the inputs there."));
        for (const HostBuffer &buffer : m_side.buffers)
            create(buffer);
        for (const HostBuffer &buffer : m_side.buffers)
            transfer(buffer, CommandKind::Write);
        finish();

        qsizetype launches = 0;
        for (const HostStep &step : m_side.steps)
            launches += step.launches.size();
        section(Tr::tr("An enqueue call returns at once. Its event learns when the kernel ran."));
        add(pick("cl_event events[%1];", "std::vector<cl::Event> events(%1);").arg(std::max<qsizetype>(launches, 1)));
        for (const HostStep &step : m_side.steps)
            launch(step);

        section(Tr::tr("Copy the results back, and wait for all that is in the queue."));
        for (const HostBuffer &buffer : m_side.results)
            transfer(buffer, CommandKind::Read);
        finish();
        end();
        return {m_lines.join(u'\n') + u'\n', m_links};
    }

private:
    QString pick(const char *c, const char *cpp) const { return QString::fromLatin1(m_isC ? c : cpp); }

    void add(const QString &text)
    {
        for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
            m_lines.append(QString(4 * m_depth, u' ') + line);
    }

    void section(const QString &comment)
    {
        if (!m_lines.last().endsWith(u'{'))
            m_lines.append(QString());
        add("// " + comment);
    }

    void open(const QString &text)
    {
        add(text);
        ++m_depth;
    }

    void close()
    {
        --m_depth;
        add("}");
    }

    void link(CommandKind kind, const QString &label, qsizetype launches = 0)
    {
        m_links.append({static_cast<int>(m_lines.size()) + 1, kind, label, m_launches, launches});
    }

    void finish() { add(pick("clFinish(queue);", "queue.finish();")); }

    void begin()
    {
        add(pick("#define CL_TARGET_OPENCL_VERSION 120\n#include <CL/cl.h>",
                 "#define CL_HPP_TARGET_OPENCL_VERSION 120\n#define CL_HPP_MINIMUM_OPENCL_VERSION 120\n"
                 "#define CL_HPP_ENABLE_EXCEPTIONS\n#include <CL/opencl.hpp>"));
        section(Tr::tr("Runs the experiment once, and returns the kernels' time in nanoseconds."));
        add("// " + (m_isC ? Tr::tr("Each call also gives an error code, which a real program must check.")
                           : Tr::tr("A call that fails throws cl::Error, and objects release themselves.")));
        QStringList parameters = {pick("const char *source", "const std::string &source")};
        for (const HostBuffer &buffer : m_side.buffers)
            parameters.append(QString("%1 *%2Data").arg(hostScalar(buffer.type), buffer.id));
        add("cl_ulong run(" + parameters.join(", ") + u')');
        open("{");
    }

    void setUp(const Device &device)
    {
        const int platform = device.id.section(u':', 0, 0).toInt();
        const int index = device.id.section(u':', 1).section(u'@', 0, 0).toInt();
        section(Tr::tr("Choose the device. A context owns its memory, and a queue takes its work."));
        add(m_isC ? QString("cl_platform_id platforms[%1];\nclGetPlatformIDs(%1, platforms, NULL);").arg(platform + 1)
                  : QString("std::vector<cl::Platform> platforms;\ncl::Platform::get(&platforms);"));
        add(m_isC ? QString("cl_device_id devices[%2];\nclGetDeviceIDs(platforms[%1], CL_DEVICE_TYPE_ALL, %2, devices, "
                            "NULL);")
                        .arg(platform)
                        .arg(index + 1)
                  : QString("std::vector<cl::Device> devices;\nplatforms[%1].getDevices(CL_DEVICE_TYPE_ALL, &devices);")
                        .arg(platform));
        add(pick("cl_device_id device = devices[%1];", "cl::Device device = devices[%1];").arg(index));
        add(pick("cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);",
                 "cl::Context context(device);"));
        add(pick("cl_command_queue queue = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, NULL);",
                 "cl::CommandQueue queue(context, device, CL_QUEUE_PROFILING_ENABLE);"));
        section(Tr::tr("The driver compiles the kernels for this device."));
        add(pick("cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);",
                 "cl::Program program(context, source);"));
        add(pick("clBuildProgram(program, 1, &device, %1, NULL, NULL);", "program.build(device, %1);")
                .arg(stringLiteral(m_side.options)));
    }

    static QString bytesOf(const HostBuffer &buffer)
    {
        return buffer.type.isStruct() ? QString::number(buffer.shape.bytes())
                                      : QString("%1 * sizeof(%2)").arg(buffer.hostCount()).arg(hostScalar(buffer.type));
    }

    void create(const HostBuffer &buffer)
    {
        if (!buffer.shape.image) {
            return add(pick("cl_mem %1Buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, %2, NULL, NULL);",
                            "cl::Buffer %1Buffer(context, CL_MEM_READ_WRITE, %2);")
                           .arg(buffer.id, bytesOf(buffer)));
        }
        QStringList sides;
        for (const qint64 side : buffer.shape.extent)
            sides.append(QString::number(side));
        add(pick("const cl_image_format %1Format = {CL_%3, CL_%4};\n"
                 "const cl_image_desc %1Shape = {CL_MEM_OBJECT_IMAGE%2D, %5};\n"
                 "cl_mem %1Buffer = clCreateImage(context, CL_MEM_READ_WRITE, &%1Format, &%1Shape, NULL, NULL);",
                 "cl::Image%2D %1Buffer(context, CL_MEM_READ_WRITE, {CL_%3, CL_%4}, %5);")
                .arg(buffer.id, QString::number(sides.size()), buffer.channelOrder(), buffer.channelType(),
                     sides.join(", ")));
    }

    void transfer(const HostBuffer &buffer, CommandKind kind)
    {
        const QString verb = kind == CommandKind::Write ? QString("Write") : QString("Read");
        const QList<qint64> &extent = buffer.shape.extent;
        link(kind, buffer.name);
        if (!buffer.shape.image) {
            return add(pick("clEnqueue%1Buffer(queue, %2Buffer, CL_FALSE, 0, %3, %2Data, 0, NULL, NULL);",
                            "queue.enqueue%1Buffer(%2Buffer, CL_FALSE, 0, %3, %2Data);")
                           .arg(verb, buffer.id, bytesOf(buffer)));
        }
        add(pick("clEnqueue%1Image(queue, %2Buffer, CL_FALSE, (size_t[]){0, 0, 0}, (size_t[]){%3}, 0, 0, %2Data, 0, "
                 "NULL, NULL);",
                 "queue.enqueue%1Image(%2Buffer, CL_FALSE, cl::array<size_t, 3>{}, {%3}, 0, 0, %2Data);")
                .arg(verb, buffer.id, QString("%1, %2, %3").arg(extent[0]).arg(extent[1]).arg(extent.value(2, 1))));
    }

    /// An expression for one number of each launch. Where they follow no rule, it first declares their table.
    QString perLaunch(const QList<qint64> &values, const QString &table)
    {
        if (QString rule = progression(values); !rule.isEmpty())
            return rule;
        QStringList texts;
        for (const qint64 value : values)
            texts.append(QString::number(value));
        add(QString("static const size_t %1[] = {%2};").arg(table, texts.join(", ")));
        return table + "[i]";
    }

    QString range(const HostStep &step, QList<qint64> PlannedLaunch::*which, const QString &name)
    {
        QStringList sides;
        for (qsizetype axis = 0; axis < (step.launches[0].*which).size(); ++axis)
            sides.append(perLaunch(step.sizes(which, axis), name + QString("XYZ").at(axis)));
        if (sides.isEmpty())
            return pick("NULL", "cl::NullRange");
        add(pick("const size_t %1[] = {%2};", "const cl::NDRange %1(%2);").arg(name, sides.join(", ")));
        return name;
    }

    void setArgument(qsizetype index, const QString &variable)
    {
        add(pick("clSetKernelArg(kernel, %1, sizeof %2, &%2);", "kernel.setArg(%1, %2);").arg(index).arg(variable));
    }

    void setValue(qsizetype index, const HostArgument &argument)
    {
        const bool plain = std::ranges::none_of(argument.values, [&](const PlannedArgument &value) {
            return literalsOf(argument.type, value.value).isEmpty();
        });
        const qint64 count = plain ? argument.type.fields[0].count : argument.type.size;
        QStringList texts;
        for (const PlannedArgument &value : argument.values) {
            texts.append(
                plain && count == 1
                    ? literalsOf(argument.type, value.value)[0]
                    : u'{' + (plain ? literalsOf(argument.type, value.value) : byteLiterals(value.value)).join(", ") +
                          u'}');
        }
        if (const auto integers = argument.integers(); integers && !progression(*integers).isEmpty())
            texts = {progression(*integers)};
        const QString type = plain ? hostScalar(argument.type) : QString("cl_uchar");
        const QString lanes = plain && count == 1 ? QString() : QString("[%1]").arg(count);
        QString variable = argument.id + "Value";
        if (texts.count(texts[0]) == texts.size()) {
            add(QString("const %1 %2%3 = %4;").arg(type, variable, lanes, texts[0]));
        } else {
            add(QString("static const %1 %2[]%3 = {%4};").arg(type, variable, lanes, texts.join(", ")));
            variable += "[i]";
        }
        if (m_isC || lanes.isEmpty())
            return setArgument(index, variable);
        add(QString("kernel.setArg(%1, sizeof %2, %2);").arg(index).arg(variable));
    }

    /// Returns the C call that releases what it made, if anything.
    QString bind(qsizetype index, const HostArgument &argument)
    {
        if (argument.kind == ArgumentKind::Value) {
            setValue(index, argument);
            return {};
        }
        if (argument.kind == ArgumentKind::Sampler) {
            const QStringList &words = argument.values[0].sampler;
            add(pick("cl_sampler %1Sampler = clCreateSampler(context, %2, CL_ADDRESS_%3, CL_FILTER_%4, NULL);",
                     "cl::Sampler %1Sampler(context, %2, CL_ADDRESS_%3, CL_FILTER_%4);")
                    .arg(argument.id, words[0] == "normalized" ? QString("CL_TRUE") : QString("CL_FALSE"),
                         words[1].toUpper(), words[2].toUpper()));
            setArgument(index, argument.id + "Sampler");
            return QString("clReleaseSampler(%1Sampler);").arg(argument.id);
        }
        const QString bytes = perLaunch(argument.byteCounts(), argument.id + "Bytes");
        if (argument.kind == ArgumentKind::Local) {
            add(pick("clSetKernelArg(kernel, %1, %2, NULL); // __local %3", "kernel.setArg(%1, cl::Local(%2)); // %3")
                    .arg(QString::number(index), bytes, argument.id));
            return {};
        }
        if (bytes == "0") {
            setArgument(index, argument.buffer + "Buffer");
            return {};
        }
        const HostBuffer &buffer = *std::ranges::find(m_side.buffers, argument.buffer, &HostBuffer::id);
        add(QString("const size_t %1Start = %2;\nconst cl_buffer_region %1Region = {%1Start, %3 - %1Start};")
                .arg(argument.id, bytes, bytesOf(buffer)));
        add(pick("cl_mem %1Part = clCreateSubBuffer(%2Buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &%1Region, NULL);",
                 "cl::Buffer %1Part = %2Buffer.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &%1Region);")
                .arg(argument.id, argument.buffer));
        setArgument(index, argument.id + "Part");
        return QString("clReleaseMemObject(%1Part);").arg(argument.id);
    }

    void launch(const HostStep &step)
    {
        const qsizetype count = step.launches.size();
        open("{");
        add(pick("cl_kernel kernel = clCreateKernel(program, %1, NULL);", "cl::Kernel kernel(program, %1);")
                .arg(stringLiteral(step.kernel)));
        if (count > 1)
            open(QString("for (long long i = 0; i < %1; ++i) {").arg(count));
        QStringList releases;
        for (qsizetype index = 0; index < step.arguments.size(); ++index)
            releases.append(bind(index, step.arguments[index]));
        const QString offset = range(step, &PlannedLaunch::offset, "offset");
        const QString global = range(step, &PlannedLaunch::global, "global");
        const QString local = range(step, &PlannedLaunch::local, "local");
        const QString event = count > 1 ? progression({m_launches, m_launches + 1}) : QString::number(m_launches);
        const QString sizes = QStringList{offset, global, local}.join(", ");
        link(CommandKind::Kernel, step.kernel, count);
        add(m_isC ? QString("clEnqueueNDRangeKernel(queue, kernel, %1, %2, 0, NULL, &events[%3]);")
                        .arg(QString::number(step.launches[0].global.size()), sizes, event)
                  : QString("queue.enqueueNDRangeKernel(kernel, %1, nullptr, &events[%2]);").arg(sizes, event));
        if (m_isC)
            add(releases.join(u'\n'));
        for (const auto &[first, second] : step.swaps) {
            add(pick("{ cl_mem other = %1Buffer; %1Buffer = %2Buffer; %2Buffer = other; }",
                     "std::swap(%1Buffer, %2Buffer);")
                    .arg(first, second));
        }
        if (count > 1)
            close();
        add(pick("clReleaseKernel(kernel);", ""));
        close();
        m_launches += count;
    }

    void end()
    {
        section(Tr::tr("The events hold the device's own times."));
        add("cl_ulong total = 0;");
        open(QString("for (long long i = 0; i < %1; ++i) {").arg(m_launches));
        add(pick("cl_ulong start, end;\n"
                 "clGetEventProfilingInfo(events[i], CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);\n"
                 "clGetEventProfilingInfo(events[i], CL_PROFILING_COMMAND_END, sizeof end, &end, NULL);\n"
                 "clReleaseEvent(events[i]);",
                 "const cl_ulong start = events[i].getProfilingInfo<CL_PROFILING_COMMAND_START>();\n"
                 "const cl_ulong end = events[i].getProfilingInfo<CL_PROFILING_COMMAND_END>();"));
        add("total += end - start;");
        close();
        for (const HostBuffer &buffer : m_isC ? m_side.buffers : QList<HostBuffer>())
            add(QString("clReleaseMemObject(%1Buffer);").arg(buffer.id));
        add(pick("clReleaseProgram(program);\nclReleaseCommandQueue(queue);\nclReleaseContext(context);", ""));
        add("return total;");
        close();
    }

    const HostSide &m_side;
    bool m_isC;
    QStringList m_lines;
    QList<HostLink> m_links;
    int m_depth = 0;
    qsizetype m_launches = 0;
};

} // namespace

QList<int> HostListing::linesOf(const QList<Command> &commands) const
{
    qsizetype launches = 0;
    for (const HostLink &link : links)
        launches += link.launches;
    // A launch that was cut into parts makes more commands than the listing has launches.
    const bool inOrder = std::ranges::count(commands, CommandKind::Kernel, &Command::kind) == launches;
    QList<int> lines;
    qsizetype launch = 0;
    for (const Command &command : commands) {
        const bool isKernel = command.kind == CommandKind::Kernel;
        const auto made = std::ranges::find_if(links, [&](const HostLink &link) {
            return link.kind == command.kind && link.label == command.label &&
                   (!isKernel || !inOrder || launch < link.firstLaunch + link.launches);
        });
        lines.append(made == links.end() ? 0 : made->line);
        launch += isKernel ? 1 : 0;
    }
    return lines;
}

HostListing listHostCalls(const HostProgram &program, const Device &device, HostLanguage language)
{
    return HostCallWriter(program.kernels, language).write(device);
}

} // namespace clwb::inside
