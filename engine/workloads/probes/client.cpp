// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/client.h"

#include "engine/model/inputerror.h"
#include "engine/workloads/probes/remembered.h"

namespace clwb::probes {

RunRecord measure(Session &session, Job job, bool peaks, bool probes, const Control &control)
{
    job.experiment = Experiment::forWorkload(workloadName);
    job.settings = toCbor(Settings{peaks, probes, false}).toMap();
    QCborMap latest;
    const auto follow = [&](const Progress &progress) {
        latest = progress.details;
        if (control.onProgress)
            control.onProgress(progress);
    };
    RunRecord record = session.run(job, {control.stop, follow});
    if (record.details.isEmpty())
        record.details = latest;
    try {
        if (record.outcome.ok())
            remember(job.device, resultsOf(record.details));
    } catch (const InputError &error) {
        record.outcome.findings.append({"peaks-not-remembered", {{"reason", error.message()}}, Severity::Warning});
    }
    return record;
}

Results resultsOf(const QCborMap &details)
{
    auto results = fromCbor<Results>(details);
    const auto isCredible = [](double number) { return number >= 0 && number < 1e15; };
    for (Measurement &measurement : results.measurements) {
        for (Curve &curve : measurement.curves) {
            curve.points.removeIf([&](const Point &point) {
                return point.x < 1 || !isCredible(point.x) || !isCredible(point.value) || !isCredible(point.spread);
            });
        }
    }
    return results;
}

std::optional<DevicePeaks> peaksOf(const Results &results)
{
    const auto curve = [&](const QString &id, const QString &name) { return results.measurements[id].curve(name); };
    const DevicePeaks peaks{curve("bandwidth", "read").highest().value * 1e9,
                            curve("arithmetic", "float").highest().value * 1e9, curve("launches", "start").at(1) * 1e3};
    if (peaks.bytesPerSecond > 0 && peaks.operationsPerSecond > 0 && !curve("launches", "start").points.isEmpty())
        return peaks;
    return std::nullopt;
}

} // namespace clwb::probes
