// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/ladder.h"

#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/model/statistics/units.h"
#include "engine/workloads/lpcnet/shared/networks.h"

#include <numeric>

namespace clwb::lpcnet {
namespace {

// A slow step makes up to 20 commands a sample, and a run record holds a million.
constexpr qsizetype slowPackets = 10;
constexpr qsizetype fastPackets = 200;

constexpr std::pair<int, Strategy> rungs[] = {{1, Strategy::Host},   {2, Strategy::Copying},   {3, Strategy::Resident},
                                              {3, Strategy::Svm},    {4, Strategy::PerSample}, {5, Strategy::Device},
                                              {6, Strategy::Streams}};

std::array<double, costCount> costsOf(const RunRecord &record, double samples)
{
    qint64 copyNs = 0;
    qint64 computeNs = 0;
    for (qsizetype index = 0; index < record.commands.size(); ++index) {
        if (const Command command = record.commands.at(index); command.repeat >= 0)
            (command.kind == CommandKind::Kernel ? computeNs : copyNs) += command.duration();
    }
    const auto result = record.results.as<DecodeResult>();
    const auto each = [&](qint64 ns) { return static_cast<double>(std::max<qint64>(ns, 0)) / samples; };
    return {each(copyNs), each(result.roundTripNs - copyNs - computeNs), each(computeNs),
            each(result.decodeNs - result.roundTripNs)};
}

const LadderStep *finished(const Ladder &ladder, Strategy strategy)
{
    const auto found = std::ranges::find(ladder.steps, strategy, &LadderStep::strategy);
    return found != ladder.steps.end() && found->outcome.ok() ? &*found : nullptr;
}

double costIn(const LadderStep &step, Cost cost)
{
    return step.sampleNs[static_cast<int>(cost)];
}

} // namespace

QString nameOf(Cost cost)
{
    return QStringList{"copy", "launch", "compute", "host"}.value(static_cast<int>(cost));
}

QString describe(Cost cost)
{
    return QStringList{Tr::tr("copying"), Tr::tr("launching"), Tr::tr("computing"), Tr::tr("on the host")}.value(
        static_cast<int>(cost));
}

double LadderStep::totalNs() const
{
    return std::accumulate(sampleNs.begin(), sampleNs.end(), 0.0);
}

QString LadderStep::title() const
{
    const QString name =
        strategy == Strategy::Streams ? Tr::tr("%1 (%L2)").arg(titleOf(strategy)).arg(streams) : titleOf(strategy);
    return QString("%1. %2").arg(number).arg(name);
}

QString LadderStep::summary() const
{
    if (totalNs() <= 0)
        return describe(outcome.status);
    QStringList parts = {Tr::tr("%1 times real time").arg(formatFactor(realtimeFactor())),
                         strategy == Strategy::Host    ? Tr::tr("the reference")
                         : verdict == Verdict::Correct ? Tr::tr("correct")
                                                       : Tr::tr("wrong result")};
    if (isExcerpt)
        parts.append(Tr::tr("%L1 s excerpt").arg(seconds));
    return parts.join(" · ");
}

Ladder climb(Session &session, const Job &job, const DecodeJob &task, const Control &control)
{
    Ladder ladder;
    const QByteArray whole = task.inputs.value(0);
    for (size_t index = 0; index < std::size(rungs); ++index) {
        const auto [number, strategy] = rungs[index];
        if (strategy == Strategy::Svm && !svmOf(job.device))
            continue;
        DecodeJob part = task;
        part.strategy = strategy;
        part.copies = usualCopies(strategy, job.device);
        part.inputs = {whole.left(packetBits * (number < 5 ? slowPackets : fastPackets))};
        const auto onProgress = [&](const Progress &news) {
            if (control.onProgress && news.total > 0)
                control.onProgress(
                    {static_cast<double>(index) + news.done / news.total, std::size(rungs), {}, news.load});
        };
        const RunRecord &record = ladder.lastRun =
            decode(session, job, part, [](const Sound &) {}, {control.stop, onProgress});
        if (ladder.outcome.ok() && !record.outcome.ok())
            ladder.outcome = record.outcome;
        if (record.outcome.status == Status::Cancelled || record.outcome.status == Status::BadInput)
            break;

        const double samples = static_cast<double>(sampleCountOf(part.inputs[0]));
        LadderStep step{number,
                        strategy,
                        record.outcome,
                        record.verdict,
                        part.copies,
                        samples / sampleRate,
                        part.inputs[0].size() < whole.size()};
        // The silent frames cost nothing, which would flatter a short excerpt.
        if (record.results.as<DecodeResult>().decodeNs > 0)
            step.sampleNs = costsOf(record, (samples - lookaheadFrames * frameSamples) * part.copies);
        ladder.steps.append(step);
    }
    return ladder;
}

QStringList lessonsOf(const Ladder &ladder)
{
    QStringList lessons;
    const LadderStep *copying = finished(ladder, Strategy::Copying);
    const LadderStep *perSample = finished(ladder, Strategy::PerSample);
    const LadderStep *frames = finished(ladder, Strategy::Device);
    const LadderStep *streams = finished(ladder, Strategy::Streams);
    if (copying) {
        lessons.append(
            Tr::tr("In step 2, %1 % of the time is spent on copying and launching. A minute of speech would take %2.")
                .arg(qRound(100 * (costIn(*copying, Cost::Copy) + costIn(*copying, Cost::Launch)) / copying->totalNs()))
                .arg(formatWait(60 / copying->realtimeFactor())));
    }
    if (perSample) {
        const double roundTripNs = costIn(*perSample, Cost::Copy) + costIn(*perSample, Cost::Launch);
        lessons.append(Tr::tr("A round trip takes %1 here. With one for each sample, no kernel could be faster than %2 "
                              "times real time.")
                           .arg(formatTime(roundTripNs), formatFactor(realTimeSampleNs / std::max(roundTripNs, 1.0))));
    }
    if (copying && frames && streams) {
        lessons.append(Tr::tr("With the loop inside the kernel it is %1 times as fast as step 2, and many streams "
                              "together are %2 times as fast as one.")
                           .arg(formatFactor(copying->totalNs() / frames->totalNs()),
                                formatFactor(frames->totalNs() / streams->totalNs())));
    }
    if (perSample && std::ranges::count(ladder.steps, Strategy::Svm, &LadderStep::strategy) == 0)
        lessons.append(Tr::tr("This device has no shared virtual memory, so that part of step 3 is left out."));
    return lessons;
}

} // namespace clwb::lpcnet
