// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/axis.h"

#include <random>
#include <stop_token>

namespace clwb {

/// The place of a value in each axis.
using Point = std::vector<int>;

/// A test that looks only at some axes. Its answers are remembered where they are few.
class Rule
{
public:
    Rule(const QList<Axis> &all, std::vector<int> axes, std::function<bool(const Point &)> test);

    bool allows(const Point &point) const;
    /// -1 for a rule that looks at none.
    int lastAxis() const { return m_axes.empty() ? -1 : m_axes.back(); }

private:
    std::vector<int> m_axes;
    std::vector<size_t> m_sizes;
    std::function<bool(const Point &)> m_test;
    mutable std::vector<std::optional<bool>> m_answers;
};

/// One of `count` parts of a search, numbered from 1.
struct Shard {
    static constexpr int most = 100'000;
    int index = 1;
    int count = 1;
    CLWB_FIELDS(index, count)
};

/// The combinations of the axes' values that the constraints and the device's limits allow. Only a small space is
/// listed; a large one is walked and sampled. Those throw a Failure when stopped, and InputError where the allowed
/// points are too rare to be found.
class SearchSpace
{
public:
    using GroupOf = std::function<QList<qint64>(const Point &)>;

    SearchSpace(QList<Axis> axes, std::vector<Rule> constraints, const std::vector<Rule> &limits = {},
                std::stop_token stop = {});
    /// Just these candidates, which all have the same parameters.
    explicit SearchSpace(const QList<Entries> &candidates);

    /// Keeps one part. The parts do not overlap, and together they are the whole, whatever each device's limits are.
    void narrowTo(const Shard &shard);
    void setGroups(GroupOf groupOf) { m_groupOf = std::move(groupOf); }

    const QList<Axis> &axes() const { return m_axes; }
    /// Without regard to any rule.
    double combinations() const;
    /// All points in order, unless they are too many.
    const std::optional<std::vector<Point>> &listed() const { return m_listed; }
    /// Of a listed space, the points that only the device's limits forbid.
    const std::vector<Point> &pruned() const { return m_pruned; }

    bool contains(const Point &point) const;
    std::optional<Point> first() const;
    std::optional<Point> after(Point point) const;
    std::optional<Point> sample(std::mt19937_64 &random) const;
    /// Those that differ in one value, the nearest values first.
    std::vector<Point> neighbours(const Point &point) const;
    /// The sides of its work-group on a GPU; none if that is not known.
    QList<qint64> groupOf(const Point &point) const { return m_groupOf ? m_groupOf(point) : QList<qint64>(); }

    Entries valuesOf(const Point &point) const;
    /// Nothing unless the space contains it.
    std::optional<Point> pointOf(const Entries &values) const;

private:
    void list(const std::vector<Rule> &limits);
    const Rule *brokenRule(const Point &point) const;
    bool advance(Point &point, int axis) const;
    /// Moves on to the first point from here that breaks no rule. False at the end, or when `steps` are used up.
    bool seek(Point &point, qint64 &steps) const;
    std::optional<Point> from(Point point) const;

    QList<Axis> m_axes;
    std::vector<Rule> m_rules;
    std::stop_token m_stop;
    std::optional<std::vector<Point>> m_listed;
    std::vector<Point> m_pruned;
    GroupOf m_groupOf;
};

/// Axes with the values that these candidates have, numbers in rising order.
QList<Axis> axesOf(const QList<Entries> &candidates);
/// Numbers by their value, then other texts.
bool isBefore(const QString &left, const QString &right);

} // namespace clwb
