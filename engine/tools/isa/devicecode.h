// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/isa/kernelcode.h"
#include "engine/tools/profiler/inspection.h"

namespace clwb::isa {

/// A program as the chosen device's own driver compiles it.
struct DeviceCode {
    Inspection inspection;
    QList<KernelCode> kernels; ///< those that its assembly has, with their lines where the driver gives them
    Entries sources;           ///< by path
};

/// Builds afresh, and runs nothing. Throws InputError or a Failure.
DeviceCode codeOnDevice(Session &session, const Job &job, const Control &control);

/// Null unless it is a GPU of NVIDIA or AMD that is among the targets.
const Target *targetOf(const Device &device);

/// The registers and local memory of the kernels on such a GPU: from its driver if that tells, and otherwise from a
/// build here. Empty if neither does.
QList<KernelCode> resourcesOnDevice(Session &session, const Job &job, const Control &control);

} // namespace clwb::isa
