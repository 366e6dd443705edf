// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/recorder.h"

#include "engine/base/inputerror.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/accesses/pluginlog.h"
#include "engine/tools/check/simulator.h"

#include <QDir>
#include <QSet>

#include <map>

namespace clwb::inside {

namespace {

struct InsideFailed {
    qint64 limit = 0;
    QString text;
    CLWB_FINDING("inside-failed", Error, limit, text)
    CLWB_CASE(asOclgrind, "oclgrind", Findings::tr("Recording accesses needs Oclgrind, which is missing."),
              Findings::tr("Install the package oclgrind. Saved recordings open without it."))
    CLWB_CASE(asPlugin, "plugin", Findings::tr("This CL Workbench was built without its plugin for Oclgrind."),
              Findings::tr("Install liboclgrind-dev and the headers of its LLVM (llvm-14-dev on Debian 12), and build "
                           "again. Saved recordings open without it."))
    CLWB_CASE(asUnloaded, "unloaded", Findings::tr("Oclgrind could not load the plugin that records."),
              Findings::tr("Build CL Workbench again, with the headers of the installed Oclgrind."))
    CLWB_CASE(asDamaged, "damaged", Findings::tr("The plugin's record of the run is incomplete."),
              Findings::tr("See that the folder for temporary files has room."))
    CLWB_CASE(asLarge, "large", Findings::tr("The buffers are too large for Oclgrind: the limit is {limit:bytes}."),
              Findings::tr("Make the problem smaller."))
    CLWB_CASE(asSlow, "slow", Findings::tr("The recording did not end within its time limit."),
              Findings::tr("Raise the experiment's time limit."))
    CLWB_CASE(asRefused, "refused", Findings::tr("Oclgrind cannot run this kernel: {text}"))
};

struct InsideFault {
    QString item, array;
    qint64 index = 0, count = 0, waiting = 0;
    CLWB_FINDING("inside-fault", Warning, item, array, index, count, waiting)
    CLWB_CASE(asOutside, "outside",
              Findings::tr("Work-item {item} touches {array}[{index}], but {array} has {count} elements."),
              Findings::tr("Run Check to find all such faults."))
    CLWB_CASE(asBarrier, "barrier", Findings::tr("Only {waiting} of a group's {count} work-items reach a barrier."),
              Findings::tr("Run Check to find all such faults."))
};

struct InsideCoverage {
    qint64 allGroups = 0, groups = 0, launches = 0, allLaunches = 0;
    QList<qint64> local;
    CLWB_FINDING("inside-coverage", Note, allGroups, groups, launches, allLaunches, local)
    CLWB_CASE(asWhole, "whole", Findings::tr("Oclgrind recorded every work-group: {allGroups}."))
    CLWB_CASE(
        asSample, "sample",
        Findings::tr("Oclgrind recorded {groups} of {allGroups} work-groups, in {launches} of {allLaunches} launches."))
    CLWB_CASE(asCut, "cut",
              Findings::tr("Long work-groups were ended early, so only their first steps are shown and counted."),
              Findings::tr("Record fewer groups, or make the problem smaller."))
    CLWB_CASE(asStarved, "starved", Findings::tr("Later launches lack the results of the work that was left out."))
    CLWB_CASE(asLocal, "local", Findings::tr("The local size is left to the driver. Here it is {local}."))
};

/// A run of up to so many work-items and launches is recorded whole.
constexpr qint64 smallItems = 4096;
constexpr qint64 smallLaunches = 64;
constexpr qint64 sampleItems = 1024;
constexpr qint64 mostSampleGroups = 16;
/// Oclgrind's instructions for each access that may be recorded. They bound the time of kernels that mostly compute.
constexpr qint64 instructionsPerAccess = 30;

QString pluginPath()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/clworkbench/" CLWB_PLUGIN_NAME);
}

Sample sampleOf(const RunRequest &request, const RecordOptions &options)
{
    Sample whole(request, Sample::everyGroup, options.pick);
    double items = 0;
    qint64 largestGroup = 1;
    for (const Sample::Part &part : whole.parts()) {
        items += static_cast<double>(volumeOf(padded(part.launch.global, 1)));
        largestGroup = std::max(largestGroup, volumeOf(padded(part.launch.local, 1)));
    }
    if (options.groups == 0 && options.wanted.isEmpty() && items <= smallItems && whole.parts().size() <= smallLaunches)
        return whole;
    const qint64 groups =
        options.groups > 0 ? options.groups : std::clamp<qint64>(sampleItems / largestGroup, 2, mostSampleGroups);
    return {request, std::max<qint64>(groups, options.wanted.size()), options.pick, options.wanted};
}

/// The last groups along an axis are often partly idle, so a group stands only for those that are last along the same
/// axes. The first group also stands for all that are unlike any recorded one.
void weighGroups(Launch &launch, double launches)
{
    const Triple counts = launch.groupCounts();
    const auto edgesOf = [&](const Group &group) {
        const Triple id = launch.groupId(group.number);
        return std::array{id[0] + 1 == counts[0], id[1] + 1 == counts[1], id[2] + 1 == counts[2]};
    };
    std::map<std::array<bool, 3>, double> recorded;
    for (const Group &group : std::as_const(launch.groups))
        ++recorded[edgesOf(group)];
    std::map<std::array<bool, 3>, qint64> alike;
    qint64 unlike = launch.groupCount();
    for (const auto &[edges, count] : recorded) {
        alike[edges] =
            volumeOf({edges[0] ? 1 : counts[0] - 1, edges[1] ? 1 : counts[1] - 1, edges[2] ? 1 : counts[2] - 1});
        unlike -= alike[edges];
    }
    alike[edgesOf(launch.groups[0])] += unlike;
    for (Group &group : launch.groups)
        group.weight = launches * static_cast<double>(alike[edgesOf(group)]) / recorded[edgesOf(group)];
}

/// A recorded launch also stands for those of its kernel that were left out.
void weigh(AccessRecording &recording, const RunPlan &whole)
{
    QMap<QString, double> allItems;
    QMap<QString, double> items;
    for (const PlannedLaunch &launch : whole.pipeline.launches)
        allItems[launch.kernel] += static_cast<double>(volumeOf(padded(launch.global, 1)));
    for (const Launch &launch : std::as_const(recording.launches))
        items[launch.kernel] += static_cast<double>(volumeOf(padded(launch.global, 1)));
    for (Launch &launch : recording.launches)
        weighGroups(launch, allItems[launch.kernel] / items[launch.kernel]);
}

/// The first of each kind on each line.
QList<Finding> faultsIn(const AccessRecording &recording)
{
    QList<Finding> faults;
    QSet<std::pair<int, int>> lines;
    const auto add = [&](const AccessStep &step, const Finding &fault) {
        lines.insert({step.source, step.line});
        faults.append(located(fault, recording.sources[step.source].name, step.line));
    };
    for (const Launch &launch : recording.launches) {
        for (const Group &group : launch.groups) {
            for (const AccessStep &step : group.steps) {
                if (lines.contains({step.source, step.line}))
                    continue;
                const auto stray = std::ranges::find_if(step.accesses, [&](const Access &access) {
                    return isOutside(access, launch.arrays[access.array]);
                });
                if (stray != step.accesses.end()) {
                    const Array &array = launch.arrays[stray->array];
                    add(step,
                        InsideFault{launch.idText(launch.globalId(group.number, std::max(stray->item, 0))), array.name,
                                    stray->offset < 0 ? elementsOf(*stray, array).first
                                                      : elementsOf(*stray, array).second,
                                    array.count}
                            .asOutside());
                } else if (step.kind == AccessKind::Barrier && step.waiting < launch.groupSize()) {
                    add(step, InsideFault{.count = launch.groupSize(), .waiting = step.waiting}.asBarrier());
                }
            }
        }
    }
    return faults;
}

QList<Finding> gapsOf(const AccessRecording &recording, const RunPlan &whole)
{
    const InsideCoverage coverage{recording.allGroups, recording.groupCount(), recording.launches.size(),
                                  recording.allLaunches};
    QList<Finding> gaps = {coverage.groups == coverage.allGroups ? coverage.asWhole() : coverage.asSample()};
    if (recording.isCut())
        gaps.append(coverage.asCut());
    const QList<Launch> earlier = recording.launches.first(recording.launches.size() - 1);
    const auto isPartial = [](const Launch &launch) {
        return launch.groups.size() < launch.groupCount() || std::ranges::any_of(launch.groups, &Group::cut);
    };
    if (recording.launches.last().number > earlier.size() || std::ranges::any_of(earlier, isPartial))
        gaps.append(coverage.asStarved());
    const auto unsized = std::ranges::find_if(recording.launches, [&](const Launch &launch) {
        return whole.pipeline.launches[launch.number].local.isEmpty();
    });
    if (unsized != recording.launches.end())
        gaps.append(InsideCoverage{.local = unsized->local}.asLocal());
    return gaps;
}

} // namespace

bool canRecordAccesses()
{
    return hasOclgrind() && QFileInfo::exists(pluginPath());
}

Finding whyNoRecording()
{
    return hasOclgrind() ? InsideFailed{}.asPlugin() : InsideFailed{}.asOclgrind();
}

AccessRecording recordAccesses(Session &session, const Job &job, const Control &control, const RecordOptions &options)
{
    RunRecord record;
    RunRequest request = planPlainly(session, job, record, control);
    if (!canRecordAccesses())
        throw Failure(Status::RunFailed, whyNoRecording());
    if (bufferBytes(request.plan) > mostSimulatedBytes)
        throw Failure(Status::RunFailed, InsideFailed{.limit = mostSimulatedBytes}.asLarge());
    if (request.plan.pipeline.launches.isEmpty())
        throw InputError(Tr::tr("The experiment launches no kernel."));
    // So that each access of the source is one of the recording, on its own line.
    request.program.options += " -cl-opt-disable";
    const Sample sample = sampleOf(request, options);
    for (const qint64 group : options.wanted) {
        if (std::ranges::none_of(sample.parts(),
                                 [&](const Sample::Part &part) { return group < volumeOf(groupCounts(part.launch)); }))
            throw InputError(Tr::tr("No launch has a work-group with the number %1.").arg(group));
    }

    const qint64 launches = sample.parts().size();
    // The groups behind the first may overdraw this by half.
    const qint64 accesses = std::min(options.accesses, AccessRecording::mostAccesses / 2) / launches;
    const qint64 instructions = std::max(accesses, RecordOptions().accesses / launches) * instructionsPerAccess;
    const qint64 leastGroups = std::max<qint64>(options.groups > 0 ? options.groups : 2, options.wanted.size());
    const Simulation simulation = simulate(session, job, sample.request(), {"--plugins", pluginPath()}, control,
                                           {{"CLWB_LAUNCH_ACCESSES", QString::number(accesses)},
                                            {"CLWB_LAUNCH_INSTRUCTIONS", QString::number(instructions)},
                                            {"CLWB_LEAST_GROUPS", QString::number(leastGroups)}});
    if (simulation.outcome.status == Status::TimedOut)
        throw Failure(Status::TimedOut, InsideFailed{}.asSlow());
    if (!simulation.complaint().isEmpty())
        throw Failure(Status::RunFailed, InsideFailed{.text = simulation.complaint()}.asRefused());
    // Oclgrind only warns of a plugin that it cannot load.
    if (simulation.pluginLog.isEmpty())
        throw Failure(Status::RunFailed, InsideFailed{}.asUnloaded());

    const Sources sources = gatherSources(job.experiment, job.experiment.sourcePath(), record.build.sources);
    AccessRecording recording = readPluginLog(simulation.pluginLog, sample, record.build, sources);
    if (recording.launches.size() != launches || !isSound(recording))
        throw Failure(Status::RunFailed, InsideFailed{}.asDamaged());
    recording.title = job.experiment.displayName();
    recording.allGroups = sample.coverage().allGroups;
    recording.allLaunches = request.plan.pipeline.launches.size();
    weigh(recording, request.plan);
    recording.findings = faultsIn(recording) + gapsOf(recording, request.plan);
    return recording;
}

AccessCounts countAccesses(Session &session, const Job &job, const Control &control, const MemoryModel &model)
{
    const RecordOptions options{.pick = Pick::Spread, .accesses = 1'000'000};
    return countsOf(recordAccesses(session, job, control, options), model);
}

} // namespace clwb::inside
