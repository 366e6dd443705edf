// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/model/statistics/speedup.h"
#include "engine/tools/programs/recording.h"

// A recording for people. The first row of each table holds its headings.
namespace clwb {

/// "ffmpeg · exit status 0 after 1.20 s · 5,120 calls · 30 launches, 41.0 ms by events · not checked"
QString summarise(const Recording &recording);

QList<QStringList> kernelRows(const Recording &recording);
QList<QStringList> callTotalRows(const Recording &recording);
QList<QStringList> firstCallRows(const Recording &recording);
QList<QStringList> failedCallRows(const Recording &recording);
QList<QStringList> buildRows(const Recording &recording);

/// The options, the log and the source.
QString describe(const RecordedBuild &build);

/// The loaders and drivers that the program got.
Article installationOf(const Recording &recording);

/// One kernel in two recordings. It may be missing from either.
struct KernelChange {
    QString name;
    KernelTotals before;
    KernelTotals after;
    Speedup speedup; ///< of a launch, each held against that of the same number
};

QList<KernelChange> compareKernels(const Recording &before, const Recording &after);
QList<QStringList> comparisonRows(const Recording &before, const Recording &after);
/// What such a comparison cannot know.
QString comparisonCaveat();
QList<QStringList> sizeRows(const LaunchShape &before, const LaunchShape &after);

} // namespace clwb
