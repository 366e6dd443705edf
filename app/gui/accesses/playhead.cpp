// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/playhead.h"

namespace clwb::inside {

namespace {

int lastIndexOf(const auto &list)
{
    return std::max(static_cast<int>(list.size()) - 1, 0);
}

} // namespace

Playhead::Playhead(AccessRecording recording, QObject *parent) : QObject(parent), m_recording(std::move(recording)) {}

const AccessStep *Playhead::step() const
{
    return group().steps.isEmpty() ? nullptr : &group().steps[m_position.step];
}

int Playhead::phaseStart() const
{
    int start = m_position.step;
    while (start > 0 && group().steps[start - 1].kind != AccessKind::Barrier)
        --start;
    return start;
}

void Playhead::moveTo(Position position)
{
    const Launch &left = launch();
    const Position before = m_position;
    m_position.launch = std::clamp(position.launch, 0, lastIndexOf(m_recording.launches));
    m_position.group = std::clamp(position.group, 0, lastIndexOf(launch().groups));
    m_position.step = std::clamp(position.step, 0, lastIndexOf(group().steps));
    m_item = std::min(m_item, launch().groupSize() - 1);
    if (m_element && m_position.launch != before.launch) {
        // The element stays chosen if this launch uses its buffer too.
        const QString &buffer = left.arrays[m_element->array].buffer;
        const auto same = std::ranges::find(launch().arrays, buffer, &Array::buffer);
        m_element->array = static_cast<int>(same - launch().arrays.begin());
        if (buffer.isEmpty() || same == launch().arrays.end())
            m_element.reset();
    }
    if (m_position.launch != before.launch || m_position.group != before.group) {
        emit groupChanged();
        emit elementChanged();
    }
    emit changed();
}

bool Playhead::advance(int direction)
{
    const auto [inRun, inLaunch, inGroup] = m_position;
    const int edge = direction > 0 ? 0 : std::numeric_limits<int>::max();
    const auto has = [&](const auto &list, int index) {
        return index + direction >= 0 && index + direction < list.size();
    };
    if (has(group().steps, inGroup))
        moveTo({inRun, inLaunch, inGroup + direction});
    else if (has(launch().groups, inLaunch))
        moveTo({inRun, inLaunch + direction, edge});
    else if (has(m_recording.launches, inRun))
        moveTo({inRun + direction, edge, edge});
    else
        return false;
    return true;
}

void Playhead::advanceToBarrier(int direction)
{
    advance(direction);
    Position position = m_position;
    const QList<AccessStep> &steps = group().steps;
    while (position.step >= 0 && position.step < steps.size() && steps[position.step].kind != AccessKind::Barrier)
        position.step += direction;
    moveTo(position);
}

void Playhead::advanceToLine(int source, int line)
{
    const QList<AccessStep> &steps = group().steps;
    for (int ahead = 1; ahead <= steps.size(); ++ahead) {
        const auto index = static_cast<int>((m_position.step + ahead) % steps.size());
        if (steps[index].source == source && steps[index].line == line)
            return moveTo({m_position.launch, m_position.group, index});
    }
}

void Playhead::setModel(const MemoryModel &model)
{
    m_model = model;
    emit modelChanged();
    emit changed();
}

void Playhead::chooseItem(int item)
{
    m_item = std::clamp(item, 0, launch().groupSize() - 1);
    emit changed();
}

bool Playhead::isActive(int item) const
{
    const QList<Access> accesses = step() ? step()->accesses : QList<Access>();
    return accesses.isEmpty() || accesses[0].item == Access::wholeGroup ||
           std::ranges::binary_search(accesses, item, {}, &Access::item);
}

WarpRequest Playhead::request() const
{
    const QList<WarpRequest> requests = step() ? requestsOf(*step(), m_model) : QList<WarpRequest>();
    const auto own = std::ranges::find(requests, warp(), &WarpRequest::warp);
    return own == requests.end() ? WarpRequest{warp()} : *own;
}

void Playhead::chooseElement(const std::optional<Element> &element)
{
    m_element = element;
    emit elementChanged();
    emit changed();
}

} // namespace clwb::inside
