// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/timing.h"

#include "engine/model/statistics/breakdown.h"

#include <cmath>

namespace clwb {
namespace {

void addTo(Samples &samples, qsizetype repeat, qint64 ns)
{
    samples.values.resize(std::max(samples.values.size(), repeat + 1));
    samples.values[repeat] += ns;
}

using Spans = std::vector<std::pair<qint64, qint64>>;

/// Adds the time within any of the spans, and empties them.
void addCovered(Samples &samples, qsizetype repeat, Spans &spans)
{
    std::ranges::sort(spans);
    qint64 covered = std::numeric_limits<qint64>::min();
    for (const auto &[start, end] : std::exchange(spans, {})) {
        addTo(samples, repeat, std::max<qint64>(end - std::max(start, covered), 0));
        covered = std::max(covered, end);
    }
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
    std::pair<qint64, qint64> span;
    Spans kernels;
    for (qsizetype index = 0; index < record.commands.size(); ++index) {
        const Command command = onRunClock(record, index);
        if (command.repeat < 0)
            continue;
        if (command.repeat != repeat) {
            addCovered(timing.kernel, sample, kernels);
            repeat = command.repeat;
            span = {command.queued, command.end};
            timing.total.values.append(0);
            ++sample;
        }
        span = {std::min(span.first, command.queued), std::max(span.second, command.end)};
        timing.total.values.last() = span.second - span.first;
        if (command.kind == CommandKind::Kernel) {
            kernels.emplace_back(command.start, command.end);
            addTo(timing.enqueue, sample, command.enqueueNs);
        } else if (command.kind != CommandKind::Copy) {
            addTo(command.kind == CommandKind::Write ? timing.write : timing.read, sample, command.duration());
        }
        StageTiming &stage = stageOf(timing, command);
        addTo(stage.ns, sample, command.duration());
        stage.commands += sample == 0 ? 1 : 0;
        stage.bytes += sample == 0 ? command.bytes : 0;
    }
    addCovered(timing.kernel, sample, kernels);
    return timing;
}

} // namespace clwb
