// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"
#include "engine/base/finding.h"

// What the client asks of the host driver, and what it hears back.
namespace clwb::probes {

constexpr char workloadName[] = "probes";

struct Settings {
    static constexpr char payloadName[] = "probes/settings";
    bool peaks = true;
    bool probes = true;
    bool checkOnly = true; ///< small, fixed sizes: enough to check the kernels, and to compare their times
    CLWB_FIELDS(peaks, probes, checkOnly)
};

struct Point {
    double x = 0;
    double value = 0;  ///< the median
    double spread = 0; ///< half the distance between the quartiles
    CLWB_FIELDS(x, value, spread)
};

struct Curve {
    QString name;
    QList<Point> points; ///< by rising x
    CLWB_FIELDS(name, points)

    Point highest() const { return points.isEmpty() ? Point() : std::ranges::max(points, {}, &Point::value); }
    /// 0 if there is no such point.
    double at(double x) const
    {
        const auto found = std::ranges::find(points, x, &Point::x);
        return found == points.end() ? 0 : found->value;
    }
};

/// One peak or probe. Its units are in the table of topics().
struct Measurement {
    QList<Curve> curves;
    CLWB_FIELDS(curves)

    Curve curve(const QString &name) const
    {
        const auto found = std::ranges::find(curves, name, &Curve::name);
        return found == curves.end() ? Curve() : *found;
    }
};

/// The results of a run record, and the news of each progress message. It holds only what has passed its check.
struct Results {
    static constexpr char payloadName[] = "probes/results";
    QMap<QString, Measurement> measurements; ///< by the id of their topic
    CLWB_FIELDS(measurements)
};

struct ProbeWrong {
    QString kernel;
    CLWB_FINDING("probe-wrong", Error, kernel)
    CLWB_WORDING(Findings::tr("{kernel} is missing or gave a wrong result, so its time means nothing."),
                 Findings::tr("If you have edited probes.cl, undo that. If not, suspect the driver."))
};

} // namespace clwb::probes
