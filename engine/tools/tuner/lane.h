// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/measurer.h"

#include <QThreadPool>

#include <future>

namespace clwb {

/// A measurer with a worker and a thread of its own. A candidate is timed in the lane that built it, so that no binary
/// has to travel and no driver's cache is relied on.
class Lane
{
public:
    Lane(const WorkerSpec &spec, Judge &judge, const std::stop_token &stop);
    /// Has no thread: it works in the caller's session, when a result is asked for.
    Lane(Session &session, Judge &judge, const std::stop_token &stop);
    /// Stops what is under way.
    ~Lane();
    Q_DISABLE_COPY_MOVE(Lane)

    /// Calls `work(Measurer &)`, after whatever was posted before.
    template <class Work>
    auto post(const Work &work)
    {
        const auto call = [this, work] { return work(*m_measurer); };
        if (!m_thread)
            return std::async(std::launch::deferred, call);
        const auto task = std::make_shared<std::packaged_task<decltype(call())()>>(call);
        m_thread->start([task] { (*task)(); });
        return task->get_future();
    }

private:
    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_stopWithCaller;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Measurer> m_measurer;
    std::unique_ptr<QThreadPool> m_thread;
};

} // namespace clwb
