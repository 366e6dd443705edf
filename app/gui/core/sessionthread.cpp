// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/sessionthread.h"

namespace clwb {

SessionThread::SessionThread() : m_session(std::make_unique<Session>())
{
    m_onThread.moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, &m_onThread, [this] { m_session.reset(); }, Qt::DirectConnection);
    m_thread.start();
}

SessionThread::~SessionThread()
{
    stopAll();
    m_thread.quit();
    m_thread.wait();
}

std::stop_source SessionThread::enqueue(const QPointer<QObject> &receiver,
                                        std::function<void(const Progress &)> onProgress, Task task)
{
    std::stop_source stop;
    Control control{stop.get_token()};
    if (onProgress) {
        control.onProgress = [this, receiver, onProgress = std::move(onProgress)](const Progress &progress) {
            deliver(receiver, std::bind_front(onProgress, progress));
        };
    }
    QMetaObject::invokeMethod(&m_onThread,
                              [this, stop, control, all = m_posted.get_token(), task = std::move(task)]() mutable {
                                  const std::stop_callback stopWithAll(all, [&] { stop.request_stop(); });
                                  task(*m_session, control);
                              });
    return stop;
}

void SessionThread::deliver(const QPointer<QObject> &receiver, std::function<void()> call)
{
    QMetaObject::invokeMethod(this, [receiver, call = std::move(call)] {
        if (receiver)
            call();
    });
}

} // namespace clwb
