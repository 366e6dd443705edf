// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/arraygrid.h"

namespace clwb::inside {

namespace {

constexpr qint64 wrapWidth = 32;
/// Arrays of up to so many elements are shown whole.
constexpr qint64 smallArray = 1200;
constexpr qint64 mostElementsOfAccess = 64;

void forEachElement(const Launch &launch, const Group &group, const auto &visit)
{
    for (int step = 0; step < group.steps.size(); ++step) {
        for (const Access &access : group.steps[step].accesses) {
            const auto [first, last] = elementsOf(access, launch.arrays[access.array]);
            for (qint64 element = first; element <= std::min(last, first + mostElementsOfAccess - 1); ++element)
                visit(access.array, element,
                      ArrayGrid::Touch{step, access.item, group.steps[step].kind,
                                       &access - group.steps[step].accesses.data()});
        }
    }
}

/// A flat array in a launch of two dimensions is most likely a matrix as wide as the launch. 0 for any other.
qint64 matrixWidth(const Launch &launch, const Array &array)
{
    if (array.width > 0 || launch.global.size() < 2)
        return array.width;
    const qint64 width = (array.space == MemorySpace::Local ? launch.local : launch.global)[0];
    return width > 1 && array.count > width && array.count % width == 0 ? width : 0;
}

} // namespace

GridAxis::GridAxis(QSet<qint64> used, qint64 length, bool whole)
{
    for (qint64 index = 0; whole && index < length; ++index)
        used.insert(index);
    QList<qint64> sorted = used.values();
    std::ranges::sort(sorted);
    qint64 next = std::min<qint64>(sorted.value(0), 0);
    for (const qint64 index : std::as_const(sorted)) {
        if (index > next)
            m_indices.append(std::nullopt);
        m_slots[index] = size();
        m_indices.append(index);
        next = index + 1;
    }
    if (next < length)
        m_indices.append(std::nullopt);
}

QList<ArrayGrid> ArrayGrid::of(const Launch &launch, int group)
{
    QList<ArrayGrid> grids(launch.arrays.size());
    forEachElement(launch, launch.groups[group],
                   [&](int array, qint64 element, Touch touch) { grids[array].touches[element].append(touch); });
    for (qsizetype index = 0; index < grids.size(); ++index) {
        ArrayGrid &grid = grids[index];
        const Array &array = launch.arrays[index];
        const qint64 width = matrixWidth(launch, array);
        grid.isMatrix = width > 0;
        grid.width = grid.isMatrix ? width : std::clamp<qint64>(array.count, 1, wrapWidth);
        QSet<qint64> rows;
        QSet<qint64> columns;
        for (auto element = grid.touches.keyBegin(); element != grid.touches.keyEnd(); ++element) {
            const qint64 row = floorDivide(*element, grid.width);
            rows.insert(row);
            columns.insert(*element - row * grid.width);
        }
        const bool small = array.count <= smallArray && grid.width <= smallArray;
        grid.rows = {rows, (array.count + grid.width - 1) / grid.width, small};
        grid.columns = {columns, grid.width, small || grid.width <= wrapWidth};
    }
    for (int earlier = 0; earlier < group; ++earlier) {
        forEachElement(launch, launch.groups[earlier], [&](int array, qint64 element, Touch) {
            if (launch.arrays[array].space != MemorySpace::Local)
                grids[array].ofEarlierGroups.insert(element);
        });
    }
    return grids;
}

std::optional<QPoint> ArrayGrid::slotOf(qint64 element) const
{
    const qint64 row = floorDivide(element, width);
    const QPoint slot(columns.slotOf(element - row * width), rows.slotOf(row));
    return slot.x() < 0 || slot.y() < 0 ? std::nullopt : std::optional(slot);
}

std::optional<qint64> ArrayGrid::elementAt(QPoint slot) const
{
    const std::optional<qint64> row = rows.at(slot.y());
    const std::optional<qint64> column = columns.at(slot.x());
    return row && column ? std::optional(*row * width + *column) : std::nullopt;
}

} // namespace clwb::inside
