// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/hostcalls.h"

#include "engine/base/tr.h"

namespace clwb::inside {

namespace {

class HostCallWriter : LaunchWriter
{
public:
    HostCallWriter(const HostSide &side, HostLanguage language)
        : LaunchWriter(side, language), m_isC(language == HostLanguage::C)
    {}

    HostListing write(const Device &device)
    {
        begin();
        setUp(device);
        section(Tr::tr("Allocate buffers on the device, and copy the inputs there."));
        for (const HostBuffer &buffer : m_side.buffers)
            create(buffer);
        for (const HostBuffer &buffer : m_side.buffers)
            transfer(buffer, CommandKind::Write);
        finish();

        qsizetype launches = 0;
        for (const HostStep &step : m_side.steps)
            launches += step.launches.size();
        section(Tr::tr("An enqueue call returns at once. Its event records when the kernel ran."));
        add(m_isC ? QString("cl_event events[%1];").arg(std::max<qsizetype>(launches, 1))
                  : QString("std::vector<cl::Event> events;"));
        for (const HostStep &step : m_side.steps) {
            const qsizetype first = m_launches;
            m_links.append({launch(step), CommandKind::Kernel, step.kernel, first, step.launches.size()});
        }

        section(Tr::tr("Copy the results back, and wait for all that is in the queue."));
        for (const HostBuffer &buffer : m_side.results)
            transfer(buffer, CommandKind::Read);
        finish();
        end();
        return {m_lines.join(u'\n') + u'\n', m_links};
    }

private:
    void section(const QString &comment)
    {
        if (!m_lines.last().endsWith(u'{'))
            m_lines.append(QString());
        add("// " + comment);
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
        section(Tr::tr("Choose the device. A context owns its memory, and a queue receives its commands."));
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

    void create(const HostBuffer &buffer)
    {
        if (!buffer.shape.image) {
            return add(pick("cl_mem %1Buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, %2, NULL, NULL);",
                            "cl::Buffer %1Buffer(context, CL_MEM_READ_WRITE, %2);")
                           .arg(buffer.id, bytesOf(buffer)));
        }
        const QList<qint64> &sides = buffer.shape.extent;
        add(pick("const cl_image_format %1Format = {CL_%3, CL_%4};\n"
                 "const cl_image_desc %1Shape = {CL_MEM_OBJECT_IMAGE%2D, %5};\n"
                 "cl_mem %1Buffer = clCreateImage(context, CL_MEM_READ_WRITE, &%1Format, &%1Shape, NULL, NULL);",
                 "cl::Image%2D %1Buffer(context, CL_MEM_READ_WRITE, {CL_%3, CL_%4}, %5);")
                .arg(buffer.id, QString::number(sides.size()), buffer.channelOrder(), buffer.channelType(),
                     listText(sides)));
    }

    void transfer(const HostBuffer &buffer, CommandKind kind)
    {
        const QString verb = kind == CommandKind::Write ? QString("Write") : QString("Read");
        const QList<qint64> &extent = buffer.shape.extent;
        m_links.append({static_cast<int>(m_lines.size()) + 1, kind, buffer.name, m_launches});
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

    bool m_isC;
    QList<HostLink> m_links;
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
