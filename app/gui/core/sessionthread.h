// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/client/session.h"

#include <QPointer>
#include <QThread>

namespace clwb {

/// A Session on a thread of its own, so that the window never waits for it. Tasks run in the order of posting.
class SessionThread : public QObject
{
public:
    SessionThread();
    ~SessionThread() override;

    /// Calls `work(Session &, const Control &)` on the session's thread, then `done(its result)` on the caller's,
    /// unless `receiver` is gone by then. `work` must not throw: see attempt(). Progress arrives on the caller's thread
    /// too. The returned source stops the task, even one that has not begun.
    template <class Work, class Done>
    std::stop_source post(QObject *receiver, const Work &work, const Done &done,
                          std::function<void(const Progress &)> onProgress = {})
    {
        const QPointer<QObject> guard(receiver);
        return enqueue(guard, std::move(onProgress), [=, this](Session &session, const Control &control) {
            deliver(guard, [done, result = work(session, control)] { done(result); });
        });
    }

    /// Stops every task that has been posted so far.
    void stopAll() { std::exchange(m_posted, {}).request_stop(); }

private:
    using Task = std::function<void(Session &, const Control &)>;

    std::stop_source enqueue(const QPointer<QObject> &receiver, std::function<void(const Progress &)> onProgress,
                             Task task);
    void deliver(const QPointer<QObject> &receiver, std::function<void()> call);

    QThread m_thread;
    QObject m_onThread;
    std::unique_ptr<Session> m_session;
    std::stop_source m_posted;
};

} // namespace clwb
