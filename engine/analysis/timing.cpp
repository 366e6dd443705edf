// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/analysis/timing.h"

#include <cmath>

namespace clwb {
namespace {

void addTo(Samples &samples, qsizetype repeat, qint64 ns)
{
    samples.values.resize(std::max(samples.values.size(), repeat + 1));
    samples.values[repeat] += ns;
}

StageTiming &stageOf(Timing &timing, const Command &command)
{
    const auto found = std::ranges::find_if(timing.stages, [&](const StageTiming &stage) {
        return stage.kind == command.kind && stage.label == command.label;
    });
    return found != timing.stages.end() ? *found : timing.stages.emplace_back(StageTiming{command.kind, command.label});
}

} // namespace

double Samples::quantile(double share) const
{
    if (values.isEmpty())
        return 0;
    QList<qint64> sorted = values;
    std::ranges::sort(sorted);
    const double place = share * static_cast<double>(sorted.size() - 1);
    return std::lerp(static_cast<double>(sorted[static_cast<qsizetype>(place)]),
                     static_cast<double>(sorted[static_cast<qsizetype>(std::ceil(place))]), place - std::floor(place));
}

Timing timingOf(const RunRecord &record)
{
    Timing timing;
    qsizetype sample = -1;
    int repeat = Command::warmUp;
    qint64 began = 0;
    for (const Command &command : record.commands.unpack()) {
        if (command.repeat < 0)
            continue;
        if (command.repeat != repeat) {
            repeat = command.repeat;
            began = command.queued;
            timing.total.values.append(0);
            ++sample;
        }
        timing.total.values.last() = std::max(timing.total.values.last(), command.end - began);
        if (command.kind == CommandKind::Kernel) {
            addTo(timing.kernel, sample, command.duration());
            addTo(timing.enqueue, sample, command.enqueueNs);
        } else if (command.kind != CommandKind::Copy) {
            addTo(command.kind == CommandKind::Write ? timing.write : timing.read, sample, command.duration());
        }
        StageTiming &stage = stageOf(timing, command);
        addTo(stage.ns, sample, command.duration());
        stage.commands += sample == 0 ? 1 : 0;
        stage.bytes += sample == 0 ? command.bytes : 0;
    }
    return timing;
}

} // namespace clwb
