// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/strategy.h"

#include "engine/tools/tuner/modelsearch.h"

namespace clwb {
namespace {

class ExhaustiveSearch : public Strategy
{
public:
    ExhaustiveSearch(const SearchSpace &space, quint64 seed) : Strategy(space, seed) {}

protected:
    std::optional<Point> choose() override { return newInOrder(); }
};

class RandomSearch : public Strategy
{
public:
    RandomSearch(const SearchSpace &space, quint64 seed) : Strategy(space, seed) {}

protected:
    std::optional<Point> choose() override { return newAtRandom(); }
};

/// Changes one value at a time, and keeps the first change that helps. Where none does, it starts again elsewhere.
class LocalSearch : public Strategy
{
public:
    LocalSearch(const SearchSpace &space, quint64 seed) : Strategy(space, seed) {}

protected:
    std::optional<Point> choose() override
    {
        constexpr size_t drawsPerStart = 5;
        if (tries().size() < m_start + drawsPerStart)
            return newAtRandom();
        const auto best = std::ranges::min_element(tries().begin() + static_cast<qsizetype>(m_start), tries().end(), {},
                                                   [](const Try &each) { return each.time.value_or(qInf()); });
        std::vector<Point> near = space().neighbours(best->point);
        std::erase_if(near, [this](const Point &point) { return !isNew(point); });
        if (near.empty() || !qIsFinite(best->time.value_or(qInf()))) {
            m_start = tries().size();
            return newAtRandom();
        }
        return near[random()() % std::min(near.size(), best->point.size())];
    }

private:
    size_t m_start = 0;
};

} // namespace

const QStringList &strategyNames()
{
    static const QStringList names = {"model", "local", "random", "exhaustive"};
    return names;
}

std::unique_ptr<Strategy> Strategy::create(StrategyKind kind, const SearchSpace &space, quint64 seed)
{
    switch (kind) {
    case StrategyKind::Exhaustive:
        return std::make_unique<ExhaustiveSearch>(space, seed);
    case StrategyKind::Random:
        return std::make_unique<RandomSearch>(space, seed);
    case StrategyKind::Local:
        return std::make_unique<LocalSearch>(space, seed);
    default:
        return createModelSearch(space, seed);
    }
}

std::optional<Point> Strategy::propose()
{
    std::optional<Point> point = choose();
    if (point)
        adopt(*point);
    return point;
}

bool Strategy::adopt(const Point &point)
{
    const bool added = m_places.emplace(point, m_tries.size()).second;
    if (added)
        m_tries.push_back({point});
    return added;
}

std::optional<Point> Strategy::newInOrder()
{
    while (std::optional<Point> next = m_walked ? m_space.after(*m_walked) : m_space.first()) {
        m_walked = next;
        if (isNew(*next))
            return next;
    }
    return std::nullopt;
}

std::optional<Point> Strategy::newAtRandom()
{
    for (int attempt = 0; attempt < 100; ++attempt) {
        if (std::optional<Point> point = m_space.sample(m_random); !point || isNew(*point))
            return point;
    }
    return newInOrder(); // Few are left.
}

} // namespace clwb
