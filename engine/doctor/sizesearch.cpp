// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/doctor/sizesearch.h"

#include "engine/experiment/defaults.h"
#include "engine/experiment/spec.h"
#include "engine/model/inputerror.h"

#include <cmath>

namespace clwb {
namespace {

constexpr int halvings = 8;
/// Each may reset a GPU, and Windows gives up at the sixth reset within a minute.
constexpr int mostFailures = 3;
/// No system's watchdog is quicker.
constexpr double leastWatchdogMs = 400;

bool hasFailed(const SizeTrial &trial)
{
    return trial.status != Status::Ok;
}

/// Cuts the last dimension of every step, in whole groups.
Experiment withShare(Experiment experiment, double share)
{
    for (Step &step : experiment.steps) {
        QStringList global = splitList(step.global);
        const QString group = step.local == "auto" ? QString("1") : splitList(step.local).value(global.size() - 1, "1");
        if (!global.isEmpty() && share < 1)
            global.last() =
                QString("min((%1), round_up(ceil((%1) * %2), (%3)))").arg(global.last(), QString::number(share), group);
        step.global = global.join(", ");
    }
    return experiment;
}

} // namespace

Finding judgeSizes(const QList<SizeTrial> &trials)
{
    QList<SizeTrial> failed = trials;
    failed.removeIf(std::not_fn(hasFailed));
    if (failed.isEmpty())
        return {"size-search", {{"case", "passed"}}, Severity::Note};
    const auto [quickest, slowest] = std::ranges::minmax(failed, {}, &SizeTrial::ms);
    const double firstShare = std::ranges::min(failed, {}, &SizeTrial::share).share;
    SizeTrial passed{.share = 0};
    for (const SizeTrial &trial : trials) {
        if (!hasFailed(trial) && trial.share < firstShare && trial.share > passed.share)
            passed = trial;
    }
    QCborMap about = {{"passed", qRound(1000 * passed.share) / 10.0},
                      {"failed", qRound(1000 * firstShare) / 10.0},
                      {"passedMs", qRound(passed.ms)},
                      {"quickestMs", qRound(quickest.ms)},
                      {"slowestMs", qRound(slowest.ms)},
                      {"certainty", "likely"}};
    const auto worded = [&](const char *id, const char *wording) {
        about.insert(QString("case"), QLatin1StringView(wording));
        return Finding{QLatin1StringView(id), about};
    };
    if (std::ranges::all_of(failed, [](const SizeTrial &trial) { return trial.status == Status::TimedOut; }))
        return worded("kernel-timed-out", "search");
    // A watchdog ends a launch and leaves the process alive.
    const bool steady =
        quickest.ms >= leastWatchdogMs && slowest.ms <= 1.3 * quickest.ms && quickest.status != Status::Crashed;
    // A bad index in a slow kernel is reached after a steady time too; only a longer launch that passes tells it apart.
    const bool passedLonger = std::ranges::any_of(
        trials, [&](const SizeTrial &trial) { return !hasFailed(trial) && trial.ms > 1.3 * slowest.ms; });
    const bool longEnough = passed.share == 0 || passed.ms * firstShare / passed.share >= quickest.ms / 2;
    if (steady && longEnough && !passedLonger)
        return worded("launch-watchdog", passed.share == 0 ? "always" : "search");
    return worded("launch-out-of-bounds", passed.share == 0 ? "always" : "search");
}

RunRecord searchSizes(Session &session, Job job, const Control &control)
{
    const BuildResult build = session.build(job, control);
    Experiment whole;
    const Outcome ready = attempt([&] {
        if (!job.experiment.workload.isEmpty())
            throw InputError(Tr::tr("A workload chooses its own sizes, so they cannot be searched."));
        whole = withDefaults(job.experiment, build);
    });
    if (!build.outcome.ok() || !ready.ok())
        return {.outcome = ready.ok() ? build.outcome : ready, .experiment = job.experiment.path, .build = build};
    whole.reference = {};
    whole.repeats = 1;

    QList<SizeTrial> trials;
    RunRecord record;
    Status worst = Status::Ok;
    for (int halved = halvings; std::ranges::count_if(trials, hasFailed) < mostFailures;) {
        if (control.onProgress)
            control.onProgress({static_cast<double>(trials.size()), halvings + mostFailures});
        const double share = std::exp2(-std::max(halved--, 0));
        job.experiment = withShare(whole, share);
        record = session.run(job, {control.stop});
        const Status status = record.outcome.status;
        if (status != Status::Ok && status != Status::RunFailed && status != Status::Crashed &&
            status != Status::TimedOut)
            return record;
        SizeTrial &trial =
            trials.emplace_back(SizeTrial{share, status, static_cast<double>(session.worker().lastLaunchMs())});
        if (hasFailed(trial)) {
            worst = status;
            continue;
        }
        trial.ms = 0;
        for (const Command &command : record.commands.unpack())
            trial.ms = std::max(
                trial.ms, command.kind == CommandKind::Kernel ? static_cast<double>(command.duration()) / 1e6 : 0);
        if (share == 1)
            break;
    }
    record.outcome = {worst, {judgeSizes(trials)}};
    record.customJob = true;
    record.details = {{"sizes", toCbor(trials)}};
    return record;
}

} // namespace clwb
