// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/conclusions.h"

#include "engine/base/tr.h"
#include "engine/model/statistics/units.h"

#include <QLocale>

namespace clwb::probes {
namespace {

/// A smaller ratio between two points may be noise.
constexpr double clearRatio = 1.4;
/// Nothing is concluded from a probe if half of its points have a larger spread than this share of their value.
constexpr double mostSpread = 0.15;

QString times(double ratio)
{
    return QLocale().toString(ratio, 'f', 1);
}

double ratioOf(double above, double below)
{
    return below > 0 ? above / below : 0;
}

QString withSpread(const Point &point)
{
    return Tr::tr("%1 ± %2").arg(formatFigure(point.value), QLocale().toString(point.spread, 'f',
                                                                               point.spread >= 10  ? 0
                                                                               : point.spread >= 1 ? 1
                                                                                                   : 2));
}

bool isNoisy(const Measurement &measurement)
{
    qsizetype balance = 0;
    for (const Curve &curve : measurement.curves) {
        for (const Point &point : curve.points)
            balance += point.spread > mostSpread * point.value ? 1 : -1;
    }
    return balance >= 0;
}

/// Whether a curve from 1 to 32 clearly rises or falls. One disturbed point is not enough for that.
bool hasTrend(const Curve &curve)
{
    const auto [firstLow, firstHigh] = std::minmax({curve.at(1), curve.at(2)});
    const auto [lastLow, lastHigh] = std::minmax({curve.at(16), curve.at(32)});
    return ratioOf(firstLow, lastHigh) >= clearRatio || ratioOf(lastLow, firstHigh) >= clearRatio;
}

Conclusion judgeArithmetic(const Measurement &measurement)
{
    const Point best = measurement.curve("float").highest();
    return {Tr::tr("Floats reach %1 GFLOP/s, at a vector width of %2.").arg(withSpread(best)).arg(best.x),
            {best.value}};
}

Conclusion judgeBandwidth(const Measurement &measurement)
{
    const Point best = measurement.curve("read").highest();
    return {Tr::tr("Global memory gives %1 GB/s, at a vector width of %2.").arg(withSpread(best)).arg(best.x),
            {best.value}};
}

Conclusion judgeTransfers(const Measurement &measurement)
{
    QList<double> rates;
    QString text =
        Tr::tr("The largest transfers upload at %1 GB/s and download at %2, or at %3 and %4 with pinned memory.");
    for (const QString &name : QStringList{"upload", "download", "upload-pinned", "download-pinned"}) {
        const QList<Point> points = measurement.curve(name).points;
        rates.append(points.value(points.size() - 1).value);
        text = text.arg(formatFigure(rates.last()));
    }
    return {text, rates};
}

Conclusion judgeLaunches(const Measurement &measurement)
{
    const Point start = measurement.curve("start").highest();
    const Curve whole = measurement.curve("whole");
    return {Tr::tr("A kernel starts %1 µs after it is queued; a launch costs %2 µs if you wait for it, and %3 µs in a "
                   "batch of 256.")
                .arg(withSpread(start), formatFigure(whole.at(1)), formatFigure(whole.at(256))),
            {start.value, whole.at(1), whole.at(256)}};
}

Conclusion judgeWarp(const Measurement &measurement)
{
    // The width is where all that comes after is clearly faster than all that came before.
    const QList<Point> points = measurement.curve("rate").points;
    for (qsizetype edge = 1; edge < points.size(); ++edge) {
        const double before = std::ranges::max(points.first(edge), {}, &Point::value).value;
        const double after = std::ranges::min(points.sliced(edge), {}, &Point::value).value;
        if (ratioOf(after, before) >= clearRatio)
            return {Tr::tr("%1 work-items run in lockstep, as a warp or wavefront.").arg(points[edge].x),
                    {points[edge].x}};
    }
    return {Tr::tr(
        "Cannot tell the warp width: the rate shows no jump, as when work-items run one after another on a CPU.")};
}

Conclusion judgeDivergence(const Measurement &measurement)
{
    const Curve curve = measurement.curve("rate");
    const double two = ratioOf(curve.at(1), curve.at(2));
    const double many = ratioOf(curve.at(1), curve.at(32));
    if (many < 1 || !hasTrend(curve))
        return {Tr::tr("There is no measurable cost when neighbouring work-items take different paths."), {two, many}};
    return {Tr::tr("When neighbouring work-items take two paths, they need %1 times as long; with 32 paths, %2 times.")
                .arg(times(two), times(many)),
            {two, many}};
}

Conclusion judgeCaches(const Measurement &measurement)
{
    QList<Point> points = measurement.curve("latency").points;
    // Noise only adds time, and a longer chain is never faster.
    for (qsizetype index = points.size() - 2; index >= 0; --index)
        points[index].value = std::min(points[index].value, points[index + 1].value);
    const auto rise = [&](qsizetype from) { return ratioOf(points[from + 1].value, points[from].value); };

    constexpr double rising = 1.15;
    QList<double> sizes;
    QStringList names;
    for (qsizetype index = 0; index + 1 < points.size(); ++index) {
        const qsizetype foot = index;
        qsizetype steepest = index;
        for (; index + 1 < points.size() && rise(index) > rising; ++index)
            steepest = rise(index) > rise(steepest) ? index : steepest;
        if (ratioOf(points[index].value, points[foot].value) >= clearRatio) {
            sizes.append(points[steepest].x);
            names.append(formatBytes(qRound64(sizes.last())));
        }
    }
    if (sizes.isEmpty())
        return {Tr::tr("Cannot tell any cache size: the read time shows no jump.")};
    return {Tr::tr("Data or page-table caches fill up near %1, and a read takes from %2 to %3 ns.")
                .arg(QLocale().createSeparatedList(names), formatFigure(points.first().value),
                     formatFigure(points.last().value)),
            sizes};
}

Conclusion judgeStrides(const Measurement &measurement)
{
    const Curve curve = measurement.curve("useful");
    const double two = ratioOf(curve.at(1), curve.at(2));
    const double many = ratioOf(curve.at(1), curve.at(32));
    if (many < 1 || !hasTrend(curve))
        return {Tr::tr("Strided reads have no measurable extra cost."), {two, many}};
    return {Tr::tr("A read takes %1 times as long at a stride of 2 words, and %2 times at a stride of 32.")
                .arg(times(two), times(many)),
            {two, many}};
}

Conclusion judgeBroadcast(const Measurement &measurement)
{
    QList<double> gains;
    for (const QString &space : QStringList{"global", "constant", "local"})
        gains.append(ratioOf(measurement.curve(space).at(1), measurement.curve(space).at(32)));
    if (std::ranges::none_of(measurement.curves, hasTrend))
        return {Tr::tr("It makes no clear difference whether work-items all read one address or 32 different ones."),
                gains};
    return {Tr::tr("When all work-items read one address instead of 32, the speed-up is %1× in global memory, %2× in "
                   "constant and %3× in local.")
                .arg(times(gains[0]), times(gains[1]), times(gains[2])),
            gains};
}

Conclusion judgeBanks(const Measurement &measurement)
{
    const Curve curve = measurement.curve("local");
    const double conflict = ratioOf(curve.at(1), curve.at(32));
    const double padded = ratioOf(curve.at(1), curve.at(33));
    if (!hasTrend(curve) || ratioOf(conflict, padded) < clearRatio)
        return {Tr::tr("Local memory shows no bank conflicts."), {conflict, padded}};
    return {Tr::tr("Bank conflicts make a stride of 32 words take %1 times as long; padded to 33, it takes %2 times.")
                .arg(times(conflict), times(padded)),
            {conflict, padded}};
}

Conclusion judgeLookup(const Measurement &measurement)
{
    constexpr double tableBytes = 4096;
    QList<Curve> ranked = measurement.curves;
    std::ranges::sort(ranked, std::greater(), [](const Curve &curve) { return curve.at(tableBytes); });
    const double best = ranked.first().at(tableBytes);
    QStringList leaders;
    for (const Curve &curve : ranked) {
        if (curve.at(tableBytes) * clearRatio > best)
            leaders.append(curveTitle(curve.name));
    }
    if (leaders.isEmpty() || leaders.size() == ranked.size())
        return {Tr::tr("Cannot tell where a table is best kept: no memory is clearly faster than another.")};
    const double gain = ratioOf(best, ranked.last().at(tableBytes));
    return {Tr::tr("Random lookups in a table of 4 KiB are fastest in %1 memory, up to %2 times as fast as in %3 "
                   "memory.")
                .arg(QLocale().createSeparatedList(leaders), times(gain), curveTitle(ranked.last().name)),
            {gain}};
}

} // namespace

Conclusion Topic::conclude(const Measurement &measurement) const
{
    if (measurement.curves.value(0).points.isEmpty())
        return {Tr::tr("Not measured.")};
    if (isProbe && isNoisy(measurement))
        return {Tr::tr("Cannot tell: the times vary too much, as they do when the device has other work.")};
    return judge(measurement);
}

QString Topic::formatX(double x) const
{
    return xIsBytes ? formatBytes(qRound64(x)) : QLocale().toString(qRound64(x));
}

QString Topic::clock() const
{
    if (id == "launches")
        return Tr::tr("Medians: the start by events, the rest by the host's clock. Results checked.");
    return id == "transfers" ? Tr::tr("Medians by the host's clock. Results checked.")
                             : Tr::tr("Medians by events. Results checked.");
}

QList<Topic> topics()
{
    const QString width = Tr::tr("Vector width");
    const QString gigabytes = Tr::tr("GB/s");
    const QString steps = Tr::tr("Gsteps/s");
    const QString reads = Tr::tr("Greads/s");
    const QString stride = Tr::tr("Stride in words");
    return {
        {"arithmetic", false, Tr::tr("Arithmetic"), width, false, Tr::tr("Gop/s"), judgeArithmetic},
        {"bandwidth", false, Tr::tr("Bandwidth"), width, false, gigabytes, judgeBandwidth},
        {"transfers", false, Tr::tr("Transfers"), Tr::tr("Size"), true, gigabytes, judgeTransfers},
        {"launches", false, Tr::tr("Launches"), Tr::tr("Launches per wait"), false, Tr::tr("µs each"), judgeLaunches},
        {"warp", true, Tr::tr("Warp width"), Tr::tr("Work-items on the same path"), false, steps, judgeWarp},
        {"divergence", true, Tr::tr("Divergence"), Tr::tr("Paths"), false, steps, judgeDivergence},
        {"caches", true, Tr::tr("Caches"), Tr::tr("Memory in use"), true, Tr::tr("ns per read"), judgeCaches},
        {"strides", true, Tr::tr("Strides"), stride, false, gigabytes, judgeStrides},
        {"broadcast", true, Tr::tr("One address"), Tr::tr("Different addresses"), false, reads, judgeBroadcast},
        {"banks", true, Tr::tr("Bank conflicts"), stride, false, reads, judgeBanks},
        {"lookup", true, Tr::tr("Table lookup"), Tr::tr("Size of the table"), true, reads, judgeLookup},
    };
}

QString curveTitle(const QString &name)
{
    // The others are words of OpenCL C.
    const QMap<QString, QString> titles = {{"read", Tr::tr("read")},
                                           {"upload", Tr::tr("upload")},
                                           {"download", Tr::tr("download")},
                                           {"upload-pinned", Tr::tr("upload, pinned")},
                                           {"download-pinned", Tr::tr("download, pinned")},
                                           {"start", Tr::tr("queued to started")},
                                           {"whole", Tr::tr("whole launch")},
                                           {"rate", Tr::tr("rate")},
                                           {"latency", Tr::tr("latency")},
                                           {"useful", Tr::tr("useful bytes")}};
    return titles.value(name, name);
}

QString formatFigure(double value)
{
    return QLocale().toString(value, 'f', value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

} // namespace clwb::probes
