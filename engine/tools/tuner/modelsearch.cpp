// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/modelsearch.h"

#include "engine/tools/tuner/surrogate.h"

#include <numbers>
#include <numeric>

namespace clwb {
namespace {

constexpr size_t firstRandomTries = 12;
constexpr size_t maxPool = 5000;
/// The model is made anew after this many tries at the latest, from as many results as then leave room for them.
constexpr size_t maxTriesPerFit = 50;

/// By how much a score of this mean and deviation is expected to pass `best`.
double expectedGain(double mean, double deviation, double best)
{
    const double z = (mean - best) / deviation;
    if (z < -4) // Far out, the two terms below cancel, and only the order matters.
        return 1e-6 * deviation / (z * z * z * z * z * z);
    return deviation *
           (z * std::erfc(-z / std::numbers::sqrt2) / 2 + std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi));
}

class ModelSearch : public Strategy
{
public:
    ModelSearch(const SearchSpace &space, quint64 seed) : Strategy(space, seed), m_model(space.axes()) {}

protected:
    std::optional<Point> choose() override
    {
        rank();
        if (tries().size() < firstRandomTries || m_ranked.size() < 3)
            return newAtRandom();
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
        const std::vector<Point> near = nearTheBest();
        consider(near, m_model.forecast(near), choice);
        // A model smooths over the lone peaks that real kernels have, so some tries stay beside the best points.
        if (!choice.point || tries().size() % 6 >= 2)
            consider(m_pool, m_model.forecastPool(), choice);
        return choice.point ? std::optional(*choice.point) : newAtRandom();
    }

private:
    struct Choice {
        const Point *point = nullptr;
        double gain = -1;
    };

    double timeOf(size_t index) const { return tries()[index].time.value_or(qInf()); }

    void rank()
    {
        m_ranked.resize(tries().size());
        std::iota(m_ranked.begin(), m_ranked.end(), 0);
        std::erase_if(m_ranked, [this](size_t index) { return !qIsFinite(timeOf(index)); });
        std::ranges::stable_sort(m_ranked, {}, [this](size_t index) { return timeOf(index); });
    }

    /// Speed rather than time, so that the model spends nothing on how slow the slow ones are. A failure tells little
    /// of its neighbours' speed, and counts as a poor result.
    std::optional<double> scoreOf(size_t index) const
    {
        if (!tries()[index].time)
            return std::nullopt;
        const double poor = timeOf(m_ranked[(m_ranked.size() - 1) * 9 / 10]);
        return timeOf(m_ranked[0]) / std::min(timeOf(index), poor);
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
        for (qsizetype index = 0; index < std::ssize(points); ++index) {
            const double gain = expectedGain(forecast.mean[index], forecast.deviation[index], 1);
            if (gain > choice.gain && isNew(points[index]))
                choice = {&points[index], gain};
        }
    }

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
