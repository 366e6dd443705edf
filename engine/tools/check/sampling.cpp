// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/sampling.h"

#include <QSet>

#include <cmath>
#include <numbers>
#include <numeric>

namespace clwb {
namespace {

/// Of a kernel's launches that differ, so many are taken from each end.
constexpr qsizetype launchesAtEachEnd = 2;

constexpr auto sampleHeader = R"(
__constant ulong clwb_rows[][16] = {%1};
#define CLWB_ROW clwb_rows[get_global_offset(2) / %2 + get_group_id(0)]
size_t clwb_global_id(uint d) { return d < 3 ? CLWB_ROW[d] + get_local_id(d) : 0; }
size_t clwb_group_id(uint d) { return d < 3 ? CLWB_ROW[3 + d] : 0; }
size_t clwb_num_groups(uint d) { return d < 3 ? CLWB_ROW[6 + d] : 1; }
size_t clwb_global_size(uint d) { return d < 3 ? CLWB_ROW[9 + d] : 1; }
size_t clwb_global_offset(uint d) { return d < 3 ? CLWB_ROW[12 + d] : 0; }
uint clwb_work_dim(void) { return CLWB_ROW[15]; }
size_t clwb_global_linear_id(void)
{
    size_t id = 0;
    for (uint d = 3; d-- > 0;)
        id = id * clwb_global_size(d) + clwb_global_id(d) - clwb_global_offset(d);
    return id;
}
#define get_global_id clwb_global_id
#define get_group_id clwb_group_id
#define get_num_groups clwb_num_groups
#define get_global_size clwb_global_size
#define get_global_offset clwb_global_offset
#define get_work_dim clwb_work_dim
#define get_global_linear_id clwb_global_linear_id
)";

/// Left to itself Oclgrind makes groups of one work-item, in which no barrier can go wrong.
QList<qint64> likelyGroup(const QList<qint64> &global)
{
    QList<qint64> local;
    for (const qint64 size : global) {
        qint64 side = global.size() == 1 ? 64 : global.size() == 2 ? 8 : 4;
        while (size % side != 0)
            --side;
        local.append(side);
    }
    return local;
}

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
    for (int step = 1; pick != Pick::First && step <= wanted; ++step)
        take(static_cast<qint64>(std::fmod(step * std::numbers::phi, 1) * static_cast<double>(all)));
    for (qint64 group = 0; picked.size() < std::min(wanted, all); ++group)
        take(group);
    return picked;
}

QList<qsizetype> pickLaunches(const RunPlan &plan)
{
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

} // namespace

Triple padded(const QList<qint64> &sizes, qint64 missing)
{
    return {sizes.value(0, missing), sizes.value(1, missing), sizes.value(2, missing)};
}

qint64 volumeOf(const Triple &sizes)
{
    return sizes[0] * sizes[1] * sizes[2];
}

Triple groupCounts(const PlannedLaunch &launch)
{
    Triple counts = padded(launch.global, 1);
    for (int axis = 0; axis < 3; ++axis)
        counts[axis] = (counts[axis] + launch.local.value(axis, 1) - 1) / launch.local.value(axis, 1);
    return counts;
}

Triple firstItemOf(const PlannedLaunch &launch, Triple group)
{
    for (int axis = 0; axis < 3; ++axis)
        group[axis] = group[axis] * launch.local.value(axis, 1) + launch.offset.value(axis);
    return group;
}

QString idText(const Triple &id, qsizetype dimensions)
{
    QStringList parts;
    for (qsizetype axis = 0; axis < dimensions; ++axis)
        parts.append(QString::number(id[axis]));
    return u'(' + parts.join(", ") + u')';
}

Sample::Sample(RunRequest whole, qint64 groups, Pick pick, const QList<qint64> &first) : m_request(std::move(whole))
{
    QList<PlannedLaunch> &launches = m_request.plan.pipeline.launches;
    qint64 allGroups = 0;
    qint64 largest = 0;
    for (PlannedLaunch &launch : launches) {
        if (launch.local.isEmpty())
            launch.local = likelyGroup(launch.global);
        m_parts.append({m_parts.size(), launch});
        allGroups += volumeOf(groupCounts(launch));
        largest = std::max(largest, volumeOf(groupCounts(launch)));
        m_allItems[launch.kernel] += static_cast<double>(volumeOf(padded(launch.global, 1)));
        m_depth = std::lcm(m_depth, launch.local.value(2, 1));
    }
    const qsizetype allLaunches = launches.size();
    const QList<qsizetype> picked = pickLaunches(m_request.plan);
    if (groups == everyGroup || (largest <= groups && first.isEmpty() && picked.size() == allLaunches))
        m_items = m_allItems;
    else
        takeGroups(picked, groups, pick, first);
    m_coverage = {.isSample = !isWhole(),
                  .groups = isWhole() ? allGroups : m_rows.size(),
                  .allGroups = allGroups,
                  .launches = launches.size(),
                  .allLaunches = allLaunches};
}

void Sample::takeGroups(const QList<qsizetype> &launches, qint64 groups, Pick pick, const QList<qint64> &first)
{
    const QList<PlannedLaunch> all = std::exchange(m_request.plan.pipeline.launches, {});
    m_parts.clear();
    bool leftOut = false;
    for (const qsizetype index : launches) {
        const PlannedLaunch &launch = all[index];
        if (leftOut || index > m_request.plan.pipeline.launches.size())
            m_starved.append(launch.kernel);
        const Triple counts = groupCounts(launch);
        const Triple local = padded(launch.local, 1);
        const QList<qint64> picked = pickGroups(counts, groups, pick, first);
        m_parts.append({index, launch, picked});
        leftOut = leftOut || picked.size() < volumeOf(counts);
        m_items[launch.kernel] += static_cast<double>(picked.size() * volumeOf(local));
        // The groups stand in one row along x. The offset, a multiple of every group's depth, tells them their rows.
        m_request.plan.pipeline.launches.append({launch.kernel,
                                                 {picked.size() * local[0], local[1], local[2]},
                                                 {local.begin(), local.end()},
                                                 {0, 0, m_rows.size() * m_depth},
                                                 launch.arguments});
        qint64 place = 0;
        for (const qint64 group : picked) {
            const Triple id = {group % counts[0], group / counts[0] % counts[1], group / counts[0] / counts[1]};
            m_rows.append({launch, id, place++});
        }
    }
    // No header of the user's has a + in its name.
    m_request.program.headers["clwb+sample.h"] = header();
    m_request.program.text.prepend("#include \"clwb+sample.h\"\n#line 1\n");
}

QString Sample::header() const
{
    QString table;
    for (const Row &row : m_rows) {
        table += u'{';
        for (const Triple &part : {firstItemOf(row.launch, row.group), row.group, groupCounts(row.launch),
                                   padded(row.launch.global, 1), padded(row.launch.offset, 0)})
            table += QString("%1,%2,%3,").arg(part[0]).arg(part[1]).arg(part[2]);
        table += QString("%1},\n").arg(row.launch.global.size());
    }
    return QString::fromLatin1(sampleHeader).arg(table, QString::number(m_depth));
}

double Sample::factor(const QString &kernel) const
{
    const auto items = [&](const QMap<QString, double> &byKernel) {
        return kernel.isEmpty() ? std::accumulate(byKernel.begin(), byKernel.end(), 0.0) : byKernel.value(kernel);
    };
    return items(m_allItems) / std::max(items(m_items), 1.0);
}

qsizetype Sample::dimensionsOf(const QString &kernel) const
{
    qsizetype dimensions = 1;
    for (const PlannedLaunch &launch : m_request.plan.pipeline.launches)
        dimensions = std::max(dimensions, launch.kernel == kernel ? launch.global.size() : 0);
    return dimensions;
}

QString Sample::itemName(const QString &kernel, const Triple &global) const
{
    if (isWhole())
        return idText(global, dimensionsOf(kernel));
    const qint64 firstRow = global[2] / m_depth;
    const qint64 width = m_rows.value(firstRow).launch.local.value(0, 1);
    const Row row = m_rows.value(firstRow + global[0] / width);
    const Triple first = firstItemOf(row.launch, row.group);
    return idText({first[0] + global[0] % width, first[1] + global[1], first[2] + global[2] % m_depth},
                  row.launch.global.size());
}

QString Sample::groupName(const QString &kernel, const Triple &group) const
{
    if (isWhole())
        return idText(group, dimensionsOf(kernel));
    // A group's id does not tell which of the kernel's launches it is in.
    QStringList names;
    for (const Row &row : m_rows) {
        if (row.launch.kernel == kernel && row.place == group[0])
            names.append(idText(row.group, row.launch.global.size()));
    }
    names.removeDuplicates();
    return names.join(" / ");
}

} // namespace clwb
