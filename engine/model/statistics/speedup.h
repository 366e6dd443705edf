// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

namespace clwb {

/// How many times as fast one thing is as another, with its 95 % confidence interval.
struct Speedup {
    double factor = 0; ///< 0 if it was not measured
    double low = 0;
    double high = 0;
    CLWB_FIELDS(factor, low, high)

    /// From rounds in each of which both were timed: Student's interval for the mean of the logarithms of their ratios.
    static Speedup of(const QList<double> &baselineNs, const QList<double> &ns);

    /// Differences under 1 % are steady enough to measure, and come and go with the placing of code and memory.
    bool isMeasurable() const { return factor > 0 && (low > 1 || high < 1) && std::abs(factor - 1) >= 0.01; }
    /// Such as "1.62× faster (1.55 to 1.70)", or "no measurable difference".
    QString text() const;
};

/// A run against its baseline.
struct Comparison {
    Speedup kernel;
    Speedup total;
    int rounds = 0;
    std::optional<bool> sameResults; ///< unknown if they could not be compared
    qint64 baselineStartedMs = 0;    ///< tells which run of the history the baseline was, if it was one
    CLWB_FIELDS(kernel, total, rounds, sameResults, baselineStartedMs)
    /// Of `kernel` or `total`. Unless the results are the same, it says so.
    QString textOf(const Speedup &speedup) const;
};

} // namespace clwb
