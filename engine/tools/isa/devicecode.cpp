// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/isa/devicecode.h"

#include "engine/experiment/sources.h"
#include "engine/tools/isa/listings.h"
#include "engine/tools/isa/offlinebuild.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace clwb::isa {

namespace {

bool isNvidias(const Device &device)
{
    return device.hasExtension("cl_nv_compiler_options");
}

QList<KernelCode> kernelsIn(const Inspection &inspection, const BuildResult &build)
{
    if (inspection.assembly.language == "PTX")
        return readNvidiaListing(inspection.assembly.text, inspection.compiled.log);
    QList<KernelCode> kernels;
    for (const KernelInfo &kernel : build.kernels)
        kernels.append(readDisassembly(inspection.assembly.text, kernel.name));
    kernels.removeIf([](const KernelCode &kernel) { return kernel.instructions.isEmpty(); });
    return kernels;
}

/// A driver has a name of its own for the main file, which is where a kernel's code begins unless that is a header.
void nameFiles(KernelCode &kernel, const Sources &sources)
{
    QString main;
    for (Instruction &each : kernel.instructions) {
        const QString header = sources.headerPaths.value(QFileInfo(each.place.file).fileName());
        if (main.isEmpty() && header.isEmpty())
            main = each.place.file;
        const QString path = header.isEmpty() && each.place.file == main ? sources.mainPath : header;
        each.place = {path, path.isEmpty() ? 0 : each.place.line};
    }
}

} // namespace

DeviceCode codeOnDevice(Session &session, const Job &job, const Control &control)
{
    const Sources sources = gatherSources(job.experiment, job.experiment.sourcePath(), job.unsaved);
    DeviceCode code{inspect(session, job, true, control), {}, sources.texts};
    const BuildResult build = session.build(job, control);
    code.kernels = kernelsIn(code.inspection, build);
    if (code.kernels.isEmpty())
        return code;

    Job withLines = job;
    withLines.experiment.options += QLatin1StringView(isNvidias(job.device) ? " -nv-line-info" : " -g");
    QList<KernelCode> placed;
    if (attempt([&] { placed = kernelsIn(inspect(session, withLines, true, control), build); }).status ==
        Status::Cancelled)
        throw Failure(Outcome{Status::Cancelled});
    for (KernelCode &kernel : code.kernels) {
        // A compiler may optimise less when it keeps lines, and that code would say nothing of the real one.
        const auto twin = std::ranges::find(placed, kernel.name, &KernelCode::name);
        if (twin != placed.end() &&
            10 * std::abs(twin->instructions.size() - kernel.instructions.size()) <= kernel.instructions.size() + 50)
            kernel.instructions = twin->instructions;
        nameFiles(kernel, sources);
    }
    return code;
}

const Target *targetOf(const Device &device)
{
    // ROCm names a device like gfx90a:xnack-, and Mesa has that name in brackets.
    const QStringList names = isNvidias(device)
                                  ? QStringList{QString("sm_%1%2")
                                                    .arg(device.number("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV"))
                                                    .arg(device.number("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV"))}
                                  : device.name.split(QRegularExpression(R"(\W)"));
    const auto found = std::ranges::find_if(allTargets(), [&](const Target &target) {
        return target.maker != Maker::Intel && names.contains(target.name);
    });
    return found == allTargets().end() ? nullptr : &*found;
}

QList<KernelCode> resourcesOnDevice(Session &session, const Job &job, const Control &control)
{
    const Target *target = targetOf(job.device);
    QList<KernelCode> kernels;
    if (target && target->maker == Maker::Nvidia)
        kernels = kernelsIn(inspect(session, job, true, control), {});
    else if (target)
        kernels = buildOffline(job.experiment, job.unsaved, *target, control.stop).kernels;
    kernels.removeIf([](const KernelCode &kernel) { return !kernel.missing.isEmpty(); });
    return kernels;
}

} // namespace clwb::isa
