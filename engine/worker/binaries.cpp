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

/// Builds a kernel that needs nothing and one that needs much, to see which of the driver's figures follow the kernel.
void probeFigures(Programs &programs, CompiledProgram &compiled)
{
    const BuildResult probe = programs.inspect({.name = "figures.cl", .text = R"(
        __kernel void lean(__global int *a) { a[0] = 1; }
        __kernel void heavy(__global int *a)
        {
            __local int common[256];
            int own[1024];
            for (int i = 0; i < 1024; ++i)
                own[a[i] & 1023] = i;
            common[a[get_local_id(0)] & 255] = own[a[1] & 1023];
            barrier(CLK_LOCAL_MEM_FENCE);
            a[0] = common[a[2] & 255];
        })"});
    if (probe.kernels.size() != 2)
        return;
    compiled.tellsPrivateMemory = probe.kernels[0].privateBytes != probe.kernels[1].privateBytes;
    compiled.tellsLocalMemory = probe.kernels[0].localBytes != probe.kernels[1].localBytes;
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
    probeFigures(programs, compiled);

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
