// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/space.h"

#include "engine/base/finding.h"
#include "engine/base/inputerror.h"

#include <QSet>

#include <numeric>

namespace clwb {
namespace {

constexpr size_t maxListed = 50'000;
constexpr qint64 maxListingSteps = 600'000;
constexpr qint64 maxSeekingSteps = 5'000'000;
constexpr double maxRememberedAnswers = 1 << 20;

/// The same on every machine, as shards must agree on it.
quint64 scrambled(const Point &point)
{
    quint64 hash = 0;
    for (const int index : point) {
        hash = (hash + static_cast<quint64>(index) + 1) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 29;
    }
    return hash;
}

} // namespace

Rule::Rule(const QList<Axis> &all, std::vector<int> axes, std::function<bool(const Point &)> test)
    : m_axes(std::move(axes)), m_test(std::move(test))
{
    std::ranges::sort(m_axes);
    double answers = 1;
    for (const int axis : m_axes)
        answers *= static_cast<double>(m_sizes.emplace_back(all[axis].values.size()));
    if (answers <= maxRememberedAnswers)
        m_answers.resize(static_cast<size_t>(answers));
}

bool Rule::allows(const Point &point) const
{
    if (m_answers.empty())
        return m_test(point);
    size_t place = 0;
    for (size_t index = 0; index < m_axes.size(); ++index)
        place = place * m_sizes[index] + point[m_axes[index]];
    std::optional<bool> &answer = m_answers[place];
    if (!answer)
        answer = m_test(point);
    return *answer;
}

SearchSpace::SearchSpace(QList<Axis> axes, std::vector<Rule> constraints, const std::vector<Rule> &limits,
                         std::stop_token stop)
    : m_axes(std::move(axes)), m_rules(std::move(constraints)), m_stop(std::move(stop))
{
    // The earlier the axis at which a rule fails, the more points one step skips.
    std::ranges::stable_sort(m_rules, {}, &Rule::lastAxis);
    list(limits);
    m_rules.insert(m_rules.end(), limits.begin(), limits.end());
    std::ranges::stable_sort(m_rules, {}, &Rule::lastAxis);
}

SearchSpace::SearchSpace(const QList<Entries> &candidates) : m_axes(axesOf(candidates))
{
    std::vector<Point> points;
    for (const Entries &values : candidates) {
        if (const std::optional<Point> point = pointOf(values))
            points.push_back(*point);
    }
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    m_listed = std::move(points);
}

void SearchSpace::list(const std::vector<Rule> &limits)
{
    std::vector<Point> points;
    Point point(m_axes.size());
    qint64 steps = maxListingSteps;
    while (seek(point, steps)) {
        points.push_back(point);
        if (points.size() > maxListed)
            return;
        if (!advance(point, static_cast<int>(point.size()) - 1))
            break;
    }
    if (steps < 0)
        return;
    m_listed.emplace();
    for (Point &each : points) {
        const bool fits = std::ranges::all_of(limits, [&](const Rule &limit) { return limit.allows(each); });
        (fits ? *m_listed : m_pruned).push_back(std::move(each));
    }
}

void SearchSpace::narrowTo(const Shard &shard)
{
    if (shard.count == 1)
        return;
    const auto isOurs = [shard](quint64 number) {
        return number % shard.count + 1 == static_cast<quint64>(shard.index);
    };
    if (!m_listed) {
        std::vector<int> all(m_axes.size());
        std::iota(all.begin(), all.end(), 0);
        m_rules.emplace_back(m_axes, all, [isOurs](const Point &point) { return isOurs(scrambled(point)); });
        return;
    }
    std::vector<Point> whole;
    std::ranges::merge(*m_listed, m_pruned, std::back_inserter(whole));
    const auto isOthers = [&](const Point &point) {
        return !isOurs(std::ranges::lower_bound(whole, point) - whole.begin());
    };
    std::erase_if(*m_listed, isOthers);
    std::erase_if(m_pruned, isOthers);
}

double SearchSpace::combinations() const
{
    double count = 1;
    for (const Axis &axis : m_axes)
        count *= static_cast<double>(axis.values.size());
    return count;
}

const Rule *SearchSpace::brokenRule(const Point &point) const
{
    const auto broken = std::ranges::find_if(m_rules, [&](const Rule &rule) { return !rule.allows(point); });
    return broken == m_rules.end() ? nullptr : &*broken;
}

bool SearchSpace::contains(const Point &point) const
{
    return m_listed ? std::ranges::binary_search(*m_listed, point) : !brokenRule(point);
}

bool SearchSpace::advance(Point &point, int axis) const
{
    std::fill(point.begin() + axis + 1, point.end(), 0);
    for (; axis >= 0; --axis) {
        if (++point[axis] < m_axes[axis].values.size())
            return true;
        point[axis] = 0;
    }
    return false;
}

bool SearchSpace::seek(Point &point, qint64 &steps) const
{
    while (--steps >= 0) {
        if (m_stop.stop_requested())
            throw Failure(Outcome{Status::Cancelled});
        const Rule *broken = brokenRule(point);
        if (!broken || !advance(point, broken->lastAxis()))
            return !broken;
    }
    return false;
}

std::optional<Point> SearchSpace::from(Point point) const
{
    if (m_listed) {
        const auto found = std::ranges::lower_bound(*m_listed, point);
        return found == m_listed->end() ? std::nullopt : std::optional(*found);
    }
    qint64 steps = maxSeekingSteps;
    if (seek(point, steps))
        return point;
    if (steps < 0) {
        throw InputError(Tr::tr("The constraints rejected %L1 combinations in a row. Shorten the lists of values.")
                             .arg(maxSeekingSteps));
    }
    return std::nullopt;
}

std::optional<Point> SearchSpace::first() const
{
    return from(Point(m_axes.size()));
}

std::optional<Point> SearchSpace::after(Point point) const
{
    return advance(point, static_cast<int>(point.size()) - 1) ? from(point) : std::nullopt;
}

std::optional<Point> SearchSpace::sample(std::mt19937_64 &random) const
{
    if (m_listed)
        return m_listed->empty() ? std::nullopt : std::optional((*m_listed)[random() % m_listed->size()]);
    Point point(m_axes.size());
    for (int attempt = 0; attempt < 200; ++attempt) {
        for (size_t axis = 0; axis < point.size(); ++axis)
            point[axis] = static_cast<int>(random() % m_axes[static_cast<qsizetype>(axis)].values.size());
        if (contains(point))
            return point;
    }
    // Walking on is not as even as drawing again, but finds the rare ones.
    const std::optional<Point> found = from(point);
    return found ? found : first();
}

std::vector<Point> SearchSpace::neighbours(const Point &point) const
{
    std::vector<Point> found;
    for (int distance = 1; distance < Axis::maxValues; distance += distance < 16 ? 1 : distance) {
        for (qsizetype axis = 0; axis < m_axes.size(); ++axis) {
            for (const int index : {point[axis] + distance, point[axis] - distance}) {
                if (index < 0 || index >= m_axes[axis].values.size())
                    continue;
                Point other = point;
                other[axis] = index;
                if (contains(other))
                    found.push_back(std::move(other));
            }
        }
    }
    return found;
}

Entries SearchSpace::valuesOf(const Point &point) const
{
    Entries values;
    for (qsizetype axis = 0; axis < m_axes.size(); ++axis)
        values[m_axes[axis].name] = m_axes[axis].values[point[axis]];
    return values;
}

std::optional<Point> SearchSpace::pointOf(const Entries &values) const
{
    Point point;
    for (const Axis &axis : m_axes)
        point.push_back(static_cast<int>(axis.values.indexOf(values.value(axis.name))));
    const bool known = values.size() == m_axes.size() && std::ranges::count(point, -1) == 0;
    return known && contains(point) ? std::optional(point) : std::nullopt;
}

QList<Axis> axesOf(const QList<Entries> &candidates)
{
    QList<Axis> axes;
    for (const QString &name : candidates.value(0).keys()) {
        QSet<QString> values;
        for (const Entries &candidate : candidates)
            values.insert(candidate.value(name));
        std::ranges::sort(axes.emplace_back(Axis{name, values.values()}).values, isBefore);
    }
    return axes;
}

bool isBefore(const QString &left, const QString &right)
{
    const auto key = [](const QString &text) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        // By length first, so that 8x8 comes before 16x16.
        return std::tuple(isNumber && !qIsNaN(number) ? number : qInf(), text.size(), text);
    };
    return key(left) < key(right);
}

} // namespace clwb
