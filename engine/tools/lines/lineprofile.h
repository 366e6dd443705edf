// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/counting.h"
#include "engine/tools/profiler/advice.h"

namespace clwb::lines {

/// Its counts are exact for the whole run. What is said of warps may come from a sample, and its share is an estimate.
struct Line {
    QString file;
    int line = 0;
    qint64 executions = 0;
    double active = 1; ///< the share of a warp that runs it together
    double floatOperations = 0;
    double doubleOperations = 0;
    double integerOperations = 0;
    double costlyOperations = 0; ///< those of the three before that are divisions or built-in functions
    double globalBytes = 0;
    double localBytes = 0;
    double transactions = 0;
    double bestTransactions = 0;
    double bankConflicts = 0;
    double atomics = 0;
    double contention = 0; ///< the work-items of a warp whose atomics meet at one place
    double share = 0;      ///< of the kernels' time
};

struct LineAdvice {
    Finding finding;
    double share = 0; ///< of the time that it is about
    Entries edited;   ///< files with the change made, if it is mechanical
};

struct LineProfile {
    QList<Line> lines;        ///< in the order of the source
    QList<LineAdvice> advice; ///< the weightiest first
    Counts counts;
    double distinctBytes = 0; ///< at most so many of those counted come from memory, and not from a cache
    bool hasAllWarps = false; ///< what is said of warps comes from all of them, and not from a sample

    WorkCounts forAdvice() const { return {distinctBytes, counts.operations(), !advice.isEmpty()}; }
    /// What is exact and what is not.
    QString method() const;
    QString textOf(const Line &line) const;
    /// The line of another version that has the same text.
    const Line *lineLike(const Line &line, const LineProfile &other) const;
};

/// Throws InputError or a Failure.
LineProfile profileLines(Session &session, const Job &job, const Control &control);

/// A row of headings, and a row for each line. With `before`, each has its share there too.
QList<QStringList> lineTable(const LineProfile &profile, const LineProfile *before = nullptr);

/// Checks the job with the advice's change for faults, and then runs it in turns with the job as it is.
RunRecord tryAdvice(Session &session, const Job &job, const LineAdvice &advice, const Control &control);
/// Whether the change was seen to keep the results and to save time.
bool hasHelped(const RunRecord &trial);
QString describeTrial(const RunRecord &trial);

struct LinesUnknown {
    CLWB_FINDING("limit-unknown/lines", Note)
    CLWB_WORDING(Findings::tr("What limits this kernel is not known yet."),
                 Findings::tr("Press F4 to see which lines take the time."))
};

} // namespace clwb::lines
