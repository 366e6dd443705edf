// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/space.h"

#include <map>
#include <memory>

namespace clwb {

enum class StrategyKind { Model, Local, Random, Exhaustive };

/// As the command line names them, in that order.
const QStringList &strategyNames();

/// Chooses what to try next, and never the same point twice. Several points may be under way at once.
class Strategy
{
public:
    /// The space must outlive it.
    static std::unique_ptr<Strategy> create(StrategyKind kind, const SearchSpace &space, quint64 seed);
    virtual ~Strategy() = default;
    Q_DISABLE_COPY_MOVE(Strategy)

    /// Nothing once all have been proposed.
    std::optional<Point> propose();
    /// Counts a point that was chosen elsewhere as proposed. False if it had been.
    bool adopt(const Point &point);
    /// The time of a proposed point; infinite for one that failed.
    void record(const Point &point, double time) { m_tries[m_places.at(point)].time = time; }

protected:
    struct Try {
        Point point;
        std::optional<double> time; ///< nothing while it is under way
    };

    Strategy(const SearchSpace &space, quint64 seed) : m_space(space), m_random(seed) {}
    virtual std::optional<Point> choose() = 0;

    const SearchSpace &space() const { return m_space; }
    std::mt19937_64 &random() { return m_random; }
    const std::vector<Try> &tries() const { return m_tries; }
    bool isNew(const Point &point) const { return !m_places.contains(point); }
    std::optional<Point> newInOrder();
    std::optional<Point> newAtRandom();

private:
    const SearchSpace &m_space;
    std::mt19937_64 m_random;
    std::vector<Try> m_tries;
    std::map<Point, size_t> m_places;
    std::optional<Point> m_walked;
};

} // namespace clwb
