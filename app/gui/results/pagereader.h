// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

namespace clwb {

/// Fetches parts of one result buffer for one view. While a page is on its way, only the latest wish is kept.
class PageReader : public QObject
{
public:
    /// Gets the page's elements; or none, and the reason.
    using Receiver = std::function<void(const PageRequest &page, const BufferData &data, const QString &error)>;

    PageReader(Workbench &workbench, Receiver receiver) : m_workbench(workbench), m_receiver(std::move(receiver)) {}

    /// Pages of the earlier buffer no longer arrive.
    void setBuffer(const ResultBuffer &buffer);
    const BufferShape &shape() const { return m_buffer.shape; }
    void request(const PageRequest &page);

private:
    Workbench &m_workbench;
    Receiver m_receiver;
    ResultBuffer m_buffer;
    qint64 m_generation = 0;
    bool m_waiting = false;
    std::optional<PageRequest> m_next;
};

} // namespace clwb
