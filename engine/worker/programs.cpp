// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/programs.h"

#include "engine/model/buildfolder.h"
#include "engine/model/workerfindings.h"
#include "engine/worker/libraries.h"
#include "engine/worker/threadstack.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QElapsedTimer>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace clwb {
namespace {

constexpr size_t keptPrograms = 12;
constexpr qsizetype maxLogLength = 8 << 20;

void storeHeaders(const QTemporaryDir &folder, const QMap<QString, QString> &headers)
{
    for (auto header = headers.begin(); header != headers.end(); ++header) {
        QFile file(folder.filePath(QFileInfo(header.key()).fileName()));
        if (!file.open(QIODevice::WriteOnly) || file.write(header->toUtf8()) < 0 || !file.flush())
            throw Failure(Status::BuildFailed, BuildFolderFailed{file.errorString()});
    }
}

std::string textToCompile(const ProgramSource &source)
{
    QByteArray text = source.text.toUtf8();
    // A driver's cache may be keyed by the main text alone, and would miss an edit to a header.
    if (!source.headers.isEmpty()) {
        const QByteArray hash = QCryptographicHash::hash(toCbor(source.headers).toCbor(), QCryptographicHash::Sha1);
        text += "\n\n// " + hash.toHex();
    }
    // Some drivers refuse an empty source.
    return (text + '\n').toStdString();
}

cl::Program createProgram(const OpenDevice &device, const ProgramSource &source)
{
    if (source.binary.isEmpty())
        return {device.context, textToCompile(source)};
    const auto *bytes = reinterpret_cast<const unsigned char *>(source.binary.constData());
    const size_t size = source.binary.size();
    cl_int code = CL_SUCCESS;
    cl::Program program(isSpirV(source.binary) ? clCreateProgramWithIL(device.context(), bytes, size, &code)
                                               : clCreateProgramWithBinary(device.context(), 1, &device.device(), &size,
                                                                           &bytes, nullptr, &code));
    if (code != CL_SUCCESS)
        throw Failure(Status::BuildFailed, BinaryRefused{source.name, code});
    return program;
}

ArgumentKind kindOf(const QString &typeName, cl_kernel_arg_address_qualifier space, bool isPipe)
{
    if (const std::optional<ArgumentKind> opaque = opaqueKindOf(typeName); opaque || isPipe)
        return opaque.value_or(ArgumentKind::Unsupported);
    switch (space) {
    case CL_KERNEL_ARG_ADDRESS_GLOBAL:
        return ArgumentKind::Global;
    case CL_KERNEL_ARG_ADDRESS_CONSTANT:
        return ArgumentKind::Constant;
    case CL_KERNEL_ARG_ADDRESS_LOCAL:
        return ArgumentKind::Local;
    default:
        return ArgumentKind::Value;
    }
}

KernelArgument describeArgument(const cl::Kernel &kernel, cl_uint index)
{
    // Of a compiled program, a driver may know only some of these.
    for (const cl_kernel_arg_info query : {CL_KERNEL_ARG_NAME, CL_KERNEL_ARG_TYPE_NAME, CL_KERNEL_ARG_TYPE_QUALIFIER,
                                           CL_KERNEL_ARG_ACCESS_QUALIFIER, CL_KERNEL_ARG_ADDRESS_QUALIFIER}) {
        if (size_t size = 0;
            clGetKernelArgInfo(kernel(), index, query, 0, nullptr, &size) == CL_KERNEL_ARG_INFO_NOT_AVAILABLE)
            return {QString("arg%1").arg(index), ArgumentKind::Unsupported};
    }
    const auto qualifiers = kernel.getArgInfo<CL_KERNEL_ARG_TYPE_QUALIFIER>(index);
    const auto access = kernel.getArgInfo<CL_KERNEL_ARG_ACCESS_QUALIFIER>(index);
    KernelArgument argument;
    argument.name = sourceName(kernel.getArgInfo<CL_KERNEL_ARG_NAME>(index));
    if (argument.name.isEmpty())
        argument.name = QString("arg%1").arg(index);
    argument.typeName = driverText(kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index));
    argument.kind = kindOf(argument.typeName, kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(index),
                           (qualifiers & CL_KERNEL_ARG_TYPE_PIPE) != 0);
    argument.readOnly = argument.kind == ArgumentKind::Constant || (qualifiers & CL_KERNEL_ARG_TYPE_CONST) != 0;
    if (argument.isImage()) {
        argument.readOnly = access == CL_KERNEL_ARG_ACCESS_READ_ONLY;
        argument.writeOnly = access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY;
    }
    return argument;
}

KernelInfo describeKernel(const cl::Kernel &kernel, const cl::Device &device)
{
    KernelInfo info;
    info.name = sourceName(kernel.getInfo<CL_KERNEL_FUNCTION_NAME>());
    for (cl_uint index = 0, count = kernel.getInfo<CL_KERNEL_NUM_ARGS>(); index < count; ++index)
        info.arguments.append(describeArgument(kernel, index));
    info.maxGroupSize = static_cast<qint64>(kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device));
    info.localBytes = static_cast<qint64>(kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device));
    info.privateBytes = static_cast<qint64>(kernel.getWorkGroupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(device));
    info.groupMultiple =
        static_cast<qint64>(kernel.getWorkGroupInfo<CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>(device));
    const auto required = kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device);
    if (required[0] != 0)
        info.requiredGroupSize = {required.begin(), required.end()};
    return info;
}

/// The type of an argument's value or elements, spelled as in C. Empty for images and samplers.
QString dataTypeName(const KernelArgument &argument)
{
    if (argument.isImage() || argument.kind == ArgumentKind::Sampler || argument.kind == ArgumentKind::Unsupported)
        return {};
    if (argument.kind == ArgumentKind::Value)
        return argument.typeName;
    if (!argument.typeName.endsWith(u'*')) // a typedef of the pointer itself
        return QString("__typeof__(*(%1)0)").arg(argument.typeName);
    const QString element = argument.typeName.chopped(1).trimmed();
    if (element == "void")
        return "uchar";
    return element.startsWith("atomic_") && DataType::builtIn(element.mid(7)) ? element.mid(7) : element;
}

} // namespace

BuildResult Programs::inspect(const ProgramSource &source, bool measuresTypes)
{
    Built &built = cached(source);
    if (built.result.outcome.ok() && !built.inspected) {
        built.result.kernels.clear();
        for (const QString &name : kernelNames(built.program))
            built.result.kernels.append(describeKernel(createKernel(built.program, name), m_device.device));

        measureTypes(built, measuresTypes);
        built.result.stackBytes = threadStackBytes();
        built.inspected = measuresTypes;
    }
    return built.result;
}

cl::Program Programs::require(const ProgramSource &source)
{
    const Built &built = cached(source);
    if (!built.result.outcome.ok())
        throw Failure(Status::BuildFailed, BuildFailedInWorker{built.result.log.trimmed()});
    return built.program;
}

Programs::Built &Programs::cached(const ProgramSource &source)
{
    const auto found = std::ranges::find(m_recent, source, &Built::source);
    if (found == m_recent.end())
        m_recent.push_front(compile(source));
    else
        m_recent.splice(m_recent.begin(), m_recent, found);
    if (m_recent.size() > keptPrograms)
        m_recent.pop_back();
    return m_recent.front();
}

Programs::Built Programs::compile(const ProgramSource &source) const
{
    // "-I ." in a private folder, because PoCL cannot take an include path with a space.
    const QTemporaryDir folder(QDir::temp().filePath(buildFolderPrefix(QCoreApplication::applicationPid())));
    if (!folder.isValid())
        throw Failure(Status::BuildFailed, BuildFolderFailed{folder.errorString()});
    storeHeaders(folder, source.headers);
    const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
    QDir::setCurrent(folder.path());

    Built built{source, createProgram(m_device, source)};
    const QString here = libraries::currentFolderForDrivers();
    const QByteArray options = ("-cl-kernel-arg-info -I " + here + u' ' + source.options).trimmed().toUtf8();
    QElapsedTimer clock;
    clock.start();
    const cl_int code = clBuildProgram(built.program(), 1, &m_device.device(), options.constData(), nullptr, nullptr);
    built.result.compilerNs = clock.nsecsElapsed();
    built.result.log = buildLogOf(built.program, m_device.device).left(maxLogLength).replace(here, ".");
    if (code != CL_SUCCESS)
        built.result.outcome = {Status::BuildFailed, {findingFor(cl::Error(code, "clBuildProgram"))}};
    return built;
}

void Programs::measureTypes(Built &built, bool withOwnTypes) const
{
    QStringList unknown;
    for (const KernelInfo &kernel : built.result.kernels) {
        for (const KernelArgument &argument : kernel.arguments) {
            const QString name = dataTypeName(argument);
            if (withOwnTypes && !name.isEmpty() && !DataType::builtIn(name) && !unknown.contains(name))
                unknown.append(name);
        }
    }

    QList<quint64> sizes = unknown.isEmpty() ? QList<quint64>() : measureSizes(built.source, unknown);
    // One type that has no size must not cost the others theirs.
    for (qsizetype index = sizes.size(); index < unknown.size(); ++index)
        sizes.append(unknown.size() == 1 ? 0 : measureSizes(built.source, {unknown[index]}).value(0));

    for (KernelInfo &kernel : built.result.kernels) {
        for (KernelArgument &argument : kernel.arguments) {
            const QString name = dataTypeName(argument);
            argument.type = DataType::builtIn(name).value_or(
                DataType::rawBytes(name, static_cast<qint64>(sizes.value(unknown.indexOf(name)))));
        }
    }
}

/// clGetKernelArgInfo gives typedefs and structs by name only, so a kernel of ours copies their sizes out of a table.
QList<quint64> Programs::measureSizes(ProgramSource source, const QStringList &types) const
{
    if (!source.binary.isEmpty())
        return {};
    source.options += " -w";
    source.text += "\n\n__constant ulong clwb_sizes[] = {sizeof(" + types.join("), sizeof(") + ")};\n";
    // No macro of the user's may turn this kernel into something else: building a file must never run its code.
    for (const char *word :
         {"__kernel", "void", "clwb_measure", "__global", "ulong", "clwb_out", "for", "int", "clwb_i", "clwb_sizes"})
        source.text += QString("#undef %1\n").arg(QLatin1StringView(word));
    source.text += QString("__kernel void clwb_measure(__global ulong *clwb_out)\n"
                           "{ for (int clwb_i = 0; clwb_i < %1; ++clwb_i) clwb_out[clwb_i] = clwb_sizes[clwb_i]; }\n")
                       .arg(types.size());
    const Built built = compile(source);
    if (!built.result.outcome.ok())
        return {};
    QList<quint64> answers(types.size());
    const size_t bytes = answers.size() * sizeof(quint64);
    const cl::Buffer buffer(m_device.context, CL_MEM_WRITE_ONLY, bytes);
    cl::Kernel kernel(built.program, "clwb_measure");
    kernel.setArg(0, buffer);
    m_device.queue.enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange(1));
    m_device.queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes, answers.data());
    return answers;
}

} // namespace clwb
