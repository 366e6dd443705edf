// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/results/pagereader.h"

#include "app/gui/core/widgets.h"

namespace clwb {

qint64 firstSetIn(const QBitArray &bits, qint64 first, qint64 end)
{
    constexpr qint64 inByte = 8;
    while (first < std::min<qint64>(end, bits.size())) {
        if (bits.testBit(first))
            return first;
        first += bits.bits()[first / inByte] == 0 ? inByte - first % inByte : 1;
    }
    return end;
}

void PageReader::setBuffer(const ResultBuffer &buffer)
{
    m_buffer = buffer;
    m_wrong.clear();
    m_next.reset();
    ++m_generation;
}

void PageReader::request(const PageRequest &request)
{
    if (std::exchange(m_waiting, true)) {
        m_next = request;
        return;
    }
    const auto read = [buffer = m_buffer, known = m_wrong, request](Session &session, const Control &control) {
        const auto elementsOf = [&](const ResultBuffer &layer) {
            // Not in the braces below: GCC 12 destroys a nested aggregate twice if a later initialiser throws.
            const QByteArray bytes = session.readPage(layer, request, control);
            return BufferData{{layer.shape.type, request.rows * request.count}, bytes};
        };
        Page page{request, elementsOf(buffer)};
        // Of a large run that another has followed, only the results themselves may have been kept.
        attempt([&] {
            if (!buffer.isWrong)
                return;
            page.expected = elementsOf(buffer.expected());
            page.wrong = !known.isEmpty()
                             ? known
                             : QBitArray::fromBits(session.readBuffer(buffer.mask(), control).bytes.constData(),
                                                   buffer.shape.count);
        });
        return page;
    };
    m_workbench.start(
        {this, Queue::Results}, read, [this, request, generation = m_generation](const Result<Page> &result) {
            m_waiting = false;
            // First, so that a wish of the receiver comes after it.
            if (const std::optional<PageRequest> next = std::exchange(m_next, std::nullopt))
                this->request(*next);
            if (generation == m_generation) {
                m_wrong = result.value.wrong;
                m_receiver(result.ok() ? result.value
                                       : Page{request, {{m_buffer.shape.type}}, {}, {}, outcomeText(result.outcome)});
            }
        });
}

} // namespace clwb
