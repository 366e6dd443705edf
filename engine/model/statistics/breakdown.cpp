// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/breakdown.h"

#include "engine/base/tr.h"
#include "engine/model/statistics/units.h"

namespace clwb {
namespace {

/// A command has entered or left a state. The states are its four kinds, and being queued.
struct Edge {
    qint64 ns;
    int state;
    int step;
};
constexpr int queuedState = 4;

Activity activityWith(const std::array<int, 5> &counts)
{
    const auto any = [&](CommandKind kind) { return counts[static_cast<size_t>(kind)] > 0; };
    if (any(CommandKind::Kernel))
        return Activity::Kernel;
    if (any(CommandKind::Write) || any(CommandKind::Read))
        return any(CommandKind::Write) ? Activity::Upload : Activity::Download;
    return any(CommandKind::Copy) ? Activity::Copy : counts[queuedState] > 0 ? Activity::Waiting : Activity::Gap;
}

} // namespace

QString activityName(Activity activity)
{
    static const QStringList names = {"build", "upload", "waiting", "kernel", "copy", "download", "host_gaps"};
    return names.value(static_cast<int>(activity));
}

QString describe(Activity activity)
{
    return QStringList{Tr::tr("build"), Tr::tr("upload"),   Tr::tr("waiting"),  Tr::tr("kernel"),
                       Tr::tr("copy"),  Tr::tr("download"), Tr::tr("host gaps")}
        .value(static_cast<int>(activity));
}

Command onRunClock(const RunRecord &record, qsizetype index)
{
    Command command = record.commands.at(index);
    const bool known = command.queue >= 0 && command.queue < record.queues.size();
    const qint64 offset = known ? record.queues[command.queue].clockOffsetNs : 0;
    for (qint64 *time : {&command.queued, &command.submitted, &command.start, &command.end})
        *time += std::clamp(offset, -Command::farthestNs, Command::farthestNs);
    return command;
}

Occupancy::Occupancy(const RunRecord &record) : m_wallNs(record.wallNs), m_buildNs(record.buildNs)
{
    std::vector<Edge> edges;
    edges.reserve(4 * record.commands.size());
    int repeat = Command::warmUp;
    for (qsizetype index = 0; index < record.commands.size(); ++index) {
        const Command command = onRunClock(record, index);
        const qint64 queued = std::min(command.queued, command.start);
        const qint64 end = std::max(command.start, command.end);
        const int kind = std::clamp(static_cast<int>(command.kind), 0, queuedState - 1);
        edges.insert(edges.end(),
                     {{queued, queuedState, 1}, {command.start, kind, 1}, {end, kind, -1}, {end, queuedState, -1}});
        if (command.repeat < 0)
            continue;
        if (std::exchange(repeat, command.repeat) != command.repeat)
            m_repeats.emplace_back(queued, end);
        m_repeats.back() = {std::min(m_repeats.back().first, queued), std::max(m_repeats.back().second, end)};
    }
    std::ranges::sort(edges, {}, &Edge::ns);
    std::array<int, 5> counts{};
    for (size_t index = 0; index < edges.size(); ++index) {
        counts[edges[index].state] += edges[index].step;
        if (index + 1 == edges.size() || edges[index + 1].ns != edges[index].ns)
            m_changes.push_back(
                {edges[index].ns, activityWith(counts), std::accumulate(counts.begin(), counts.end() - 1, 0) > 1});
    }
}

Breakdown Occupancy::between(qint64 from, qint64 to) const
{
    Breakdown result;
    auto next = std::ranges::upper_bound(m_changes, from, {}, &Change::ns);
    Change now = next == m_changes.begin() ? Change{from, Activity::Gap, false} : *std::prev(next);
    for (qint64 at = from; at < to;) {
        const qint64 until = next == m_changes.end() ? to : std::min(next->ns, to);
        result[now.activity] += until - at;
        result.overlapNs += now.overlapping ? until - at : 0;
        at = until;
        if (next != m_changes.end())
            now = *next++;
    }
    return result;
}

Breakdown Occupancy::whole() const
{
    Breakdown result = m_changes.empty() ? Breakdown() : between(m_changes.front().ns, m_changes.back().ns);
    // A program may build between its commands, or beside them.
    const qint64 idle = std::max(m_wallNs, result.total()) - (result.total() - result[Activity::Gap]);
    result[Activity::Build] = std::min(m_buildNs, idle);
    result[Activity::Gap] = idle - result[Activity::Build];
    return result;
}

Breakdown Occupancy::typicalRepeat() const
{
    if (m_repeats.empty())
        return {};
    auto repeats = m_repeats;
    const auto middle = repeats.begin() + std::ssize(repeats) / 2;
    std::ranges::nth_element(repeats, middle, {}, [](const auto &span) { return span.second - span.first; });
    return between(middle->first, middle->second);
}

QString summarise(const Breakdown &breakdown)
{
    QStringList parts;
    for (int index = 0; index < activityCount; ++index) {
        const auto activity = static_cast<Activity>(index);
        if (breakdown[activity] > 0)
            parts.append(Tr::tr("%1 %2 (%3 %)")
                             .arg(describe(activity), formatTime(static_cast<double>(breakdown[activity])))
                             .arg(qRound(100 * breakdown.share(activity))));
    }
    if (breakdown.overlapNs > 0)
        parts.append(Tr::tr("commands overlap for %1").arg(formatTime(static_cast<double>(breakdown.overlapNs))));
    return parts.join(" · ");
}

} // namespace clwb
