// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/lanes.h"

#include "engine/model/statistics/breakdown.h"

#include <map>

namespace clwb {

void Track::order()
{
    std::ranges::stable_sort(m_spans, {}, &Span::from);
    m_spans.shrink_to_fit();
    qint64 reach = std::numeric_limits<qint64>::min();
    for (Span &span : m_spans)
        span.reach = reach = std::max(reach, span.to);
}

std::span<const Track::Span> Track::after(qint64 ns) const
{
    return {std::ranges::upper_bound(m_spans, ns, {}, &Span::reach), m_spans.end()};
}

qsizetype Track::countBetween(qint64 from, qint64 to) const
{
    return std::ranges::lower_bound(m_spans, to, {}, &Span::from) -
           std::ranges::lower_bound(m_spans, from, {}, &Span::from);
}

Lanes Lanes::of(const RunRecord &record)
{
    constexpr qint64 never = std::numeric_limits<qint64>::max();
    Lanes lanes{.first = never, .timedFrom = never, .last = -never};
    std::map<std::pair<int, CommandKind>, LaneRow> rows;
    for (qsizetype index = 0; index < record.commands.size(); ++index) {
        const Command command = onRunClock(record, index);
        LaneRow &row =
            rows.try_emplace({command.queue, command.kind}, LaneRow{command.queue, command.kind}).first->second;
        row.waiting.add(command.queued, command.start, index);
        row.running.add(command.start, command.end, index);
        lanes.host.add(command.queued, command.queued + command.enqueueNs, index);
        lanes.first = std::min(lanes.first, command.queued);
        lanes.timedFrom = command.repeat >= 0 ? std::min(lanes.timedFrom, command.queued) : lanes.timedFrom;
        lanes.last = std::max(lanes.last, command.end);
    }
    if (rows.empty())
        return {};
    lanes.timedFrom = lanes.timedFrom == never ? lanes.first : lanes.timedFrom;
    lanes.host.order();
    for (auto &[key, row] : rows) {
        row.waiting.order();
        row.running.order();
        lanes.rows.push_back(std::move(row));
    }
    return lanes;
}

} // namespace clwb
