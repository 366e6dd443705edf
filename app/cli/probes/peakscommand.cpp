// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "engine/base/tr.h"
#include "engine/workloads/probes/client.h"
#include "engine/workloads/probes/conclusions.h"

namespace clwb::cli {
namespace {

struct PeaksOptions {
    bool probes = false;
    bool curves = false;
};

QJsonObject measurementJson(const probes::Topic &topic, const probes::Measurement &measurement)
{
    QJsonObject curves;
    for (const probes::Curve &curve : measurement.curves)
        curves[curve.name] = toCbor(curve.points).toJsonValue();
    const probes::Conclusion conclusion = topic.conclude(measurement);
    return {{"conclusion", conclusion.text}, {"figures", toCbor(conclusion.figures).toJsonValue()}, {"curves", curves}};
}

/// A row for each x, and a column for each curve.
void sayCurves(Report &report, const probes::Topic &topic, const probes::Measurement &measurement)
{
    const qsizetype margin = topic.xLabel.size() + 8;
    QString heading = topic.xLabel.rightJustified(margin);
    QMap<double, QString> rows;
    for (const probes::Curve &curve : measurement.curves) {
        const QString title = probes::curveTitle(curve.name);
        const qsizetype width = std::max<qsizetype>(title.size(), 7) + 2;
        for (const probes::Point &point : curve.points) {
            const QString row = rows.value(point.x, topic.formatX(point.x).rightJustified(margin));
            rows[point.x] = row.leftJustified(heading.size()) + probes::formatFigure(point.value).rightJustified(width);
        }
        heading += title.rightJustified(width);
    }
    report.say(heading + "  " + topic.unit);
    report.lines += rows.values();
}

void measurePeaks(Invocation &invocation, const PeaksOptions &options)
{
    const QList<probes::Topic> topics = probes::topics();
    Control control = invocation.control;
    control.onProgress = [&](const Progress &progress) {
        const qsizetype done = probes::resultsOf(progress.news).measurements.size();
        Invocation::showProgress(Tr::tr("Measuring: %1").arg(topics.value(done).title));
    };
    const RunRecord record =
        probes::measure(invocation.session, {.device = invocation.device()}, true, options.probes, control);
    const probes::Results results = probes::resultsOf(record.results);

    Report &report = invocation.report;
    report.add(record.outcome);
    report.json["verdict"] = verdictName(record.verdict);
    if (const std::optional<DevicePeaks> peaks = probes::peaksOf(results)) {
        report.json["bandwidth_gb_s"] = peaks->bytesPerSecond / 1e9;
        report.json["fp32_gflops"] = peaks->operationsPerSecond / 1e9;
        report.json["launch_latency_us"] = peaks->launchNs / 1e3;
    }
    QJsonObject details;
    for (const probes::Topic &topic : topics) {
        if (!results.measurements.contains(topic.id))
            continue;
        const probes::Measurement measurement = results.measurements[topic.id];
        details[topic.id] = measurementJson(topic, measurement);
        report.say(QString());
        report.say(Tr::tr("%1: %2").arg(topic.title, topic.conclude(measurement).text));
        if (!topic.isProbe || options.curves)
            sayCurves(report, topic, measurement);
        report.say("  " + topic.clock());
    }
    report.json["details"] = details;
    report.json["load"] = toCbor(record.load).toJsonValue();
}

} // namespace

Command peaksCommand()
{
    auto options = std::make_shared<PeaksOptions>();
    return {"peaks",
            Tr::tr("Measure the device's arithmetic, bandwidth, transfers and launches"),
            {{"--probes", {}, Tr::tr("Also probe its warps, caches and kinds of memory"), &options->probes},
             {"--curves", {}, Tr::tr("Print the probes' curves too"), &options->curves}},
            {{"bandwidth_gb_s", QJsonValue()},
             {"fp32_gflops", QJsonValue()},
             {"launch_latency_us", QJsonValue()},
             {"verdict", verdictName(Verdict::Unchecked)},
             {"details", QJsonObject()},
             {"load", QJsonArray()}},
            [options](Invocation &invocation) { measurePeaks(invocation, *options); }};
}

} // namespace clwb::cli
