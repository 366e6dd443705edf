// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/profiler.h"

namespace clwb {

/// What a workload's host driver works with. The driver fills in the record's verdict, findings and details. It may
/// throw a Failure or a cl::Error; what the record holds by then still reaches the client.
struct WorkloadRun {
    const RunRequest &request;
    OpenDevice &device;
    const cl::Program &program; ///< built from the request's source, which the user may have edited
    Profiler &profiler;
    Channel &channel;
    RunRecord &record;
    /// Builds that source again with further options. Throws a Failure with the log if it does not build.
    std::function<cl::Program(const QString &options)> buildWith;
};

using WorkloadDriver = void (*)(WorkloadRun &run);

} // namespace clwb
