// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/modelsearch.h"

#include "engine/tools/tuner/prior.h"
#include "engine/tools/tuner/surrogate.h"

#include <numbers>
#include <numeric>

namespace clwb {
namespace {

constexpr size_t firstSpreadTries = 6;
/// So many tries look for the right region, led by the prior. Later ones go by the results alone.
constexpr size_t openingTries = 50;
/// In the opening, the logarithm of the gain that makes up for an oddity of 1.
constexpr double priorWeight = 7;
/// In the opening, the model's doubt is taken so many times, as few results make it too sure of itself.
constexpr double openingDoubt = 1.8;
constexpr size_t maxPool = 5000;
/// The model is made anew after this many tries at the latest, from as many results as then leave room for them.
constexpr size_t maxTriesPerFit = 50;

/// The logarithm of how much a score of this mean and deviation is expected to pass `best` by.
double logOfGain(double mean, double deviation, double best)
{
    const double z = (mean - best) / deviation;
    const double logDensity = -(z * z + std::log(2 * std::numbers::pi)) / 2;
    if (z < -4) // Far out, the two terms below cancel.
        return logDensity + std::log(deviation / (z * z + 3));
    return std::log(deviation * (z * std::erfc(-z / std::numbers::sqrt2) / 2 + std::exp(logDensity)));
}

class ModelSearch : public Strategy
{
public:
    ModelSearch(const SearchSpace &space, quint64 seed) : Strategy(space, seed), m_prior(space), m_model(space.axes())
    {}

protected:
    std::optional<Point> choose() override
    {
        rank();
        if (tries().size() < firstSpreadTries)
            return newFarFromOthers();
        if (m_ranked.size() < 3)
            return followsPrior() ? newFarFromOthers() : newAtRandom();
        if (tries().size() >= m_nextFit)
            refit();
        for (; m_added < tries().size(); ++m_added)
            model(m_added);
        std::vector<std::optional<double>> scores;
        scores.reserve(m_modelled.size());
        for (const size_t index : m_modelled)
            scores.push_back(scoreOf(index));
        m_model.setScores(scores);

        Choice choice;
        // A model smooths over the lone peaks that real kernels have, so some tries stay beside the best points.
        const std::vector<Point> near = nearTheBest();
        consider(near, m_model.forecast(near), choice);
        if (!choice.point || tries().size() % 6 >= (inOpening() ? 1 : 2))
            consider(m_pool, m_model.forecastPool(), choice);
        return choice.point ? std::optional(*choice.point) : newAtRandom();
    }

private:
    struct Choice {
        const Point *point = nullptr;
        double worth = -qInf();
    };

    bool inOpening() const { return tries().size() < openingTries; }
    /// Not always, as some kernels break the rules.
    bool followsPrior() const { return inOpening() && tries().size() % 6 != 5; }

    /// Of some drawn at random, the one that is least odd and least like those tried.
    std::optional<Point> newFarFromOthers()
    {
        std::vector<Point> drawn;
        for (int draw = 0; draw < 100; ++draw) {
            if (std::optional<Point> point = space().sample(random()); point && isNew(*point))
                drawn.push_back(std::move(*point));
        }
        std::vector<Point> tried;
        std::ranges::transform(tries(), std::back_inserter(tried), &Try::point);
        const Eigen::ArrayXf crowding = m_model.crowding(drawn, tried);
        Choice choice;
        for (qsizetype index = 0; index < std::ssize(drawn); ++index) {
            if (const double worth = -m_prior.oddityOf(drawn[index]) - crowding[index]; worth > choice.worth)
                choice = {&drawn[index], worth};
        }
        return choice.point ? std::optional(*choice.point) : newAtRandom();
    }

    double timeOf(size_t index) const { return tries()[index].time.value_or(qInf()); }

    void rank()
    {
        m_ranked.resize(tries().size());
        std::iota(m_ranked.begin(), m_ranked.end(), 0);
        std::erase_if(m_ranked, [this](size_t index) { return !qIsFinite(timeOf(index)); });
        std::ranges::stable_sort(m_ranked, {}, [this](size_t index) { return timeOf(index); });
    }

    /// Speed rather than time, so that the model spends nothing on how slow the slow ones are. In the opening it is the
    /// rank, or one early find would make all else look alike. A failure tells little of its neighbours' speed, and
    /// counts as a poor result.
    std::optional<double> scoreOf(size_t index) const
    {
        if (!tries()[index].time)
            return std::nullopt;
        const double poor = timeOf(m_ranked[(m_ranked.size() - 1) * 9 / 10]);
        const double time = std::min(timeOf(index), poor);
        if (!inOpening())
            return timeOf(m_ranked[0]) / time;
        const auto place = std::ranges::lower_bound(m_ranked, time, {}, [this](size_t each) { return timeOf(each); });
        const double share =
            (static_cast<double>(place - m_ranked.begin()) + 0.5) / static_cast<double>(m_ranked.size());
        // Close to the normal distribution's quantile.
        return std::pow(1 - share, 0.14) - std::pow(share, 0.14);
    }

    void model(size_t index)
    {
        m_model.add(tries()[index].point);
        m_modelled.push_back(index);
    }

    void refit()
    {
        constexpr size_t room = Surrogate::capacity - maxTriesPerFit;
        std::vector<size_t> kept(tries().size());
        std::iota(kept.begin(), kept.end(), 0);
        if (kept.size() > room) { // The best, and a draw of the others.
            std::ranges::stable_sort(kept, {}, [this](size_t index) { return timeOf(index); });
            for (size_t place = room / 2; place < room; ++place)
                std::swap(kept[place], kept[place + random()() % (kept.size() - place)]);
            kept.resize(room);
        }
        std::vector<Point> points;
        std::vector<double> scores;
        for (const size_t index : kept) {
            if (const std::optional<double> score = scoreOf(index)) {
                points.push_back(tries()[index].point);
                scores.push_back(*score);
            }
        }
        m_model.fit(points, scores);
        drawPool();
        m_model.restart(m_pool);
        m_modelled.clear();
        for (const size_t index : kept)
            model(index);
        m_added = tries().size();
        m_nextFit = m_added + std::clamp<size_t>(m_added / 5, 1, maxTriesPerFit);
    }

    void drawPool()
    {
        if (const auto &all = space().listed(); all && all->size() <= maxPool) {
            m_pool = *all;
            return;
        }
        // A draw from a large space holds few good points, so half are the best ones with values from a draw mixed in.
        m_pool.clear();
        for (size_t draw = 0; draw < maxPool / 3; ++draw) {
            const Point drawn = space().sample(random()).value_or(tries()[0].point);
            Point mixed = tries()[m_ranked[random()() % std::min<size_t>(m_ranked.size(), 10)]].point;
            for (int change = 0; change < 3; ++change) {
                const size_t axis = random()() % mixed.size();
                mixed[axis] = drawn[axis];
            }
            m_pool.push_back(drawn);
            if (space().contains(mixed))
                m_pool.push_back(mixed);
        }
    }

    /// The untried neighbours of the best few points that have any.
    std::vector<Point> nearTheBest() const
    {
        std::vector<Point> near;
        int centres = 0;
        for (size_t place = 0; place < std::min<size_t>(m_ranked.size(), 20) && centres < 2; ++place) {
            const size_t before = near.size();
            std::ranges::copy_if(space().neighbours(tries()[m_ranked[place]].point), std::back_inserter(near),
                                 [this](const Point &point) { return isNew(point); });
            centres += near.size() > before ? 1 : 0;
        }
        return near;
    }

    void consider(const std::vector<Point> &points, const Surrogate::Forecast &forecast, Choice &choice) const
    {
        const double best = scoreOf(m_ranked[0]).value_or(0);
        const double doubt = inOpening() ? openingDoubt : 1;
        for (qsizetype index = 0; index < std::ssize(points); ++index) {
            double worth = logOfGain(forecast.mean[index], doubt * forecast.deviation[index], best);
            if (worth > choice.worth && followsPrior())
                worth -= priorWeight * m_prior.oddityOf(points[index]);
            if (worth > choice.worth && isNew(points[index]))
                choice = {&points[index], worth};
        }
    }

    Prior m_prior;
    Surrogate m_model;
    std::vector<Point> m_pool;
    std::vector<size_t> m_ranked;   ///< the tries that have a time, the fastest first
    std::vector<size_t> m_modelled; ///< those that the model has, in its order
    size_t m_added = 0;
    size_t m_nextFit = 0;
};

} // namespace

std::unique_ptr<Strategy> createModelSearch(const SearchSpace &space, quint64 seed)
{
    return std::make_unique<ModelSearch>(space, seed);
}

} // namespace clwb
