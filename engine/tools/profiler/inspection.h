// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/compiledprogram.h"
#include "engine/session/session.h"
#include "engine/tools/profiler/assembly.h"

namespace clwb {

/// What a verbose log says of one kernel.
struct RegisterUse {
    qint64 registers = 0;
    qint64 stackBytes = 0;
    qint64 spillStoreBytes = 0;
    qint64 spillLoadBytes = 0;
};

/// By the kernels' names. It reads the log of NVIDIA's ptxas.
QMap<QString, RegisterUse> registerUseIn(const QString &log);

/// A program as the driver has compiled it.
struct Inspection {
    CompiledProgram compiled;
    QMap<QString, RegisterUse> registers;
    Assembly assembly;
};

/// Builds afresh, and runs nothing. Throws InputError or a Failure.
Inspection inspect(Session &session, const Job &job, bool withAssembly, const Control &control = {});

/// One line: memory and group sizes, and registers if `inspection` knows them.
QString describeResources(const KernelInfo &kernel, const Inspection &inspection);
/// The time of building against that of loading the binary.
QString describeLoading(const CompiledProgram &compiled);

/// Throws InputError.
void saveBinary(const QString &path, const QByteArray &binary);

} // namespace clwb
