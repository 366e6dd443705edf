// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/compiled.h"

#include "engine/base/inputerror.h"
#include "engine/source/buildoptions.h"
#include "engine/source/signatures.h"
#include "engine/source/sourceview.h"
#include "engine/source/spirv.h"

#include <QFileInfo>

namespace clwb {
namespace {

struct NoSpirV {
    QString name, device;
    QStringList devices;
    CLWB_FINDING("build-no-spirv", Error, name, device, devices)
    CLWB_CASE(asElsewhere, "elsewhere",
              Findings::tr("{name} needs a driver that takes SPIR-V, and that of {device} does not."),
              Findings::tr("Choose one of: {devices}."))
    CLWB_CASE(asNowhere, "nowhere",
              Findings::tr("{name} needs a driver that takes SPIR-V, and that of {device} does not."),
              Findings::tr("Intel's drivers do, and PoCL if it was built with SPIR-V."))
};

bool takesSpirV(const Device &device)
{
    return device.hasExtension("cl_khr_il_program") ||
           device.property("CL_DEVICE_IL_VERSION").toCbor().contains("SPIR-V");
}

void requireSpirV(const ProgramSource &program, const Device &device, const QList<Device> &others)
{
    if (takesSpirV(device))
        return;
    NoSpirV refusal{program.name, device.name};
    for (const Device &other : others) {
        if (takesSpirV(other))
            refusal.devices.append(other.id + u' ' + other.name);
    }
    throw Failure(Status::BuildFailed, refusal.devices.isEmpty() ? refusal.asNowhere() : refusal.asElsewhere());
}

bool asksForCxx(const BuildOptions::Option &option)
{
    return option.flag.startsWith("-cl-std=CLC++", Qt::CaseInsensitive);
}

} // namespace

bool isCompiledFile(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray head = file.read(8);
    return isSpirV(head) || head.startsWith("poclbin") || head.startsWith("\177ELF") ||
           path.endsWith(".bin", Qt::CaseInsensitive) || path.endsWith(".ptx", Qt::CaseInsensitive);
}

bool isCxx(const ProgramSource &program)
{
    const BuildOptions options(program.options);
    return program.name.endsWith(".clcpp", Qt::CaseInsensitive) || std::ranges::any_of(options.all(), asksForCxx);
}

BuildResult prepareForDevice(ProgramSource &program, const Device &device, const QList<Device> &others,
                             const std::stop_token &stop)
{
    BuildResult result;
    if (isSpirV(program.binary))
        requireSpirV(program, device, others);
    if (!program.binary.isEmpty() || !isCxx(program))
        return result;
    if (const BuildOptions options(program.options); std::ranges::none_of(options.all(), asksForCxx))
        program.options += " -cl-std=CLC++";
    if (device.hasExtension("cl_ext_cxx_for_opencl"))
        return result;
    const ChildResult compiled = Clang(program, device, {}, stop).compileToSpirV();
    result.log = QString::fromUtf8(compiled.errors);
    if (!compiled.ok()) {
        result.outcome.status = Status::BuildFailed;
        return result;
    }
    requireSpirV(program, device, others);
    program = {.name = program.name, .binary = compiled.output};
    return result;
}

QList<KernelInfo> knownKernelsOf(const ProgramSource &program, const Device &device, const std::stop_token &stop)
{
    QList<KernelInfo> kernels;
    if (!program.text.isEmpty()) {
        const auto view =
            SourceView::of({{program.name, program.text, program.headers, program.options}, device}, stop);
        if (!view->tree())
            throw Failure(Status::BuildFailed, withSeverity(Severity::Error, view->whyNoTree()));
        kernels = kernelsDeclaredIn(*view->tree());
    }
    if (isSpirV(program.binary))
        kernels += withPlace(program.name, [&] { return kernelsInSpirV(program.binary); });
    return kernels;
}

void describeArguments(BuildResult &build, const QList<KernelInfo> &known)
{
    for (KernelInfo &kernel : build.kernels) {
        const auto found = std::ranges::find(known, kernel.name, &KernelInfo::name);
        if (found == known.end()) {
            if (!kernel.arguments.isEmpty() && kernel.arguments[0].typeName.isEmpty())
                build.outcome.findings.append(ArgumentsUntold{kernel.name});
        } else if (found->arguments.size() == kernel.arguments.size()) {
            kernel.arguments = found->arguments;
        } else {
            throw InputError(Tr::tr("%1 is declared with %2 arguments, but has %3 in the compiled program.")
                                 .arg(kernel.name)
                                 .arg(found->arguments.size())
                                 .arg(kernel.arguments.size()));
        }
    }
}

} // namespace clwb
