// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/prior.h"

#include <QRegularExpression>

#include <bit>

namespace clwb {
namespace {

constexpr double warpSize = 32;
constexpr double usualGroupSize = 128;
constexpr double oddityPerDoubling = 0.35;

/// Sizes are usually best as powers of two. Small counts, such as the items of one work-item, are often not.
std::vector<double> odditiesOf(const Axis &axis)
{
    std::vector<double> oddities(axis.values.size());
    const QList<double> numbers = axis.numbers().value_or(QList<double>());
    const auto isSize = [](double x) { return x >= 1 && x < 1e18 && x == std::floor(x); };
    if (numbers.size() > 2 && std::ranges::all_of(numbers, isSize) && std::ranges::max(numbers) >= warpSize) {
        std::ranges::transform(numbers, oddities.begin(),
                               [](double x) { return std::has_single_bit(static_cast<quint64>(x)) ? 0 : 0.5; });
    }
    return oddities;
}

/// A GPU wants whole warps, a few of them to a group, and rows so wide that a warp reads adjacent addresses.
double oddityOfGroup(const QList<qint64> &sides)
{
    if (sides.isEmpty() || std::ranges::min(sides) < 1)
        return 0;
    double size = 1;
    for (const qint64 side : sides)
        size *= static_cast<double>(side);
    const double doublings =
        std::abs(std::log2(size / usualGroupSize)) + std::max(std::log2(warpSize / static_cast<double>(sides[0])), 0.0);
    return oddityPerDoubling * doublings + (std::fmod(size, warpSize) == 0 ? 0 : 1);
}

} // namespace

Prior::Prior(const SearchSpace &space) : m_space(space)
{
    std::ranges::transform(space.axes(), std::back_inserter(m_oddities), odditiesOf);
}

double Prior::oddityOf(const Point &point) const
{
    double oddity = oddityOfGroup(m_space.groupOf(point));
    for (size_t axis = 0; axis < point.size(); ++axis)
        oddity += m_oddities[axis][point[axis]];
    return oddity;
}

SearchSpace::GroupOf groupByNames(const QList<Axis> &axes)
{
    static const QRegularExpression side(
        R"(\A(?:@local|(?:block|(?:work_?)?group|wg|local(?=_?size)|threads)_?(?:size|dim)?_?([xyz]?))\z)",
        QRegularExpression::CaseInsensitiveOption);
    std::map<QString, qsizetype> found;
    for (qsizetype axis = 0; axis < axes.size(); ++axis) {
        if (const QRegularExpressionMatch match = side.match(axes[axis].name); match.hasMatch())
            found.emplace(match.captured(1).toLower(), axis);
    }
    if (found.contains("x"))
        found.erase(QString());
    else if (!found.contains(QString())) // The width is fixed in the source, so the size cannot be told.
        found.clear();
    return [axes, found](const Point &point) {
        QList<qint64> sides;
        for (const auto &[letter, axis] : found)
            sides += sidesIn(axes[axis].values[point[axis]]);
        return sides;
    };
}

QList<qint64> sidesIn(const QString &group)
{
    QList<qint64> sides;
    for (const QStringView side : QStringView(group).tokenize(u'x'))
        sides.append(side.toLongLong());
    return sides.contains(0) ? QList<qint64>() : sides;
}

} // namespace clwb
