// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/client.h"

#include "engine/base/inputerror.h"
#include "engine/workloads/probes/remembered.h"

namespace clwb::probes {

namespace {

struct PeaksNotRemembered {
    QString reason;
    CLWB_FINDING("peaks-not-remembered", Warning, reason)
    CLWB_WORDING(Findings::tr("The measurements could not be kept. {reason}"))
};

} // namespace

const WorkloadCheck selfCheck(workloadName, [] { return Payload(Settings()); });

RunRecord measure(Session &session, Job job, bool peaks, bool probes, const Control &control)
{
    job.experiment = Experiment::forWorkload(workloadName);
    job.settings = Settings{peaks, probes, false};
    Payload latest;
    const auto follow = [&](const Progress &progress) {
        latest = progress.news;
        if (control.onProgress)
            control.onProgress(progress);
    };
    RunRecord record = session.run(job, {control.stop, follow});
    if (record.results.isEmpty())
        record.results = latest;
    try {
        if (record.outcome.ok())
            remember(job.device, resultsOf(record.results));
    } catch (const InputError &error) {
        record.outcome.findings.append(PeaksNotRemembered{error.message()});
    }
    return record;
}

Results resultsOf(const Payload &payload)
{
    auto results = payload.as<Results>();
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

DevicePeaks requirePeaks(const Device &device, const Control &control)
{
    const std::optional<DevicePeaks> known = rememberedPeaks(device);
    return known ? *known : measurePeaks(device, control);
}

DevicePeaks measurePeaks(const Device &device, const Control &control)
{
    Session session;
    const RunRecord record = measure(session, {.device = device}, true, false, control);
    if (const std::optional<DevicePeaks> measured = peaksOf(resultsOf(record.results)))
        return *measured;
    throw Failure(Outcome{record.outcome.ok() ? Status::RunFailed : record.outcome.status, record.outcome.findings});
}

} // namespace clwb::probes
