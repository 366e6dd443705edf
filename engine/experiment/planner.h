// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/experiment/buffers.h"

namespace clwb {

struct BuiltProgram {
    ProgramSource source;
    BuildResult build;
};

struct Planned {
    RunPlan plan;
    QMap<QString, QByteArray> data;
    double bytes = 0;
    double operations = 0;
    QList<FileRead> filesRead;
    QList<Finding> warnings;
    QMap<QString, FileSlice> slices;
};

/// Evaluates an experiment whose defaults are filled in, and checks each launch against the device's limits.
/// Throws InputError, or a Failure with Status::InvalidLaunch.
Planned planRun(const Experiment &experiment, const BuiltProgram &program, const BuiltProgram &reference,
                const Device &device, FileCache &files);

struct KernelNotAvailable {
    QString kernel;
    QStringList kernels;
    CLWB_FINDING("kernel-not-available", Error, kernel, kernels)
    CLWB_WORDING(Findings::tr("The program has no kernel named “{kernel}”."), Findings::tr("Choose one of: {kernels}."))
    CLWB_CASE(asNone, "none", Findings::tr("The program has no kernel."),
              Findings::tr("Mark a function with __kernel."))
};

} // namespace clwb
