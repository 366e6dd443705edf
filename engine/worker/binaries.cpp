// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/binaries.h"

#include <QElapsedTimer>
#include <QUuid>

namespace clwb {
namespace {

qint64 timeLoading(OpenDevice &device, const cl::Program::Binaries &binaries)
{
    try {
        QElapsedTimer clock;
        clock.start();
        cl::Program loaded(device.context, {device.device}, binaries);
        loaded.build();
        if (std::vector<cl::Kernel> kernels; !kernelNames(loaded).isEmpty())
            loaded.createKernels(&kernels);
        return clock.nsecsElapsed();
    } catch (const cl::Error &) {
        return 0;
    }
}

} // namespace

CompiledProgram compileAndReload(OpenDevice &device, ProgramSource source)
{
    // A build that the driver finds in its cache takes no time.
    const QString unique = QUuid::createUuid().toString(QUuid::Id128);
    source.text += "\n\n// " + unique;
    source.options += " -D CLWB_BUILD_" + unique;
    if (extensionsOf(device.device).contains("cl_nv_compiler_options"))
        source.options += " -cl-nv-verbose";

    Programs programs(device);
    CompiledProgram compiled;
    QElapsedTimer clock;
    clock.start();
    const cl::Program program = programs.require(source);
    compiled.buildNs = clock.nsecsElapsed();
    compiled.log = buildLogOf(program, device.device);
    if (kernelNames(program).isEmpty())
        return compiled;

    clock.start();
    const cl::Program::Binaries binaries = program.getInfo<CL_PROGRAM_BINARIES>();
    compiled.binaryNs = clock.nsecsElapsed();
    if (!binaries.empty() && !binaries[0].empty()) {
        compiled.binary = QByteArray(reinterpret_cast<const char *>(binaries[0].data()), std::ssize(binaries[0]));
        compiled.loadNs = timeLoading(device, binaries);
    }
    return compiled;
}

} // namespace clwb
