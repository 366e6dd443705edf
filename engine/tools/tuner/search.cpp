// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/search.h"

#include "engine/base/inputerror.h"
#include "engine/tools/tuner/prior.h"

namespace clwb {

Search::Search(const SearchSpace &space, const TuningPlan &plan, const Control &control, TuningResult &result)
    : m_space(space), m_budget(plan.budget), m_control(control), m_result(result)
{
    if (m_budget.tries == 0) {
        const bool limited = m_budget.seconds > 0 || m_budget.patience > 0 || plan.strategy == StrategyKind::Exhaustive;
        m_budget.tries = limited ? Budget::mostTries : Budget::usualTries;
    }
    m_strategy = Strategy::create(plan.strategy, space, plan.seed);
    result.shard = plan.shard;
    result.combinations = space.combinations();
    result.candidates = space.listed() ? std::ssize(*space.listed()) : -1;
    result.pruned = std::ssize(space.pruned());
    m_clock.start();
}

void Search::reuse(const Trial &trial)
{
    const std::optional<Point> point = m_space.pointOf(trial.values);
    if (m_begun >= m_budget.tries || !point || !m_strategy->adopt(*point))
        return;
    ++m_begun;
    ++m_result.reused;
    m_earlierSeconds = std::max(m_earlierSeconds, trial.atSeconds);
    keep(trial);
}

void Search::prefer(const Entries &values)
{
    if (const std::optional<Point> point = m_space.pointOf(values))
        m_preferred.append(*point);
}

std::optional<Entries> Search::next()
{
    if (m_control.stop.stop_requested())
        throw Failure(Outcome{Status::Cancelled});
    if (m_ending != Ending::Unfinished)
        return std::nullopt;
    m_ending = m_begun == m_result.candidates ? Ending::Exhausted
               : m_begun >= m_budget.tries    ? Ending::Tries
               : m_budget.seconds > 0 && m_begun > 0 && m_clock.hasExpired(std::llround(1000 * m_budget.seconds))
                   ? Ending::Time
               : m_budget.patience > 0 && m_withoutGain >= m_budget.patience ? Ending::Patience
                                                                             : Ending::Unfinished;
    if (m_ending != Ending::Unfinished)
        return std::nullopt;
    const qint64 beforeNs = m_clock.nsecsElapsed();
    while (!m_preferred.isEmpty() && !m_strategy->adopt(m_preferred.first()))
        m_preferred.removeFirst();
    const std::optional<Point> point = m_preferred.isEmpty() ? m_strategy->propose() : m_preferred.takeFirst();
    m_result.thinkingMs += static_cast<double>(m_clock.nsecsElapsed() - beforeNs) / 1e6;
    if (!point) {
        m_ending = Ending::Exhausted;
        return std::nullopt;
    }
    ++m_begun;
    return m_space.valuesOf(*point);
}

void Search::add(Trial trial)
{
    trial.atSeconds = m_earlierSeconds + static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    keep(trial);
}

void Search::keep(const Trial &trial)
{
    const double ms = trial.ok() ? trial.ms : qInf();
    if (const std::optional<Point> point = m_space.pointOf(trial.values))
        m_strategy->record(*point, ms);
    m_withoutGain = ms < 0.99 * m_bestMs ? 0 : m_withoutGain + 1;
    m_bestMs = m_withoutGain == 0 ? ms : m_bestMs;
    m_result.trials.append(trial);
    if (!m_control.onProgress)
        return;
    TuningResult news = m_result;
    news.trials = {trial};
    const qint64 total = m_result.candidates < 0 ? m_budget.tries : std::min(m_budget.tries, m_result.candidates);
    m_control.onProgress({static_cast<double>(m_result.trials.size()),
                          total == Budget::mostTries ? 0 : static_cast<double>(total), news});
}

void Search::finish(const std::function<Finding(const Point &)> &objection)
{
    m_result.ending = m_ending;
    constexpr qint64 mostListed = 1000;
    const qint64 room = m_ending == Ending::Exhausted ? std::min(m_budget.tries - m_begun, mostListed) : 0;
    for (qint64 index = 0; index < std::min(room, m_result.pruned); ++index) {
        const Point &point = m_space.pruned()[index];
        add({m_space.valuesOf(point), {Status::InvalidLaunch, {objection(point)}}});
    }
}

TuningResult replay(const TuningResult &recording, const TuningPlan &plan, const Control &control)
{
    QList<Entries> candidates;
    std::ranges::transform(recording.trials, std::back_inserter(candidates), &Trial::values);
    if (candidates.isEmpty())
        throw InputError(Tr::tr("There are no results to replay."));
    SearchSpace space(candidates);
    space.narrowTo(plan.shard);
    space.setGroups(groupByNames(space.axes()));
    std::map<Point, const Trial *> trials;
    for (const Trial &trial : recording.trials) {
        if (const std::optional<Point> point = space.pointOf(trial.values))
            trials.emplace(*point, &trial);
    }
    TuningResult result{
        .device = recording.device, .problem = recording.problem, .unchecked = recording.unchecked, .recorded = true};
    Search search(space, plan, control, result);
    try {
        while (const std::optional<Entries> values = search.next())
            search.add(*trials.at(space.pointOf(*values).value_or(Point())));
        search.finish();
    } catch (const Failure &failure) {
        result.outcome = failure.outcome;
    }
    result.conclude();
    return result;
}

} // namespace clwb
