// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/errorpattern.h"

#include <numeric>

namespace clwb {

namespace {

/// The wrong elements along one axis.
struct Spread {
    qint64 first = std::numeric_limits<qint64>::max();
    qint64 last = -1;

    void add(qint64 index) { std::tie(first, last) = std::pair(std::min(first, index), std::max(last, index)); }
    qint64 length() const { return last - first + 1; }
};

bool isAtGroupEdge(qint64 index, qint64 group)
{
    return group > 4 && (index + 1) % group < 2;
}

std::optional<Finding> patternInRow(const QBitArray &wrong, qint64 group)
{
    Spread spread;
    qint64 period = 0;
    bool atGroupEdges = true;
    for (qint64 index = 0; index < wrong.size(); ++index) {
        if (!wrong.testBit(index))
            continue;
        spread.add(index);
        period = period == 1 ? 1 : std::gcd(period, index - spread.first);
        atGroupEdges = atGroupEdges && isAtGroupEdge(index, group);
    }
    const qint64 count = wrong.count(true);
    const ErrorPattern pattern{spread.first, spread.last, period};
    if (group > 1 && wrong.size() > group && spread.first >= (wrong.size() - 1) / group * group)
        return pattern.asLastGroup();
    if (count < 3)
        return std::nullopt;
    if (group > 1 && spread.first == group && count > (wrong.size() - group) * 3 / 4)
        return pattern.asLaterGroups();
    if (count == spread.length())
        return pattern.asRange();
    if (atGroupEdges)
        return pattern.asGroupEdges();
    return period > 1 && count > spread.length() / period / 2 ? std::optional(pattern.asPeriodic()) : std::nullopt;
}

std::optional<Finding> patternInPlane(const QBitArray &wrong, qint64 width, const QList<qint64> &group)
{
    const qint64 height = wrong.size() / width;
    Spread columns;
    Spread rows;
    qint64 depth = 0; ///< how far from the nearest edge
    bool atGroupEdges = true;
    bool onDiagonal = false;
    for (qint64 y = 0; y < height; ++y) {
        for (qint64 x = 0; x < width; ++x) {
            if (!wrong.testBit(y * width + x))
                continue;
            columns.add(x);
            rows.add(y);
            depth = std::max(depth, std::min({x, y, width - 1 - x, height - 1 - y}));
            atGroupEdges = atGroupEdges && (isAtGroupEdge(x, group.value(0)) || isAtGroupEdge(y, group.value(1)));
            onDiagonal = onDiagonal || x == y;
        }
    }
    const qint64 count = wrong.count(true);
    const ErrorPattern inRows{rows.first, rows.last};
    const ErrorPattern inColumns{columns.first, columns.last};
    if (count < 2)
        return std::nullopt;
    if (rows.length() == 1 || columns.length() == 1)
        return rows.length() == 1 ? inRows.asRow() : inColumns.asColumn();
    if (rows.length() <= height / 2 || columns.length() <= width / 2)
        return rows.length() * width <= columns.length() * height ? inRows.asRows() : inColumns.asColumns();
    if (depth < std::min(width, height) / 4) {
        const bool isEveryEdge = wrong.testBit(width / 2) && wrong.testBit(height / 2 * width) &&
                                 wrong.testBit(height / 2 * width + width - 1) &&
                                 wrong.testBit(height * width - 1 - width / 2);
        return isEveryEdge ? inRows.asEveryEdge() : inRows.asSomeEdges();
    }
    if (atGroupEdges)
        return inRows.asGroupEdges();
    const bool isSwapped = width == height && !onDiagonal && count > width * (width - 1) * 9 / 10;
    return isSwapped ? std::optional(inRows.asOffDiagonal()) : std::nullopt;
}

} // namespace

std::optional<Finding> findErrorPattern(const QBitArray &wrong, const RunPlan &plan, int buffer)
{
    if (wrong.count(false) == 0)
        return std::nullopt;
    // Its work-groups say something only if the last launch that takes the buffer has a work-item for each element.
    PlannedLaunch last;
    for (const PlannedLaunch &launch : plan.pipeline.launches) {
        const auto isThis = [buffer](const PlannedArgument &argument) {
            return KernelArgument{.kind = argument.kind}.isMemory() && argument.buffer == buffer;
        };
        if (std::ranges::any_of(launch.arguments, isThis))
            last = launch;
    }
    QList<qint64> sides = plan.buffers[buffer].shape.extent;
    if (sides.isEmpty() && last.global.size() == 2 && last.global[0] * last.global[1] == wrong.size())
        sides = last.global;
    if (sides.size() != 2 || sides[0] * sides[1] != wrong.size())
        sides = {wrong.size()};
    bool fits = last.local.size() == sides.size();
    for (qsizetype axis = 0; fits && axis < sides.size(); ++axis)
        fits = sides[axis] <= last.global[axis] && last.global[axis] < sides[axis] + last.local[axis];
    const QList<qint64> group = fits ? last.local : QList<qint64>();
    return sides.size() == 2 ? patternInPlane(wrong, sides[0], group) : patternInRow(wrong, group.value(0));
}

} // namespace clwb
