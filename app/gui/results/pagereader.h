// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QBitArray>

namespace clwb {

/// Some elements of a result buffer; or none, and the reason.
struct Page {
    PageRequest request;
    BufferData actual;
    BufferData expected; ///< empty unless the buffer is wrong
    QBitArray wrong;     ///< likewise; it has a bit for each element of the whole buffer
    QString error;

    bool isCompared() const { return !wrong.isEmpty(); }
};

/// The first bit that is set from `first` on and before `end`, or else `end`.
qint64 firstSetIn(const QBitArray &bits, qint64 first, qint64 end);

/// Fetches parts of one result buffer for one view. While a page is on its way, only the latest wish is kept.
class PageReader : public QObject
{
public:
    using Receiver = std::function<void(const Page &page)>;

    PageReader(Workbench &workbench, Receiver receiver) : m_workbench(workbench), m_receiver(std::move(receiver)) {}

    /// Pages of the earlier buffer no longer arrive.
    void setBuffer(const ResultBuffer &buffer);
    const BufferShape &shape() const { return m_buffer.shape; }
    /// As in the last page.
    const QBitArray &wrong() const { return m_wrong; }
    void request(const PageRequest &request);

private:
    Workbench &m_workbench;
    Receiver m_receiver;
    ResultBuffer m_buffer;
    QBitArray m_wrong;
    qint64 m_generation = 0;
    bool m_waiting = false;
    std::optional<PageRequest> m_next;
};

} // namespace clwb
