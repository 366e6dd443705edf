// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/driver/driver.h"

#include "engine/workloads/probes/driver/measurements.h"

namespace clwb::probes {

void drive(WorkloadRun &run)
{
    constexpr int defaultRepeats = 3;
    using Stages = QList<std::pair<QString, Measurement (*)(Meter &)>>;
    const auto settings = run.request.settings.as<Settings>();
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
    // A measurement sizes its launches to suit the device, so their times would mean nothing in a chart of runs.
    const int repeats = !settings.checkOnly ? 0 : run.request.repeats.value_or(defaultRepeats);
    Progress progress{.total = static_cast<double>((repeats + 1) * stages.size())};
    Results results;
    for (int repeat = Command::warmUp; repeat < repeats; ++repeat) {
        run.profiler.setRepeat(settings.checkOnly ? repeat : Profiler::unrecorded);
        for (const auto &[id, measure] : stages) {
            run.channel.report(progress);
            results.measurements.insert(id, measure(meter));
            progress.news = run.record.results = results;
            ++progress.done;
        }
    }
    run.record.verdict = Verdict::Correct;
}

} // namespace clwb::probes
