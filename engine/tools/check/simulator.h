// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

/// What one run under Oclgrind left behind.
struct Simulation {
    Outcome outcome;
    QString log;          ///< Oclgrind's reports, however the run ended
    QString output;       ///< what it and the kernels printed
    QByteArray pluginLog; ///< what a plugin wrote to a file of the log's name with ".plugin" behind it
    double seconds = 0;   ///< for choosing the size of the next sample, and never for showing

    /// Oclgrind's own words, if it could not do the run. Empty if it could, or was stopped, or ran out of time.
    QString complaint() const;
};

/// Oclgrind reports no more than this in one run.
constexpr int mostReports = 2000;
/// Oclgrind and the worker together hold several copies of each buffer.
constexpr qint64 mostSimulatedBytes = qint64{512} << 20;

bool hasOclgrind();
qint64 bufferBytes(const RunPlan &plan);

/// With one queue, plain copies and no reference.
Job plainJob(Job job);
/// Plans one run of that on the job's own device, whose limits therefore hold. Throws InputError or a Failure.
RunRequest planPlainly(Session &session, const Job &job, RunRecord &record, const Control &control);

/// Runs `request` once, in a new worker under Oclgrind with `options`, simulating the limits of the job's device.
/// Throws a Failure only when it is stopped.
Simulation simulate(const Session &session, const Job &job, RunRequest request, const QStringList &options,
                    const Control &control, const Entries &environment = {});

} // namespace clwb
