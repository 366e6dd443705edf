// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/tools/tuner/space.h"

namespace clwb {

/// What all candidates are measured on and held against. It is settled before the first of them runs, and kept outside
/// the workers, as a kernel can overwrite anything in its process.
struct Problem {
    struct Size {
        /// With no reference, and with its sources and guessed inputs fixed.
        Job job;
        RunRequest model; ///< of the baseline: the inputs that every candidate gets
        QMap<QString, BufferData> expected;
        /// With varied values in place of constant inputs; see varyConstantInputs(). Empty if there are none.
        QMap<QString, BufferData> expectedIfVaried;
        QMap<QString, QString> digests; ///< of those of `expected` that a run gave
    };

    /// Runs the reference; with none, the first of `baselines`. Throws InputError or a Failure.
    Problem(Session &session, const Job &job, const QList<Entries> &baselines, const Control &control);

    QList<Size> sizes;
    Tolerance tolerance;
    QStringList givenBuffers;        ///< those whose sizes are not our guesses
    Entries baseline;                ///< empty where there is a reference
    std::optional<Finding> weakness; ///< why agreeing with the expected results shows nothing
    DeviceIdentity device;
    QString fingerprint;     ///< of sources, inputs and settings; not of the device, nor of the lists of values
    qint64 bytes = 0;        ///< of the buffers, at the largest size
    qint64 slowestRunNs = 0; ///< of what gave the expected results
};

/// The candidates with which a problem can be set up, in the order of choice. Without a reference there is only one.
/// It has the experiment's own values, or else `macros`, the source's defaults, or else the first of each list.
QList<Entries> baselinesOf(const Experiment &experiment, const SearchSpace &space, const Entries &macros = {});
/// The first candidate that the constraints allow.
Entries firstValuesOf(const SearchSpace &space);

} // namespace clwb
