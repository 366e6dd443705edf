// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/tools/isa/kernelcode.h"

namespace clwb::isa {

/// How a kernel is launched, as far as occupancy goes.
struct GroupNeeds {
    qint64 size = 256;
    qint64 localBytes = 0; ///< of its arguments
};

/// An experiment's kernels for a GPU that need not be here.
struct OfflineBuild {
    const Target *target = nullptr;
    Outcome outcome;
    QList<KernelCode> kernels;
    Entries sources; ///< by path

    const KernelCode *kernel(const QString &name) const;
};

/// It needs no device and no driver. What goes wrong is in the outcome, unless it is stopped.
OfflineBuild buildOffline(const Experiment &experiment, const Entries &unsaved, const Target &target,
                          const std::stop_token &stop = {});

/// By kernel. The plan tells, if the job's device can make one; otherwise the experiment's own local sizes do.
QMap<QString, GroupNeeds> groupNeedsOf(Session &session, const Job &job, const Control &control);

/// A row of headings, and a row for each build.
QList<QStringList> compareTargets(const QList<OfflineBuild> &builds, const QString &kernel, const GroupNeeds &needs);

struct OfflineToolMissing {
    CLWB_FINDING("isa-tool-missing", Error)
    CLWB_CASE(asLibrary, "library",
              Findings::tr("Compiling for another GPU needs Clang and libclc, its library of built-in functions."),
              Findings::tr("Install your distribution's libclc, and a Clang that is at least as new. CLWB_LIBCLC can "
                           "name the library's folder."))
    CLWB_CASE(asNvidia, "nvidia", Findings::tr("Compiling for NVIDIA's GPUs needs NVIDIA's ptxas."),
              Findings::tr("Install the CUDA Toolkit, or the Python packages nvidia-cuda-nvcc and "
                           "nvidia-cuda-nvdisasm, and put ptxas and nvdisasm on the PATH."))
    CLWB_CASE(asIntel, "intel", Findings::tr("Compiling for Intel's GPUs needs Intel's ocloc."),
              Findings::tr("Install intel-ocloc from Intel's compute runtime, and put ocloc on the PATH. Debian 12 has "
                           "it in intel-opencl-icd."))
};

} // namespace clwb::isa
