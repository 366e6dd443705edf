// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/lane.h"

namespace clwb {

Lane::Lane(const WorkerSpec &spec, Judge &judge, const std::stop_token &stop)
    : m_stopWithCaller(stop, [this] { m_stop.request_stop(); }), m_session(std::make_unique<Session>(spec)),
      m_measurer(std::make_unique<Measurer>(*m_session, judge, m_stop.get_token())),
      m_thread(std::make_unique<QThreadPool>())
{
    // A worker ends with the thread that started it, so that thread must last.
    m_thread->setMaxThreadCount(1);
    m_thread->setExpiryTimeout(-1);
}

Lane::Lane(Session &session, Judge &judge, const std::stop_token &stop)
    : m_stopWithCaller(stop, [this] { m_stop.request_stop(); }),
      m_measurer(std::make_unique<Measurer>(session, judge, m_stop.get_token()))
{}

Lane::~Lane()
{
    m_stop.request_stop();
    if (m_thread)
        m_thread->start([this] { m_session.reset(); });
}

} // namespace clwb
