// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/model/runrecord.h"
#include "engine/tools/tuner/space.h"

namespace clwb {

/// What became of one candidate. Times are milliseconds, as in the files of other tuners.
struct Trial {
    Entries values;
    Outcome outcome;
    double ms = 0;        ///< the median of `runsMs`; in another tuner's results, whatever that took
    QList<double> runsMs; ///< by events; over several sizes, each is their geometric mean

    QList<qint64> pipelineNs; ///< of all kernels, at each size
    double buildMs = 0;
    double atSeconds = 0;        ///< of searching, when it ended
    qint64 endedMs = 0;          ///< since 1970
    QList<LaunchShape> launches; ///< the first few, at the first size
    CLWB_FIELDS(values, outcome, ms, runsMs, pipelineNs, buildMs, atSeconds, endedMs, launches)

    bool ok() const { return outcome.ok(); }
    void setRuns(const QList<double> &runs);
    /// It can no longer win.
    void fail(const Outcome &cause);
    /// A sentence for each launch.
    QStringList describeLaunches() const;
    /// "1.84 ms ± 0.03", or nothing for a failure.
    QString timeText() const;
};

/// No launch is this quick on any device.
constexpr double leastTrueMs = 50e-6;

enum class Ending { Unfinished, Exhausted, Tries, Time, Patience };
/// As JSON names them, in that order.
const QStringList &endingNames();

struct TuningResult {
    static constexpr char payloadName[] = "tuner/result";
    Outcome outcome;
    Ending ending = Ending::Unfinished;
    DeviceIdentity device;
    QString problem; ///< a hash of what was searched, which the shards of one search share
    Shard shard;
    double combinations = 0;
    qint64 candidates = -1; ///< that the constraints and the device allow; -1 if they are too many to count
    qint64 pruned = 0;      ///< by the device's limits, among those counted
    /// What candidates were checked against, where the experiment has no reference.
    Entries baseline;
    bool baselineIsOwn = false; ///< it has the experiment's own values, which are not the first of the lists
    bool unchecked = false;     ///< the comparison could not have failed
    Entries start;              ///< the experiment's own values
    qint64 reused = 0;          ///< so many of the first trials come from an earlier search
    bool recorded = false;      ///< the times were read from a file
    QList<Trial> trials;
    QList<Trial> finalists; ///< measured again in turns; the winner first, then those that tie with it
    int ties = 0;
    double thinkingMs = 0;
    CLWB_FIELDS(outcome, ending, device, problem, shard, combinations, candidates, pruned, baseline, baselineIsOwn,
                unchecked, start, reused, recorded, trials, finalists, ties, thinkingMs)

    /// The winner, or the fastest correct candidate so far.
    std::optional<Trial> best() const;
    QMap<Status, qint64> counts() const;
    /// Each varied parameter's share in the differences between the correct candidates' times, the greatest first.
    QList<std::pair<QString, double>> importance() const;
    QList<Axis> axes() const;

    /// Sentences for people: the winner with its clock and verdict, ties, and the counts.
    QStringList summary() const;
    /// "winner", "correct", "crashed"
    QString verdictOf(const Trial &trial) const;
    /// A key to sort by: the finalists in their order, the others by time, and last the failures. A lucky time of the
    /// search may be shorter than the winner's.
    double rankingTimeOf(const Trial &trial) const;
    /// Sets the outcome of a search that has ended with no correct candidate to the commonest failure.
    void conclude();
};

/// Orders the finalists by their runs, and counts those that cannot be told from the winner.
void rankFinalists(TuningResult &result, QList<Trial> finalists);

struct TuneTimeUntrue {
    double time = 0;
    qint64 host = 0;
    CLWB_FINDING("tune-time-untrue", Error, time, host)
    CLWB_WORDING(Findings::tr("A time of {time:time} is too short to be realistic."),
                 Findings::tr("Use a larger problem, and check the experiment's bytes and operations."))
    CLWB_CASE(
        asHost, "host",
        Findings::tr(
            "The driver's events give {time:time}, but by the host's clock the kernels take at least {host:time}."),
        Findings::tr("Update the driver."))
};

} // namespace clwb
