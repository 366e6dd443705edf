// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/workgroups.h"

namespace clwb {

Triple padded(const QList<qint64> &sizes, qint64 missing)
{
    return {sizes.value(0, missing), sizes.value(1, missing), sizes.value(2, missing)};
}

qint64 volumeOf(const Triple &sizes)
{
    return sizes[0] * sizes[1] * sizes[2];
}

Triple idOf(qint64 number, const Triple &sizes)
{
    return {number % sizes[0], number / sizes[0] % sizes[1], number / sizes[0] / sizes[1]};
}

QString idText(const Triple &id, qsizetype dimensions)
{
    QStringList parts;
    for (qsizetype axis = 0; axis < dimensions; ++axis)
        parts.append(QString::number(id[axis]));
    return u'(' + parts.join(", ") + u')';
}

Triple groupCounts(const PlannedLaunch &launch)
{
    Triple counts = padded(launch.global, 1);
    for (int axis = 0; axis < 3; ++axis)
        counts[axis] = (counts[axis] + launch.local.value(axis, 1) - 1) / launch.local.value(axis, 1);
    return counts;
}

} // namespace clwb
