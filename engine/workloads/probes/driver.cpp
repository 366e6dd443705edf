// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/driver.h"

#include "engine/workloads/probes/measurements.h"

namespace clwb::probes {

void drive(WorkloadRun &run)
{
    using Stages = QList<std::pair<QString, Measurement (*)(Meter &)>>;
    const auto settings = fromCbor<Settings>(run.request.settings);
    Stages stages;
    if (settings.peaks) {
        stages += Stages{{"arithmetic", measureArithmetic},
                         {"bandwidth", measureBandwidth},
                         {"transfers", measureTransfers},
                         {"launches", measureLaunches}};
    }
    if (settings.probes) {
        stages += Stages{{"warp", probeWarp},       {"divergence", probeDivergence}, {"caches", probeCaches},
                         {"strides", probeStrides}, {"broadcast", probeBroadcast},   {"banks", probeBanks},
                         {"lookup", probeLookup}};
    }

    Meter meter(run, settings.checkOnly);
    Results results;
    for (const auto &[id, measure] : stages) {
        run.channel.report(
            {static_cast<double>(results.measurements.size()), static_cast<double>(stages.size()), run.record.details});
        results.measurements.insert(id, measure(meter));
        run.record.details = toCbor(results).toMap();
    }
    run.record.verdict = Verdict::Correct;
}

} // namespace clwb::probes
