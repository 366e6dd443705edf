// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/clang.h"

// Programs that are not OpenCL C: SPIR-V, a driver's own binary, and C++ for OpenCL.
namespace clwb {

/// By its first bytes or, since each driver has a format of its own, by the ending .bin or .ptx.
bool isCompiledFile(const QString &path);

/// By the ending .clcpp, or by its -cl-std.
bool isCxx(const ProgramSource &program);

/// Makes a program one that the device can load. C++ becomes SPIR-V unless the driver compiles it itself; the result
/// then has Clang's log, and has failed if that did. Throws a Failure if the device cannot run it at all.
BuildResult prepareForDevice(ProgramSource &program, const Device &device, const QList<Device> &others,
                             const std::stop_token &stop);

/// What the declarations in its text say of a compiled program's kernels, and for the rest what its SPIR-V says.
/// Throws InputError or a Failure.
QList<KernelInfo> knownKernelsOf(const ProgramSource &program, const Device &device, const std::stop_token &stop);

/// Puts those in place of what the driver has told, where they have as many arguments. Throws InputError if not.
void describeArguments(BuildResult &build, const QList<KernelInfo> &known);

struct ArgumentsUntold {
    QString kernel;
    CLWB_FINDING("binary-arguments-unknown", Warning, kernel)
    CLWB_WORDING(Findings::tr("The driver does not tell the arguments of {kernel}, which comes from a binary."),
                 Findings::tr("Declare the kernel, without a body, in a file of its own, and list both in the "
                              "experiment: source = ['program.bin', 'kernels.cl']"))
};

} // namespace clwb
