// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/taskqueues.h"

#include <QPointer>

namespace clwb {

TaskQueues::TaskQueues()
{
    m_store.setMaxThreadCount(1);
    // Such work mostly waits, as for a driver that hangs or a host that is down.
    m_background.setMaxThreadCount(32);
    for (SessionThread *each : {&m_builder, &m_runner}) {
        each->onThread.moveToThread(&each->thread);
        connect(
            &each->thread, &QThread::finished, &each->onThread, [each] { each->session.reset(); },
            Qt::DirectConnection);
        each->thread.start();
    }
}

TaskQueues::~TaskQueues()
{
    for (SessionThread *each : {&m_builder, &m_runner}) {
        each->posted.request_stop();
        each->thread.quit();
    }
    m_builder.thread.wait();
    m_runner.thread.wait();
    m_background.waitForDone();
    m_store.waitForDone();
}

std::stop_source TaskQueues::post(const Task &task, const std::function<void(Session &, const Control &)> &work,
                                  const std::function<void(const Outcome &)> &done)
{
    const auto deliver = [this, receiver = QPointer(task.receiver)](const std::function<void()> &call) {
        QMetaObject::invokeMethod(
            this,
            [receiver, call] {
                if (receiver)
                    call();
            },
            Qt::QueuedConnection);
    };
    std::stop_source stop;
    Control control{stop.get_token()};
    if (task.onProgress)
        control.onProgress = [deliver, follow = task.onProgress](const Progress &news) {
            deliver(std::bind_front(follow, news));
        };

    // The builder's source is stopped only at the end, so it serves the pools too.
    SessionThread &owner = task.queue == Queue::Device || task.queue == Queue::Results ? m_runner : m_builder;
    const auto run = [=, all = owner.posted.get_token()](Session &session) {
        const std::stop_callback stopWithAll(all, [own = stop]() mutable { own.request_stop(); });
        deliver(std::bind_front(done, attempt([&] { work(session, control); })));
    };
    if (task.queue == Queue::Store || task.queue == Queue::Background) {
        (task.queue == Queue::Store ? m_store : m_background).start([run] {
            Session own;
            run(own);
        });
    } else {
        QMetaObject::invokeMethod(&owner.onThread, [run, &owner] { run(*owner.session); });
    }
    return stop;
}

} // namespace clwb
