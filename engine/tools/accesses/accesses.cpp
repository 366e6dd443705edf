// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/accesses.h"

#include "engine/base/tr.h"

namespace clwb::inside {

QString keyOf(AccessKind kind)
{
    return QStringList{"read", "write", "atomic", "barrier"}.value(static_cast<int>(kind));
}

QString keyOf(MemorySpace space)
{
    return QStringList{"global", "constant", "local", "image"}.value(static_cast<int>(space));
}

QString nameOf(AccessKind kind)
{
    return QStringList{Tr::tr("read"), Tr::tr("write"), Tr::tr("atomic"), Tr::tr("barrier")}.value(
        static_cast<int>(kind));
}

QString nameOf(MemorySpace space)
{
    return space == MemorySpace::Image ? Tr::tr("image") : "__" + keyOf(space);
}

QString Array::elementName(qint64 element) const
{
    QString flat = QString("%1[%2]").arg(name, QString::number(element));
    if (width == 0 || element < 0)
        return flat;
    const QString row = QString::number(element / width);
    const QString column = QString::number(element % width);
    if (space == MemorySpace::Image)
        return QString("%1 (%2, %3)").arg(name, column, row);
    return buffer.isEmpty() ? QString("%1[%2][%3]").arg(name, row, column)
                            : Tr::tr("%1 (row %2, column %3)").arg(flat, row, column);
}

int Launch::groupSize() const
{
    return static_cast<int>(volumeOf(padded(local, 1)));
}

Triple Launch::groupCounts() const
{
    return clwb::groupCounts({kernel, global, local});
}

qint64 Launch::groupCount() const
{
    return volumeOf(groupCounts());
}

Triple Launch::groupId(qint64 group) const
{
    return idOf(group, groupCounts());
}

Triple Launch::localId(int item) const
{
    return idOf(item, padded(local, 1));
}

Triple Launch::globalId(qint64 group, int item) const
{
    Triple id = groupId(group);
    for (int axis = 0; axis < 3; ++axis)
        id[axis] = id[axis] * local.value(axis, 1) + offset.value(axis);
    std::ranges::transform(id, localId(item), id.begin(), std::plus());
    return id;
}

QString Launch::idText(const Triple &id) const
{
    return clwb::idText(id, global.size());
}

qint64 AccessRecording::groupCount() const
{
    qint64 count = 0;
    for (const Launch &launch : launches)
        count += launch.groups.size();
    return count;
}

qint64 AccessRecording::accessCount() const
{
    qint64 count = 0;
    for (const Launch &launch : launches) {
        for (const Group &group : launch.groups) {
            for (const AccessStep &step : group.steps)
                count += step.accesses.size();
        }
    }
    return count;
}

bool AccessRecording::isCut() const
{
    return std::ranges::any_of(launches,
                               [](const Launch &launch) { return std::ranges::any_of(launch.groups, &Group::cut); });
}

void AccessRecording::dropSourceTexts()
{
    for (Source &source : sources)
        source.text.clear();
}

QString AccessRecording::lineText(int source, int line) const
{
    return (source == 0 ? QString() : sources.value(source).name + u':') + QString::number(line);
}

qint64 floorDivide(qint64 value, qint64 divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

std::pair<qint64, qint64> elementsOf(const Access &access, const Array &array)
{
    return {floorDivide(access.offset, array.type.size),
            floorDivide(access.offset + access.bytes - 1, array.type.size)};
}

bool isOutside(const Access &access, const Array &array)
{
    const auto [first, last] = elementsOf(access, array);
    return first < 0 || last >= array.count;
}

QString valueText(const Access &access, const Array &array)
{
    const DataType &type = array.type;
    if (access.bytes != type.size || type.size > qint64{sizeof access.value} || type.opaque ||
        access.offset % type.size != 0 || isOutside(access, array))
        return {};
    QStringList numbers;
    for (const Component &component : type.components)
        numbers.append(scalarText(component.scalar, reinterpret_cast<const char *>(&access.value) + component.offset));
    return numbers.join(", ");
}

} // namespace clwb::inside
