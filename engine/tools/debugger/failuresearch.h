// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb::debug {

struct FailureSearch {
    struct Range {
        qint64 low = 1;
        qint64 high = 1;
    };

    /// By parameter. Without any, those that are sizes go from 1 to their present values.
    QMap<QString, Range> ranges;
    double seconds = 10;
};

struct FoundFailure {
    qint64 cases = 0;      ///< that ran; sizes that the experiment refuses do not count
    bool compares = false; ///< some result was held against a reference
    QStringList varied;    ///< such as "N=1..1000"
    /// The smallest case that fails, and how. Without one, `record.outcome` says what could not be seen.
    std::optional<Experiment> experiment;
    RunRecord record;
};

/// Runs Check and the comparison with the reference on the sizes at which kernels usually go wrong, and with other
/// group sizes and on new and awkward inputs. Throws InputError or a Failure.
FoundFailure searchForFailure(Session &session, const Job &job, const FailureSearch &search, const Control &control);

struct SearchResult {
    qint64 cases = 0;
    QString values;
    CLWB_FINDING("failure-search", Note, cases, values)
    CLWB_CASE(asFound, "found",
              Findings::tr("The smallest case that was found to fail is {values}. Cases tried: {cases}."))
    CLWB_CASE(asNone, "none", Findings::tr("No case failed. Cases tried: {cases}."),
              Findings::tr("Random values stay within each buffer's range. To try negative or huge ones, widen it, as "
                           "in random(-1000, 1000)."),
              Findings::tr("Each was checked for faults and compared with the reference. Other inputs may still fail."))
    CLWB_CASE(asSizes, "sizes", Findings::tr("The sizes were {values}."))
    CLWB_CASE(asOneSize, "one-size", Findings::tr("All had the same size."))
    CLWB_CASE(asUncompared, "uncompared",
              Findings::tr("No case had a fault, but no result was compared. Cases tried: {cases}."),
              Findings::tr("Give the experiment a reference, or name another version of the kernel with --against."))
};

/// Makes `source`, with the experiment's own steps, its reference.
Experiment comparedWith(Experiment experiment, const BuildResult &build, const QString &source);

/// Likewise the kernels of an earlier run.
Job comparedWith(Job job, const RunRecord &pinned);

} // namespace clwb::debug
