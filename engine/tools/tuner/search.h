// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/control.h"
#include "engine/tools/tuner/results.h"
#include "engine/tools/tuner/strategy.h"

#include <QElapsedTimer>

namespace clwb {

/// A search ends when any of these runs out; 0 is no limit. With none at all it has `usualTries`, unless it is
/// exhaustive.
struct Budget {
    static constexpr qint64 usualTries = 500;
    static constexpr qint64 mostTries = 1'000'000;

    qint64 tries = 0; ///< failures and the results of an earlier search count too
    double seconds = 0;
    qint64 patience = 0; ///< tries in a row that gain less than 1 %
};

struct TuningPlan {
    static constexpr int mostWorkers = 32;

    StrategyKind strategy = StrategyKind::Model;
    Budget budget;
    quint64 seed = 1;
    Shard shard;
    QString store;      ///< the SQLite file for resuming; empty keeps nothing
    bool fresh = false; ///< forgets what the store has on this problem, and takes no lead from others
    int workers = 0;    ///< 0: as many as the cores and the memory suggest
};

/// The bookkeeping of a search, whether its candidates are run or looked up. Each trial is reported as a progress whose
/// details are a TuningResult with that trial alone.
class Search
{
public:
    /// All of these must outlive it.
    Search(const SearchSpace &space, const TuningPlan &plan, const Control &control, TuningResult &result);

    /// Takes over a result of an earlier search, if it is of this space and within the budget.
    void reuse(const Trial &trial);
    /// Has this candidate tried before those that the strategy chooses, if the space has it and it is new.
    void prefer(const Entries &values);
    /// Nothing once the budget or the space is used up.
    std::optional<Entries> next();
    void add(Trial trial);
    /// For after the last trial. Those of the device's limits are listed then, if all others were tried.
    void finish(const std::function<Finding(const Point &)> &objection = {});

private:
    void keep(const Trial &trial);

    const SearchSpace &m_space;
    Budget m_budget;
    const Control &m_control;
    TuningResult &m_result;
    std::unique_ptr<Strategy> m_strategy;
    QList<Point> m_preferred;
    Ending m_ending = Ending::Unfinished;
    QElapsedTimer m_clock;
    double m_earlierSeconds = 0;
    qint64 m_begun = 0;
    qint64 m_withoutGain = 0;
    double m_bestMs = qInf();
};

/// Searches recorded results as if it ran them. Throws InputError.
TuningResult replay(const TuningResult &recording, const TuningPlan &plan, const Control &control = {});

} // namespace clwb
