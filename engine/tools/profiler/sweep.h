// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/axis.h"
#include "engine/model/statistics/timing.h"
#include "engine/session/session.h"

namespace clwb {

enum class HostBaseline { None, Reference, OneUnit, File };
/// Says which it is, in the user's language.
QString describe(HostBaseline baseline);

struct SweepPlan {
    QList<Axis> axes; ///< every combination is run; the first is the x axis
    QList<Device> devices;
    HostBaseline baseline = HostBaseline::None;
    Device cpu;   ///< for OneUnit
    QString file; ///< for File: a CSV of the first axis' values, and times

    /// Sets the baseline to one unit of a CPU among `all`. Throws InputError if there is none that can be divided.
    void useOneUnit(const QList<Device> &all);
};

struct SweepPoint {
    static constexpr char payloadName[] = "profiler/point";
    QStringList values; ///< one for each axis
    QString device;     ///< its id and name; empty for the host's baseline
    Outcome outcome;
    Verdict verdict = Verdict::Unchecked;
    QList<qint64> kernelNs;
    QList<qint64> enqueueNs;
    QList<qint64> totalNs; ///< with transfers
    double bytes = 0;
    double operations = 0;
    CLWB_FIELDS(values, device, outcome, verdict, kernelNs, enqueueNs, totalNs, bytes, operations)

    /// Whether its times may be shown as the work's.
    bool counts() const { return outcome.ok() && !kernelNs.isEmpty(); }
};

/// The points of one device that differ only along the first axis.
struct SweepSeries {
    QString device;
    QStringList others; ///< the values of the other axes
    QList<SweepPoint> points;
};

/// From where on a device is quicker than the host's baseline.
struct BreakEven {
    enum class Kind { Never, Always, From };

    QString series;
    bool withTransfers = false;
    Kind kind = Kind::Never;
    double value = 0; ///< of the first axis, between two points on logarithmic scales
};

struct Sweep {
    SweepPlan plan;
    QList<SweepPoint> points;

    QList<SweepSeries> series() const;
    QString nameOf(const SweepSeries &series) const;
    /// "correct" only if every point on a device is. Otherwise such as "wrong at 1 of 4 points".
    QString verdictText() const;
    QList<BreakEven> breakEvens() const;
    QString describe(const BreakEven &breakEven) const;
    /// The headings, and a row for each point; `forFile` gives plain nanoseconds under names that never change.
    QList<QStringList> table(bool forFile) const;
};

/// Runs every point, a failing one too, and reports each as the details of a progress. Stop keeps those that are done.
/// Throws InputError for a plan that cannot be begun.
Sweep runSweep(Session &session, const Job &job, const SweepPlan &plan, const Control &control = {});

} // namespace clwb
