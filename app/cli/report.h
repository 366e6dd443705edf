// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/model/statistics/timing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace clwb::cli {

/// A command's result, both for people and as JSON. One of the two is printed at the end.
struct Report {
    Outcome outcome;
    QJsonObject json;
    QStringList lines;
    bool outputIsData = false; ///< standard output carries a stream, so the report goes to standard error

    qsizetype findingsShown = 0; ///< so many of the first findings are already in `lines`

    void say(const QString &line) { lines.append(line); }
    void say(const Article &article) { say(article.toText()); }
    /// Keeps the findings, and the status if it is the first failure. Any failure says more than an incomplete check.
    void add(const Outcome &part);
    /// Prints, and returns the exit status.
    int finish(bool asJson);
};

QJsonArray toJson(const QList<Finding> &findings);
QJsonArray toJson(const QList<LaunchShape> &launches);
/// `best` is the id of the default device, if that is known.
QJsonArray toJson(const QList<Platform> &platforms, const std::optional<QString> &best = {});

/// The keys of `build`, empty.
QJsonObject buildKeys();
void reportBuild(Report &report, const BuildResult &build);

/// {median, min, max, samples, ...} in nanoseconds; nulls without samples.
QJsonObject toJson(const Samples &samples);
/// What was launched, guessed and read.
void reportSetup(Report &report, const RunRecord &record);
/// The verdict and the times of a run, for people and as JSON.
void reportTiming(Report &report, const RunRecord &record);

} // namespace clwb::cli
