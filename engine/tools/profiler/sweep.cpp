// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/sweep.h"

#include "engine/base/files.h"
#include "engine/experiment/modes.h"
#include "engine/model/datafiles/formats.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/tools/profiler/hostreferences.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace clwb {
namespace {

/// The nanoseconds of each unit that a heading names, in English, Russian or Japanese.
QSet<double> unitsIn(const QString &heading)
{
    static const QRegularExpression unit(
        R"((?:(?<!\p{L})|(?=\p{Katakana}|\p{Han}))(?:(ns|nsecs?|nanos\p{L}*|нс|нсек|наносек\p{L}*|ナノ秒))"
        R"(|([uµμ]s|[uµμ]secs?|micros\p{L}*|мкс|мксек|микросек\p{L}*|マイクロ秒))"
        R"(|(ms|msecs?|millis\p{L}*|мс|мсек|миллисек\p{L}*|ミリ秒))"
        R"(|(s|secs?|seconds?|с|сек|секунд\p{L}*|秒)|(mins?|minutes?|мин|минут\p{L}*|分))(?!\p{L}))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression camelCase(R"((?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    QSet<double> units;
    for (const QRegularExpressionMatch &match : unit.globalMatch(QString(heading).replace(camelCase, " ")))
        units.insert(QList<double>{0, 1, 1e3, 1e6, 1e9, 60e9}.value(match.lastCapturedIndex()));
    return units;
}

/// Milliseconds where the heading says nothing but "time".
double timeUnitOf(const QStringList &headings)
{
    static const QRegularExpression time("time|время|時間", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression plainTime(R"((?i)\A(t|time|время|時間)\z)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression rate(R"((?i)(/\s*|\bper[\s_]|_per_|\bв\s)([nuµμm]?s|sec|min|с|мс|сек|秒))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    if (headings.size() < 2)
        return 1e6;
    const QString ofTimes = headings.mid(1).join(u' '); // If spaces separate the columns, they split this heading too.
    QSet<double> units = unitsIn(ofTimes);
    if (units.size() > 1) // As in "min time (ms)".
        units.remove(60e9);
    // Physicists write "time/ms", but "runs/s" is a rate, and "min time" is the least one.
    const bool isRate = ofTimes.contains(rate) && !ofTimes.contains(time) && !ofTimes.startsWith("t/");
    const bool isScaled = ofTimes.contains(QRegularExpression(R"(\b(10+\b|1e))")); // As in "ms per 10 runs".
    const bool isLeast =
        units.contains(60e9) && ofTimes.contains(QRegularExpression(R"((?i)(\A|_)(min|мин)(?!\p{L}))"));
    if (units.size() == 1 && !isRate && !isLeast && !isScaled)
        return *units.begin();
    if (!unitsIn(headings[0]).isEmpty() || headings[0].contains(time))
        throw InputError(Tr::tr("The times belong in the second column, and the values in the first."));
    if (ofTimes.contains(QChar::ReplacementCharacter))
        throw InputError(
            Tr::tr("The heading of the times, which may name their unit, is not UTF-8. Save it as UTF-8."));
    if (!ofTimes.contains(plainTime)) {
        throw InputError(Tr::tr("The heading “%1” does not say plainly in which unit the times are. Write it as “time "
                                "(ms)”, with ns, µs, ms, s or min.")
                             .arg(ofTimes));
    }
    return 1e6;
}

/// Two columns: the value and the time.
QList<SweepPoint> readTimings(const QString &path)
{
    const QString text = readTextFile(path);
    return withPlace(path, [&] {
        QStringList headings;
        const BufferData data = readCsv(text, DataType::vector(Scalar::Double), Reading::Columns, &headings);
        const double nsPerUnit = timeUnitOf(headings);
        if (data.shape.extent.value(0) != 2 || data.shape.count > 2 * Axis::maxValues)
            throw InputError(
                Tr::tr("It needs two columns, the value and the time, in 2 to %L1 rows.").arg(Axis::maxValues));
        QList<SweepPoint> points;
        for (qint64 index = 0; index < data.shape.count; index += 2) {
            const double ns = toDouble(data.number(index + 1)) * nsPerUnit;
            if (std::isnan(ns) || ns <= 0 || ns >= 1e18)
                throw InputError(
                    Tr::tr("The time %1 is not a finite number above zero.").arg(numberText(data.number(index + 1))));
            points.append({.values = {numberText(data.number(index))},
                           .kernelNs = {std::llround(ns)},
                           .totalNs = {std::llround(ns)}});
        }
        return points;
    });
}

QList<QStringList> combinationsOf(const QList<Axis> &axes, qsizetype times)
{
    QList<QStringList> all(1);
    for (const Axis &axis : axes) {
        if (all.size() * axis.values.size() * times > Axis::maxValues)
            throw InputError(Tr::tr("A sweep has at most %L1 points.").arg(Axis::maxValues));
        for (const QStringList &begun : std::exchange(all, {})) {
            for (const QString &value : axis.values)
                all.append(begun + QStringList{value});
        }
    }
    return all;
}

SweepPoint measure(Session &session, const Job &job, const Control &control)
{
    const RunRecord record = session.run(job, {control.stop});
    const Timing timing = timingOf(record);
    Outcome outcome = record.outcome;
    outcome.findings.removeIf(
        [](const Finding &finding) { return finding.severity == Severity::Note && !finding.is<CacheWasCold>(); });
    return {{},
            job.device.id + u' ' + job.device.name,
            outcome,
            record.verdict,
            timing.kernel.values,
            timing.enqueue.values,
            timing.total.values,
            record.bytes,
            record.operations};
}

SweepPoint measureHost(Session &session, Job job, const SweepPlan &plan, const SweepPoint &onDevice,
                       const Control &control)
{
    SweepPoint point{.bytes = onDevice.bytes, .operations = onDevice.operations};
    if (plan.baseline == HostBaseline::Reference) {
        point.outcome = attempt([&] { point.kernelNs = timeHostReference(job.experiment).values; });
    } else {
        job.device = plan.cpu;
        job.experiment.memory = job.experiment.queues = QString();
        point = measure(session, job, control);
    }
    point.device.clear();
    point.totalNs = point.kernelNs; // A host has nothing to transfer.
    return point;
}

/// On logarithmic scales; nothing outside the points.
std::optional<double> timeAt(const QList<SweepPoint> &points, double x)
{
    std::map<double, double> times;
    for (const SweepPoint &point : points) {
        if (point.counts())
            times[point.values[0].toDouble()] = std::max(Samples{point.kernelNs}.median(), 1.0);
    }
    const auto above = times.lower_bound(x);
    if (above == times.end() || above->first == x)
        return above == times.end() ? std::nullopt : std::optional(above->second);
    if (above == times.begin() || std::prev(above)->first <= 0)
        return std::nullopt;
    const auto [x0, y0] = *std::prev(above);
    return y0 * std::pow(above->second / y0, std::log(x / x0) / std::log(above->first / x0));
}

std::optional<BreakEven> breakEvenOf(const SweepSeries &device, const SweepSeries &host, bool withTransfers)
{
    std::map<double, double> leads; // the logarithm of how many times as quick the device is
    for (const SweepPoint &point : device.points) {
        const double x = point.values[0].toDouble();
        if (const std::optional<double> hostNs = timeAt(host.points, x); hostNs && point.counts() && x > 0)
            leads[x] =
                std::log(*hostNs / std::max(Samples{withTransfers ? point.totalNs : point.kernelNs}.median(), 1.0));
    }
    if (leads.empty())
        return std::nullopt;
    const auto behind = std::find_if(leads.rbegin(), leads.rend(), [](const auto &lead) { return lead.second <= 0; });
    if (behind == leads.rbegin() || behind == leads.rend())
        return BreakEven{{}, withTransfers, behind == leads.rend() ? BreakEven::Kind::Always : BreakEven::Kind::Never};
    const auto ahead = std::prev(behind);
    const double share = behind->second / (behind->second - ahead->second);
    return BreakEven{
        {}, withTransfers, BreakEven::Kind::From, behind->first * std::pow(ahead->first / behind->first, share)};
}

} // namespace

QString describe(HostBaseline baseline)
{
    return QStringList{Tr::tr("none"), Tr::tr("our C++ reference on one core"), Tr::tr("the kernel on one CPU unit"),
                       Tr::tr("your own timings")}
        .value(static_cast<int>(baseline));
}

void SweepPlan::useOneUnit(const QList<Device> &all)
{
    const auto found = std::ranges::find_if(all, [](const Device &device) {
        return device.type == "cpu" &&
               (queueModesOf(device).contains("sub-devices") || device.number("CL_DEVICE_MAX_COMPUTE_UNITS") == 1);
    });
    if (found == all.end())
        throw InputError(Tr::tr("This baseline needs a CPU device that can be divided, such as PoCL's."));
    baseline = HostBaseline::OneUnit;
    cpu = *found;
    if (cpu.number("CL_DEVICE_MAX_COMPUTE_UNITS") > 1)
        (cpu.driver.isEmpty() ? cpu.id : cpu.idInDriver) += "/1/0";
}

QList<SweepSeries> Sweep::series() const
{
    QList<SweepSeries> all;
    for (const SweepPoint &point : points) {
        const QStringList others = point.values.mid(1);
        const auto found = std::ranges::find_if(
            all, [&](const SweepSeries &known) { return known.device == point.device && known.others == others; });
        (found == all.end() ? all.emplace_back(SweepSeries{point.device, others}) : *found).points.append(point);
    }
    std::ranges::stable_partition(all, [](const SweepSeries &each) { return !each.device.isEmpty(); });
    return all;
}

QString Sweep::nameOf(const SweepSeries &series) const
{
    QStringList parts;
    if (series.device.isEmpty() || plan.devices.size() > 1 || series.others.isEmpty())
        parts.append(series.device.isEmpty() ? Tr::tr("host: %1").arg(clwb::describe(plan.baseline)) : series.device);
    for (qsizetype index = 0; index < series.others.size(); ++index)
        parts.append(plan.axes[index + 1].name + u'=' + series.others[index]);
    return parts.join(", ");
}

QString Sweep::verdictText() const
{
    QList<SweepPoint> run = points;
    run.removeIf([](const SweepPoint &point) { return point.device.isEmpty(); });
    const auto count = [&](Verdict verdict) { return std::ranges::count(run, verdict, &SweepPoint::verdict); };
    if (count(Verdict::Wrong) > 0)
        return Tr::tr("wrong at %1 of %2 points").arg(count(Verdict::Wrong)).arg(run.size());
    if (count(Verdict::Correct) == 0)
        return Tr::tr("not checked");
    return count(Verdict::Correct) == run.size()
               ? Tr::tr("correct")
               : Tr::tr("correct at only %1 of %2 points").arg(count(Verdict::Correct)).arg(run.size());
}

QList<BreakEven> Sweep::breakEvens() const
{
    const QList<SweepSeries> all = plan.axes.isEmpty() || !plan.axes[0].numbers() ? QList<SweepSeries>() : series();
    QList<BreakEven> result;
    for (const SweepSeries &device : all) {
        const auto host = std::ranges::find_if(all, [&](const SweepSeries &each) {
            return each.device.isEmpty() && (each.others.isEmpty() || each.others == device.others);
        });
        for (const bool withTransfers : {false, true}) {
            if (auto found = device.device.isEmpty() || host == all.end() ? std::nullopt
                                                                          : breakEvenOf(device, *host, withTransfers)) {
                found->series = nameOf(device);
                result.append(*found);
            }
        }
    }
    return result;
}

QString Sweep::describe(const BreakEven &breakEven) const
{
    const QString what =
        (breakEven.withTransfers ? Tr::tr("%1, with transfers") : Tr::tr("%1, kernel alone")).arg(breakEven.series);
    const QString host = clwb::describe(plan.baseline);
    if (breakEven.kind == BreakEven::Kind::From) {
        const double rounded = QString::number(breakEven.value, 'g', 2).toDouble();
        return Tr::tr("%1: faster than %2 from about %3 = %4 upwards.")
            .arg(what, host, plan.axes[0].name, QLocale().toString(rounded, 'f', rounded < 10 ? 1 : 0));
    }
    return (breakEven.kind == BreakEven::Kind::Always ? Tr::tr("%1: faster than %2 at every point.")
                                                      : Tr::tr("%1: still slower than %2 at the last point."))
        .arg(what, host);
}

QList<QStringList> Sweep::table(bool forFile) const
{
    QList<QStringList> rows(1);
    std::ranges::transform(plan.axes, std::back_inserter(rows[0]), &Axis::name);
    rows[0] += forFile ? QStringList{"status", "verdict", "kernel_ns", "enqueue_ns", "total_ns", "device"}
                       : QStringList{Tr::tr("Result"), Tr::tr("Kernel (events)"), Tr::tr("Enqueue (host)"),
                                     Tr::tr("With transfers"), Tr::tr("Device")};
    for (const SweepPoint &point : points) {
        QStringList &row = rows.emplace_back(point.values);
        row.resize(plan.axes.size());
        row += forFile ? QStringList{statusName(point.outcome.status), verdictName(point.verdict)}
                       : QStringList{describeVerdict({point.outcome, point.verdict})};
        for (const Samples &samples : {Samples{point.kernelNs}, Samples{point.enqueueNs}, Samples{point.totalNs}})
            row.append(samples.isEmpty() ? QString()
                       : forFile         ? QString::number(std::llround(samples.median()))
                                         : formatSamples(samples));
        const bool byHostClock = plan.baseline != HostBaseline::OneUnit;
        row.append(
            !point.device.isEmpty()
                ? point.device
                : (byHostClock ? Tr::tr("%1, by the host's clock") : QString("%1")).arg(clwb::describe(plan.baseline)));
    }
    return rows;
}

Sweep runSweep(Session &session, const Job &job, const SweepPlan &plan, const Control &control)
{
    if (plan.baseline == HostBaseline::Reference && !hasHostReference(job.experiment))
        throw InputError(Tr::tr("Only the examples vector add, reduction and matrix multiply have a C++ reference."));
    const bool measuresHost = plan.baseline == HostBaseline::Reference || plan.baseline == HostBaseline::OneUnit;
    const QList<QStringList> combinations = combinationsOf(plan.axes, plan.devices.size());
    const qsizetype total = combinations.size() * (plan.devices.size() + (measuresHost ? 1 : 0));
    Sweep sweep{plan};
    qsizetype done = 0;
    const auto add = [&](SweepPoint point, const QStringList &values) {
        point.values = values;
        if (control.stop.stop_requested())
            return;
        sweep.points.append(point);
        if (control.onProgress)
            control.onProgress({static_cast<double>(done), static_cast<double>(total), point});
    };
    for (const SweepPoint &point : plan.baseline == HostBaseline::File ? readTimings(plan.file) : QList<SweepPoint>())
        add(point, point.values);
    for (const QStringList &values : combinations) {
        Job varied = job;
        for (qsizetype axis = 0; axis < values.size(); ++axis)
            plan.axes[axis].apply(values[axis], varied.experiment);
        for (const Device &device : plan.devices) {
            varied.device = device;
            ++done;
            add(measure(session, varied, control), values);
        }
        if (control.stop.stop_requested())
            break;
        if (measuresHost && ++done > 0)
            add(measureHost(session, varied, plan, sweep.points.last(), control), values);
    }
    return sweep;
}

} // namespace clwb
