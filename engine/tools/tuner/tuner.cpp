// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/tuner.h"

#include "engine/base/inputerror.h"
#include "engine/base/paths.h"
#include "engine/source/macros.h"
#include "engine/tools/tuner/drift.h"
#include "engine/tools/tuner/lane.h"
#include "engine/tools/tuner/rules.h"
#include "engine/tools/tuner/suggestions.h"
#include "engine/tools/tuner/trialstore.h"
#include "engine/tools/tuner/values.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QThread>

#include <deque>

namespace clwb {
namespace {

struct TuneMacrosKept {
    QStringList names;
    CLWB_FINDING("tune-macros-kept", Warning, names)
    CLWB_WORDING(
        Findings::tr(
            "These macros keep their values, because a candidate that skips work would not be noticed: {names}."),
        Findings::tr("Make the comparison stronger, or name the values to try yourself."))
};

constexpr qsizetype maxFinalists = 5;
/// A candidate that took this many times as long as the best is not measured again.
constexpr double finalistMargin = 1.5;
constexpr int leastRounds = 4;
constexpr int mostRounds = 12;
/// Beyond the least, rounds take half as long as the search did, within these limits.
constexpr qint64 leastRoundsMs = 300;
constexpr qint64 mostRoundsMs = 3000;
constexpr qint64 leastWatchMs = 1000;
/// Candidates taken from other searches of the same kernel: in all, and from each.
constexpr int mostLeads = 6;
constexpr qsizetype leadsPerSearch = 3;

QString hashOf(const QCborArray &parts)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.toCborValue().toCbor(), QCryptographicHash::Sha256).toHex());
}

/// The same at any size, with any inputs and on any device.
QString kernelKeyOf(const RunRequest &request)
{
    QStringList kernels;
    for (const PlannedLaunch &launch : request.plan.pipeline.launches)
        kernels.append(launch.kernel);
    kernels.removeDuplicates();
    return hashOf({request.program.text, toCbor(request.program.headers), toCbor(kernels)});
}

/// Each worker has its own copy of the buffers, on the device and twice on the host, and a GPU's context is large.
qint64 usualWorkers(const Device &device, qint64 bytes)
{
    constexpr qint64 contextBytes = qint64{512} << 20;
    const qint64 cores =
        device.type == "cpu" ? device.number("CL_DEVICE_MAX_COMPUTE_UNITS") : QThread::idealThreadCount();
    const qint64 memory = std::min(device.number("CL_DEVICE_GLOBAL_MEM_SIZE") * 3 / 4, qint64{12} << 30);
    return std::clamp<qint64>(std::min(cores, memory / (3 * bytes + contextBytes)), 1, 12);
}

void throwIfEnding(const Outcome &outcome)
{
    if (endsSearch(outcome))
        throw Failure(outcome);
}

/// A search on a device.
class LiveSearch
{
public:
    LiveSearch(Session &session, const Job &job, const TuningPlan &plan, const Control &control, TuningResult &result)
        : m_job(job), m_plan(plan), m_control(control), m_result(result),
          m_build(buildAnyCandidate(session, job, control)), m_limits(job.experiment, job.device, m_build),
          m_space(m_limits.space(control.stop)),
          m_problem(session, job, baselinesOf(job.experiment, m_space, defaultMacros(m_build)), control),
          m_judge(m_problem)
    {
        result.baselineIsOwn = !m_problem.baseline.isEmpty() && m_problem.baseline != firstValuesOf(m_space);
        result.unchecked = m_problem.weakness.has_value();
        m_space.narrowTo(plan.shard);
        result.device = m_problem.device;
        result.baseline = m_problem.baseline;
        result.start = presentValues(job.experiment, m_space.axes());
        result.problem =
            hashOf({m_problem.fingerprint, toCbor(m_space.axes()), toCbor(job.experiment.tuning.constraints)});
        m_storeKey = hashOf({m_problem.fingerprint, toCbor(m_problem.device), job.device.platform,
                             job.device.number("CL_DEVICE_MAX_COMPUTE_UNITS")});
        result.outcome.findings = findIdleMacros(job.experiment, m_build);
        if (m_problem.weakness)
            result.outcome.findings.append(*m_problem.weakness);
        if (!plan.store.isEmpty())
            m_store.emplace(plan.store);
    }

    /// The macros that we offered ourselves, and must leave alone because a value that skips work would pass.
    QStringList unsafeOffers() const
    {
        const Entries &lists = m_job.experiment.tuning.parameters;
        const Entries offered =
            m_problem.weakness ? suggestParameters(m_job.experiment, m_build, m_job.device) : Entries();
        QStringList names = offered.keys();
        names.removeIf([&](const QString &name) { return !isIdentifier(name) || lists.value(name) != offered[name]; });
        return names;
    }

    void run(Session &session)
    {
        openLanes(session);
        Search search(m_space, m_plan, m_control, m_result);
        if (m_store && m_plan.fresh)
            m_store->forget(m_storeKey);
        for (const QCborValue &stored : m_store ? m_store->load(m_storeKey) : QList<QCborValue>())
            search.reuse(fromCbor<Trial>(stored));
        m_best = m_result.best();
        search.prefer(m_result.start);
        if (m_store) {
            const QStringList others = m_store->relate(m_storeKey, kernelKeyOf(m_problem.sizes[0].model), mostLeads);
            for (const Entries &values : m_plan.fresh ? QList<Entries>() : leadsFrom(*m_store, others))
                search.prefer(values);
        }
        QElapsedTimer clock;
        clock.start();
        tryCandidates(search);
        m_roundsMs = std::clamp(clock.elapsed() / 2, leastRoundsMs, mostRoundsMs);
        watchSpeed(*m_lanes[0], true);
        if (const std::optional<Finding> drift = m_drift.finding())
            m_result.outcome.findings.append(*drift);
        holdFinals();
        search.finish([this](const Point &point) { return m_limits.objection(point).value_or(Finding()); });
    }

private:
    /// The fastest candidates of these searches that this space has: the best of each, then the second best, and so on.
    QList<Entries> leadsFrom(const TrialStore &store, const QStringList &searches) const
    {
        std::multimap<qsizetype, Entries> byPlace;
        for (const QString &key : searches) {
            QList<Trial> trials;
            for (const QCborValue &stored : store.load(key)) {
                if (const auto trial = fromCbor<Trial>(stored); trial.ok() && m_space.pointOf(trial.values))
                    trials.append(trial);
            }
            std::ranges::stable_sort(trials, {}, &Trial::ms);
            for (qsizetype place = 0; place < std::min(trials.size(), leadsPerSearch); ++place)
                byPlace.emplace(place, trials[place].values);
        }
        QList<Entries> leads;
        for (const auto &[place, values] : byPlace) {
            if (leads.size() < mostLeads && !leads.contains(values))
                leads.append(values);
        }
        return leads;
    }

    void openLanes(Session &session)
    {
        qint64 count = m_plan.workers > 0 ? m_plan.workers : usualWorkers(m_job.device, m_problem.bytes);
        if (const auto &listed = m_space.listed())
            count = std::min<qint64>(count, std::ssize(*listed));
        // A worker takes as long to fill so many bytes as to build a candidate.
        constexpr qint64 bytesWorthABuild = 32 << 20;
        if (const auto &listed = m_space.listed(); listed && m_plan.workers <= 0)
            count = std::min(count, 1 + std::ssize(*listed) * bytesWorthABuild / std::max<qint64>(m_problem.bytes, 1));
        if (count > 1) // Its buffers would only take up room.
            session.release();
        std::vector<std::future<Outcome>> trials;
        for (qint64 index = 0; count > 1 && index < count; ++index) {
            m_lanes.push_back(std::make_unique<Lane>(session.spec(), m_judge, m_control.stop));
            trials.push_back(m_lanes.back()->post(std::mem_fn(&Measurer::warmUp)));
        }
        // A GPU may take only one process at a time.
        for (size_t index = 0; index < trials.size(); ++index) {
            if (!trials[index].get().ok())
                m_lanes[index].reset();
        }
        std::erase(m_lanes, nullptr);
        if (m_lanes.empty())
            m_lanes.push_back(std::make_unique<Lane>(session, m_judge, m_control.stop));
    }

    /// One candidate is timed at a time. On a GPU the other lanes build meanwhile. On a CPU that would spoil the time,
    /// so there they all build and rehearse, and then all wait. A GPU's first candidates do the same, so that its lanes
    /// all make their buffers at once.
    void tryCandidates(Search &search)
    {
        const bool onCpu = m_job.device.type == "cpu";
        // Rehearsals share the cores, which must not push a good candidate over the time limit.
        const bool mayRehearse =
            m_lanes.size() > 1 &&
            4e-9 * static_cast<double>(m_problem.slowestRunNs * std::ssize(m_lanes)) < m_job.experiment.timeout;
        std::deque<Lane *> idle;
        std::ranges::transform(m_lanes, std::back_inserter(idle), [](const auto &lane) { return lane.get(); });
        std::deque<std::pair<Lane *, std::future<Trial>>> building;
        for (bool inStep = true;; inStep = onCpu) {
            const bool refills = !inStep || building.empty();
            const bool rehearse = inStep && mayRehearse;
            for (std::optional<Entries> values; refills && !idle.empty() && (values = search.next());
                 idle.pop_front()) {
                building.emplace_back(idle.front(), idle.front()->post([next = *values, rehearse](Measurer &measurer) {
                    return measurer.build(next, rehearse);
                }));
            }
            if (building.empty())
                return;
            for (size_t index = 0; inStep && index < building.size(); ++index)
                building[index].second.wait();
            Lane *lane = building.front().first;
            const Trial trial =
                measure(*lane, building.front().second.get(), m_best ? m_best->pipelineNs : QList<qint64>());
            building.pop_front();
            idle.push_back(lane);
            if (trial.ok() && (!m_best || trial.ms < m_best->ms))
                m_best = trial;
            search.add(trial);
            save(m_result.trials.last());
            watchSpeed(*lane, false);
        }
    }

    /// Measures the first candidate that worked once more, unless that would take over a tenth of the search's time.
    void watchSpeed(Lane &lane, bool atEnd)
    {
        const auto leastOf = [](const Trial &trial) { return std::ranges::min(trial.runsMs); };
        if (!m_yardstick) {
            if (atEnd || !m_result.trials.last().ok())
                return;
            m_yardstick = m_result.trials.last();
            m_drift.add(m_result.trials.size() - 1, leastOf(*m_yardstick));
            m_nextWatch.setRemainingTime(leastWatchMs);
        } else if (atEnd || m_nextWatch.hasExpired()) {
            QElapsedTimer clock;
            clock.start();
            if (const Trial again = measure(lane, *m_yardstick, {}, repeatsOf(*m_yardstick, 5)); again.ok())
                m_drift.add(m_result.trials.size(), leastOf(again));
            m_nextWatch.setRemainingTime(std::max(leastWatchMs, 10 * clock.elapsed()));
        }
    }

    /// For measuring a trial again. Each repeat also restores and compares the results, at some 10 MB a millisecond.
    int repeatsOf(const Trial &trial, int ifQuick) const
    {
        return trial.ms < 50 && m_problem.bytes < (100 << 20) ? ifQuick : 1;
    }

    static Trial measure(Lane &lane, const Trial &built, const QList<qint64> &bestNs, int repeats = 0)
    {
        Trial trial = lane.post([&](Measurer &measurer) { return measurer.measure(built, bestNs, repeats); }).get();
        throwIfEnding(trial.outcome);
        return trial;
    }

    void save(const Trial &trial)
    {
        if (m_store)
            m_store->save(m_storeKey, valuesText(trial.values), toCbor(trial));
    }

    /// A finalist's new times or its failure take the place of what the search saw.
    void revise(const Trial &trial)
    {
        *std::ranges::find(m_result.trials, trial.values, &Trial::values) = trial;
        if (!trial.ok())
            save(trial);
    }

    /// If the machine's speed drifted, it also has those that would have been the fastest at its best speed.
    QList<Trial> fastest() const
    {
        QList<Trial> chosen;
        for (const bool corrected : {false, true}) {
            std::multimap<double, const Trial *> byTime;
            for (qsizetype index = 0; index < m_result.trials.size(); ++index) {
                if (const Trial &trial = m_result.trials.at(index); trial.ok())
                    byTime.emplace(corrected ? m_drift.atBestSpeed(index, trial.ms) : trial.ms, &trial);
            }
            qsizetype place = 0;
            for (const auto &[ms, trial] : byTime) {
                if (++place <= maxFinalists && ms <= finalistMargin * byTime.begin()->first &&
                    std::ranges::count(chosen, trial->values, &Trial::values) == 0)
                    chosen.append(*trial);
            }
        }
        return chosen;
    }

    /// In turns, each round starting one later, so that a drifting clock or a busy machine hits all alike.
    QList<Trial> measureInTurns(QList<Trial> finalists)
    {
        QList<QList<double>> rounds(finalists.size());
        QElapsedTimer clock;
        clock.start();
        for (int round = 0; round < leastRounds || (round < mostRounds && !clock.hasExpired(m_roundsMs)); ++round) {
            for (qsizetype turn = 0; turn < finalists.size(); ++turn) {
                const qsizetype index = (turn + round) % finalists.size();
                finalists[index] = measure(*m_lanes[0], finalists[index], {}, repeatsOf(finalists[index], 3));
                rounds[index].append(finalists[index].ms);
            }
            if (round == 0) // It has the builds in it.
                clock.start();
        }
        for (qsizetype index = 0; index < finalists.size(); ++index) {
            if (finalists[index].ok())
                finalists[index].setRuns(rounds[index]);
            revise(finalists[index]);
        }
        finalists.removeIf([](const Trial &trial) { return !trial.ok(); });
        return finalists;
    }

    void holdFinals()
    {
        if (m_control.onProgress)
            m_control.onProgress({});
        // The speed-up is reckoned from this time, which may be the oldest of all.
        if (const auto start = std::ranges::find(m_result.trials, m_result.start, &Trial::values);
            start != m_result.trials.end() && start->ok())
            revise(measure(*m_lanes[0], *start, {}, repeatsOf(*start, 5)));

        findWinner();
        // If the best time of the search was luck, it has kept out candidates that are as good.
        if (fastest().size() > m_result.finalists.size()) {
            m_result.finalists.clear();
            findWinner();
        }
    }

    void findWinner()
    {
        for (QList<Trial> finalists; m_result.finalists.isEmpty() && !(finalists = fastest()).isEmpty();) {
            // A race, or a write behind a buffer, may leave the results right until the kernel is in a real program.
            for (Trial &trial : finalists) {
                const Outcome bounds =
                    m_lanes[0]->post([&](Measurer &measurer) { return measurer.checkFinalist(trial.values); }).get();
                throwIfEnding(bounds);
                if (!bounds.ok()) {
                    trial.fail(bounds);
                    revise(trial);
                }
            }
            if (std::ranges::all_of(finalists, &Trial::ok))
                rankFinalists(m_result, measureInTurns(finalists));
        }
    }

    const Job &m_job;
    const TuningPlan &m_plan;
    const Control &m_control;
    TuningResult &m_result;
    BuildResult m_build;
    DeviceLimits m_limits;
    SearchSpace m_space;
    Problem m_problem;
    Judge m_judge;
    std::optional<TrialStore> m_store;
    QString m_storeKey;
    std::optional<Trial> m_best;
    std::optional<Trial> m_yardstick;
    QDeadlineTimer m_nextWatch;
    qint64 m_roundsMs = 0;
    Drift m_drift;
    std::vector<std::unique_ptr<Lane>> m_lanes;
};

} // namespace

TuningResult tune(Session &session, const Job &job, const TuningPlan &plan, const Control &control)
{
    TuningResult result{.shard = plan.shard};
    const Outcome outcome = attempt([&] {
        LiveSearch search(session, job, plan, control, result);
        const QStringList unsafe = search.unsafeOffers();
        if (unsafe.isEmpty())
            return search.run(session);
        const Finding kept = TuneMacrosKept{unsafe};
        Job narrowed = job;
        narrowed.experiment.tuning.parameters.removeIf(
            [&](Entries::iterator list) { return unsafe.contains(list.key()); });
        if (narrowed.experiment.tuning.parameters.isEmpty())
            throw Failure(Outcome{Status::BadInput, result.outcome.findings << kept});
        LiveSearch(session, narrowed, plan, control, result).run(session);
        result.outcome.findings.append(kept);
    });
    if (!outcome.ok())
        result.outcome = outcome;

    session.release();
    result.conclude();
    return result;
}

BuildResult buildAnyCandidate(Session &session, const Job &job, const Control &control)
{
    if (!job.experiment.workload.isEmpty())
        throw InputError(Tr::tr("A workload launches its kernels itself, so the tuner cannot check them."));
    std::optional<BuildResult> first;
    for (const Entries &values : baselinesOf(job.experiment, spaceOf(job.experiment, control.stop))) {
        Job candidate = job;
        candidate.experiment = withValues(atEachSize(job.experiment)[0], values);
        BuildResult build = session.build(candidate, {control.stop});
        if (build.outcome.status != Status::BuildFailed)
            return build;
        first = first.value_or(build);
    }
    return first.value_or(BuildResult());
}

QString usualTrialStore(const Shard &shard)
{
    return userDataFolder() +
           (shard.count == 1 ? QString("/tuning.sqlite") : QString("/tuning-shard-%1.sqlite").arg(shard.index));
}

} // namespace clwb
