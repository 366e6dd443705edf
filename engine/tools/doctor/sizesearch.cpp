// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/sizesearch.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/defaults.h"
#include "engine/experiment/spec.h"

#include <cmath>

namespace clwb {
namespace {

struct AllSizesPassed {
    CLWB_FINDING("size-search/passed", Note)
    CLWB_WORDING(
        Findings::tr("The launch passed at every size, including the full size."),
        Findings::tr("A bad access fails only when it hits unmapped memory. Check the kernel's indices anyway."))
};

struct SizeJudgement {
    double failed = 0, passed = 0;
    qint64 passedMs = 0, quickestMs = 0, slowestMs = 0;
    CLWB_FINDING("*/search", Error, failed, passed, passedMs, quickestMs, slowestMs)
    CLWB_CASE(asKernelTimedOut, "kernel-timed-out/search",
              Findings::tr("With {failed} % of the work-items or more, the launch hit the experiment's own time limit. "
                           "Up to {passed} % it passed, in {passedMs} ms."),
              Findings::tr("Raise the time limit. If the smaller sizes were far quicker, look for a loop that never "
                           "ends in the later work-items."))
    CLWB_CASE(asLaunchWatchdog, "launch-watchdog/search",
              Findings::tr("With {passed} % of the work-items the launch passed, in {passedMs} ms. With {failed} % or "
                           "more it failed, each time after {quickestMs} to {slowestMs} ms."),
              Findings::tr("Split the work into launches that each take well under that time."),
              Findings::tr("A failure that always comes after the same time is caused by the display's watchdog, which "
                           "resets a GPU that stays busy too long."))
    CLWB_CASE(asLaunchWatchdogAlways, "launch-watchdog/always",
              Findings::tr("Even with {failed} % of the work-items the launch failed, each time after {quickestMs} to "
                           "{slowestMs} ms."),
              Findings::tr("A single work-item takes too long. Look for a loop that never ends, or split the loop over "
                           "several launches."),
              Findings::tr("A failure that always comes after the same time is caused by the display's watchdog, which "
                           "resets a GPU that stays busy too long."))
    CLWB_CASE(
        asLaunchOutOfBounds, "launch-out-of-bounds/search",
        Findings::tr("With {passed} % of the work-items the launch passed, in {passedMs} ms. With {failed} % or more "
                     "it failed, after {quickestMs} to {slowestMs} ms."),
        Findings::tr(
            "Look at the indices of the work-items between those two sizes, and compare them with the buffers' sizes."),
        Findings::tr("A watchdog would fail after the same time in each run, so this is an access outside a buffer."))
    CLWB_CASE(
        asLaunchOutOfBoundsAlways, "launch-out-of-bounds/always",
        Findings::tr("Even with {failed} % of the work-items the launch failed, after {quickestMs} to {slowestMs} ms."),
        Findings::tr("The first work-items already go wrong. Look at indices that come from arguments or from data."),
        Findings::tr("A watchdog would fail after the same time in each run, so this is an access outside a buffer."))
};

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
        return AllSizesPassed{};
    const auto [quickest, slowest] = std::ranges::minmax(failed, {}, &SizeTrial::ms);
    const double firstShare = std::ranges::min(failed, {}, &SizeTrial::share).share;
    SizeTrial passed{.share = 0};
    for (const SizeTrial &trial : trials) {
        if (!hasFailed(trial) && trial.share < firstShare && trial.share > passed.share)
            passed = trial;
    }
    const SizeJudgement sizes{qRound(1000 * firstShare) / 10.0, qRound(1000 * passed.share) / 10.0, qRound(passed.ms),
                              qRound(quickest.ms), qRound(slowest.ms)};
    const auto likely = [](Finding finding) { return finding.add(Assessment{Assessment::likely}); };
    if (std::ranges::all_of(failed, [](const SizeTrial &trial) { return trial.status == Status::TimedOut; }))
        return likely(sizes.asKernelTimedOut());
    // A watchdog ends a launch and leaves the process alive.
    const bool steady =
        quickest.ms >= leastWatchdogMs && slowest.ms <= 1.3 * quickest.ms && quickest.status != Status::Crashed;
    // A bad index in a slow kernel is reached after a steady time too; only a longer launch that passes tells it apart.
    const bool passedLonger = std::ranges::any_of(
        trials, [&](const SizeTrial &trial) { return !hasFailed(trial) && trial.ms > 1.3 * slowest.ms; });
    const bool longEnough = passed.share == 0 || passed.ms * firstShare / passed.share >= quickest.ms / 2;
    if (steady && longEnough && !passedLonger)
        return likely(passed.share == 0 ? sizes.asLaunchWatchdogAlways() : sizes.asLaunchWatchdog());
    return likely(passed.share == 0 ? sizes.asLaunchOutOfBoundsAlways() : sizes.asLaunchOutOfBounds());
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
    record.kind = RunKind::SizeSearch;
    record.sizeTrials = trials;
    return record;
}

} // namespace clwb
