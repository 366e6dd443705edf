// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/sampling.h"

#include <QSet>

#include <cmath>
#include <numbers>

namespace clwb::inside {

QList<qint64> pickGroups(const Triple &counts, qint64 wanted, Pick pick, const QList<qint64> &first)
{
    const qint64 all = volumeOf(counts);
    QList<qint64> picked;
    const auto take = [&](qint64 group) {
        if (group >= 0 && group < all && picked.size() < wanted && !picked.contains(group))
            picked.append(group);
    };
    std::ranges::for_each(first, take);
    if (pick == Pick::Edges) {
        const qint64 row = counts[0];
        const qint64 layer = row * counts[1];
        for (const qint64 group : {qint64{0}, qint64{1}, row - 1, row, layer - 1, layer - row, layer}) {
            take(group);
            take(all - 1 - group);
        }
    }
    // Multiples of the golden ratio fall evenly, however few are taken, and into step with no row of groups.
    for (int step = 1; step <= wanted; ++step)
        take(static_cast<qint64>(std::fmod(step * std::numbers::phi, 1) * static_cast<double>(all)));
    for (qint64 group = 0; picked.size() < std::min(wanted, all); ++group)
        take(group);
    return picked;
}

QList<qsizetype> pickLaunches(const RunPlan &plan)
{
    constexpr qsizetype launchesAtEachEnd = 2;
    QMap<QString, QList<qsizetype>> byKernel;
    QSet<QByteArray> seen;
    for (qsizetype index = 0; index < plan.pipeline.launches.size(); ++index) {
        // Buffers of one size that have only traded places make no new launch.
        PlannedLaunch launch = plan.pipeline.launches[index];
        QList<qint64> sizes;
        for (PlannedArgument &argument : launch.arguments)
            sizes.append(plan.buffers.value(std::exchange(argument.buffer, 0)).shape.bytes());
        const QByteArray key = toCbor(launch).toCbor() + toCbor(sizes).toCbor();
        if (!seen.contains(key))
            byKernel[launch.kernel].append(index);
        seen.insert(key);
    }
    QList<qsizetype> picked;
    for (QList<qsizetype> &launches : byKernel) {
        if (launches.size() > 2 * launchesAtEachEnd)
            launches.remove(launchesAtEachEnd, launches.size() - 2 * launchesAtEachEnd);
        picked += launches;
    }
    std::ranges::sort(picked);
    return picked;
}

} // namespace clwb::inside
