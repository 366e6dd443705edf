// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/recorder.h"

#include "engine/base/inputerror.h"
#include "engine/tools/accesses/accessfile.h"

#include <QSet>

#include <bit>
#include <map>
#include <numeric>

namespace clwb::inside {

namespace {

struct InsideFailed {
    CLWB_FINDING("inside-failed", Error)
    CLWB_WORDING(Findings::tr("The accesses could not be recorded."))
    CLWB_CASE(asMissing, "missing", Findings::tr("Recording accesses needs Clang, which is not installed."),
              Findings::tr("Install the package clang. Saved recordings open without it."))
    CLWB_CASE(asDamaged, "damaged", Findings::tr("The data that the device recorded for this run is not valid."))
};

struct InsideFault {
    QString item, array;
    qint64 index = 0, count = 0, waiting = 0;
    CLWB_FINDING("inside-fault", Warning, item, array, index, count, waiting)
    CLWB_CASE(asOutside, "outside",
              Findings::tr("Work-item {item} touches {array}[{index}], but {array} has {count} elements."),
              Findings::tr("Press F7, or run with --check, to find all such faults."))
    CLWB_CASE(asBarrier, "barrier", Findings::tr("Only {waiting} of a group's {count} work-items reach a barrier."),
              Findings::tr("Press F7, or run with --check, to find all such faults."))
};

struct InsideCoverage {
    qint64 allGroups = 0, groups = 0, launches = 0, allLaunches = 0;
    QList<qint64> local;
    CLWB_FINDING("inside-coverage", Note, allGroups, groups, launches, allLaunches, local)
    CLWB_CASE(asWhole, "whole", Findings::tr("Every work-group was recorded: {allGroups}."))
    CLWB_CASE(asSample, "sample",
              Findings::tr("Recorded: {groups} of {allGroups} work-groups, in {launches} of {allLaunches} launches."))
    CLWB_CASE(asCut, "cut", Findings::tr("For long-running work-groups, only the first steps are shown and counted."),
              Findings::tr("Record fewer groups, or make the problem smaller."))
    // Only recordings from the first release have this.
    CLWB_CASE(asStarved, "starved", Findings::tr("Later launches lack the results of the work that was left out."))
    CLWB_CASE(asLocal, "local", Findings::tr("The local size is left to the driver. Here it is {local}."))
};

/// A run of up to so many work-items and launches is recorded whole.
constexpr qint64 smallItems = 4096;
constexpr qint64 smallLaunches = 64;
constexpr qint64 sampleItems = 1024;
constexpr qint64 mostSampleGroups = 16;
/// Of a run whose warps are all followed. Each takes 64 bytes.
constexpr qint64 mostEvents = 2'000'000;

/// The launches and the groups to record, with no steps yet. Each launch has its groups in the order of their choice.
QList<Launch> candidatesIn(const RunPlan &plan, const RecordOptions &options)
{
    const QList<PlannedLaunch> &all = plan.pipeline.launches;
    double items = 0;
    qint64 largestGroup = 1;
    for (const PlannedLaunch &launch : all) {
        items += static_cast<double>(volumeOf(padded(launch.global, 1)));
        largestGroup = std::max(largestGroup, volumeOf(padded(launch.local, 1)));
    }
    const bool isWhole =
        options.groups == 0 && options.wanted.isEmpty() && items <= smallItems && all.size() <= smallLaunches;
    QList<qsizetype> numbers(all.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    numbers = isWhole ? numbers : pickLaunches(plan);
    const qint64 usual =
        options.groups > 0 ? options.groups : std::clamp<qint64>(sampleItems / largestGroup, 2, mostSampleGroups);
    const qint64 groups = std::min(isWhole ? smallItems : std::max<qint64>(usual, options.wanted.size()),
                                   isWhole ? smallItems : wire::mostTallies / largestGroup / numbers.size());
    QList<Launch> launches;
    for (const qsizetype number : std::as_const(numbers)) {
        const PlannedLaunch &planned = all[number];
        launches.append({planned.kernel, number, planned.global, planned.local, planned.offset});
        for (const qint64 group :
             pickGroups(groupCounts(planned), std::max<qint64>(groups, 1), options.pick, options.wanted))
            launches.last().groups.append(Group{group});
    }
    for (const qint64 group : options.wanted) {
        if (std::ranges::none_of(launches, [&](const Launch &launch) { return group < launch.groupCount(); }))
            throw InputError(Tr::tr("No launch has a work-group with the number %1.").arg(group));
    }
    return launches;
}

QList<Launch> everyGroupOf(const RunPlan &plan)
{
    QList<Launch> launches;
    for (const PlannedLaunch &planned : plan.pipeline.launches) {
        Launch &launch = launches.emplace_back(
            Launch{planned.kernel, launches.size(), planned.global, planned.local, planned.offset});
        while (launch.groups.size() < launch.groupCount())
            launch.groups.append(Group{launch.groups.size()});
    }
    return launches;
}

/// Runs the job twice: to count what each candidate's work-items do, and then to record with just the room for that.
class Recorder
{
public:
    enum class Extent { FirstRounds, FirstEvents, Everything };

    Recorder(InstrumentedRun &run, QList<Launch> &launches, Extent extent = Extent::FirstEvents)
        : m_run(run), m_launches(launches), m_extent(extent)
    {
        for (const Launch &launch : launches)
            m_items += launch.groups.size() * launch.groupSize();
        // See clwb_begin_recording().
        m_pass.given.resize(2 * m_items);
        quint32 item = 0;
        for (const Launch &launch : launches) {
            m_pass.given << (extent == Extent::FirstRounds ? 64 : ~0U);
            m_pass.givenOfLaunch[launch.number] = {m_pass.given.size(), launch.groups.size()};
            for (const Group &group : launch.groups)
                m_pass.given << static_cast<quint32>(group.number) << std::exchange(item, item + launch.groupSize());
        }
    }

    void record(const RecordOptions &options, const Control &control,
                const std::function<void(Launch &, Group &, const QList<Trail> &)> &take)
    {
        m_run.run(m_pass, control);
        const QList<quint32> needs = m_run.read<quint32>(m_run.firstTally(), m_items);
        QList<qsizetype> kept;
        for (qint64 first = 0; const Launch &launch : std::as_const(m_launches)) {
            kept.append(shareRoom(launch, needs, first, options));
            first += launch.groups.size() * launch.groupSize();
        }
        m_pass.moreWords = m_events * qint64{sizeof(wire::Event)} / wire::wordBytes;
        m_run.run(m_pass, control);

        const QList<quint32> made = m_run.read<quint32>(m_run.firstTally(), m_items);
        const QList<wire::Event> events = m_run.read<wire::Event>(m_run.firstEvent(), m_events);
        for (qint64 first = 0; Launch & launch : m_launches) {
            qint64 item = std::exchange(first, first + launch.groups.size() * launch.groupSize());
            launch.groups.resize(kept.takeFirst());
            for (Group &group : launch.groups) {
                QList<Trail> trails;
                for (; trails.size() < launch.groupSize(); ++item) {
                    const quint32 room = m_pass.given[2 * item + 1];
                    trails.append({std::span(events).subspan(m_pass.given[2 * item], std::min(made[item], room)),
                                   made[item] > room});
                }
                take(launch, group, trails);
            }
            std::ranges::sort(launch.groups, {}, &Group::number);
        }
    }

private:
    /// Returns how many of the launch's groups get room. Those that were asked for always do, and may overdraw by half.
    qsizetype shareRoom(const Launch &launch, const QList<quint32> &needs, qint64 item, const RecordOptions &options)
    {
        const qint64 budget = m_extent == Extent::Everything
                                  ? 2 * mostEvents - m_events
                                  : std::min(options.accesses, AccessRecording::mostAccesses / 2) / m_launches.size();
        const qint64 asked = std::max<qint64>(options.groups > 0 ? options.groups : 2, options.wanted.size());
        qint64 left = budget;
        for (qsizetype index = 0; index < launch.groups.size(); ++index) {
            const auto own = std::span(needs).subspan(item, launch.groupSize());
            const auto needUpTo = [&](qint64 most) {
                return std::transform_reduce(own.begin(), own.end(), qint64{0}, std::plus(),
                                             [&](qint64 need) { return std::min(need, most); });
            };
            const qint64 room = index < asked ? std::max(left, budget / 2 / (asked - (asked > 1 ? 1 : 0))) : left;
            if (index >= asked && needUpTo(room + 1) > room)
                return index;
            qint64 most = 0;
            for (qint64 step = std::bit_floor<quint64>(std::max<qint64>(room, 1)); step > 0; step /= 2)
                most += needUpTo(most + step) <= room ? step : 0;
            for (const quint32 need : own) {
                m_pass.given[2 * item] = static_cast<quint32>(m_events);
                m_events += m_pass.given[2 * item + 1] = static_cast<quint32>(std::min<qint64>(need, most));
                ++item;
            }
            left -= needUpTo(most);
        }
        return launch.groups.size();
    }

    InstrumentedRun &m_run;
    QList<Launch> &m_launches;
    Extent m_extent;
    InstrumentedRun::Pass m_pass;
    qint64 m_items = 0;
    qint64 m_events = 0;
};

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
    return !Clang::find().isEmpty();
}

Finding whyNoRecording()
{
    return InsideFailed{}.asMissing();
}

AccessRecording recordAccesses(Session &session, const Job &job, const Control &control, const RecordOptions &options)
{
    RunRecord record;
    const RunRequest request = planPlainly(session, job, record, control);
    if (!canRecordAccesses())
        throw Failure(Status::RunFailed, whyNoRecording());
    if (request.plan.pipeline.launches.isEmpty())
        throw InputError(Tr::tr("The experiment launches no kernel."));
    AccessRecording recording{.title = job.experiment.displayName(),
                              .allLaunches = request.plan.pipeline.launches.size()};
    explainFailure(InsideFailed{}, [&] {
        InstrumentedRun run(session, job, request, record.build, Purpose::Record);
        for (const PlannedLaunch &launch : run.plan().pipeline.launches)
            recording.allGroups += volumeOf(groupCounts(launch));
        recording.launches = candidatesIn(run.plan(), options);
        StepMaker steps(run, record.build, recording);
        Recorder(run, recording.launches).record(options, control, std::bind_front(&StepMaker::addSteps, &steps));
    });
    if (!isSound(recording))
        throw Failure(Status::RunFailed, InsideFailed{}.asDamaged());
    weigh(recording, request.plan);
    recording.findings = faultsIn(recording) + gapsOf(recording, request.plan);
    return recording;
}

AccessCounts countAccesses(Session &session, const Job &job, const Control &control, const MemoryModel &model)
{
    const RecordOptions options{.pick = Pick::Spread, .accesses = 1'000'000};
    return countsOf(recordAccesses(session, job, control, options), model);
}

bool sampleGroups(Session &session, const Job &job, double events, const Control &control, const GroupVisitor &visit)
{
    RunRecord record;
    const RunRequest request = planPlainly(session, job, record, control);
    const RecordOptions options{.pick = Pick::Spread, .accesses = 1'000'000};
    bool isWhole = false;
    explainFailure(InsideFailed{}, [&] {
        using enum Recorder::Extent;
        InstrumentedRun run(session, job, request, record.build, Purpose::Sample);
        double items = 0;
        for (const PlannedLaunch &launch : run.plan().pipeline.launches)
            items += static_cast<double>(volumeOf(groupCounts(launch)) * volumeOf(padded(launch.local, 1)));
        isWhole = events <= mostEvents && items <= wire::mostTallies;
        QList<Launch> launches = isWhole ? everyGroupOf(run.plan()) : candidatesIn(run.plan(), options);
        const bool hasLongLoops = events / items * static_cast<double>(sampleItems * launches.size()) >
                                  static_cast<double>(options.accesses) / 2;
        qint64 unseen = 0;
        for (const Launch &launch : std::as_const(launches))
            unseen += launch.groups.size();
        Recorder(run, launches,
                 isWhole        ? Everything
                 : hasLongLoops ? FirstRounds
                                : FirstEvents)
            .record(options, control, [&](const Launch &launch, const Group &, const QList<Trail> &trails) {
                // A longer trail may have more rounds than a path can number.
                unseen -= std::ranges::all_of(trails,
                                              [](const Trail &trail) {
                                                  return !trail.isCut && trail.events.size() < size_t{1}
                                                                                                   << wire::roundBits;
                                              })
                              ? 1
                              : 0;
                visit(run, launch, trails);
            });
        isWhole = isWhole && unseen == 0;
    });
    return isWhole;
}

} // namespace clwb::inside
