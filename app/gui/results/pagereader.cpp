// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/results/pagereader.h"

#include "app/gui/core/widgets.h"

namespace clwb {

void PageReader::setBuffer(const ResultBuffer &buffer)
{
    m_buffer = buffer;
    m_next.reset();
    ++m_generation;
}

void PageReader::request(const PageRequest &page)
{
    if (std::exchange(m_waiting, true)) {
        m_next = page;
        return;
    }
    const auto read = [buffer = m_buffer, page](Session &session, const Control &control) {
        BufferData data{{buffer.shape.type}};
        data.bytes = session.readPage(buffer, page, control);
        data.shape.count = data.bytes.size() / buffer.shape.type.size;
        return data;
    };
    m_workbench.start({this, Queue::Results}, read, [this, page, generation = m_generation](const auto &result) {
        m_waiting = false;
        if (generation == m_generation)
            m_receiver(page, result.ok() ? result.value : BufferData{{m_buffer.shape.type}},
                       result.ok() ? QString() : outcomeText(result.outcome));
        if (const std::optional<PageRequest> next = std::exchange(m_next, std::nullopt))
            request(*next);
    });
}

} // namespace clwb
