// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

#include <QThread>
#include <QThreadPool>

namespace clwb {

/// Where work is done, off the window's thread.
enum class Queue {
    Device,     ///< One at a time, so that none spoils another's times. The workbench is busy, and Stop ends it.
    Results,    ///< In the same session, behind such work. That session holds the last run's buffers.
    Builder,    ///< In a session of its own, so that a long run never holds up live errors.
    Store,      ///< In the order of asking, and finished even if the window closes.
    Background, ///< At once, beside everything else.
};

struct Task {
    QObject *receiver = nullptr; ///< hears no more of the task once it is gone
    Queue queue = Queue::Device;
    std::function<void(const Progress &)> onProgress;
    QString workload; ///< makes the job that bundled workload's, with its kernels as they are in the editor
};

/// What work has returned, or how it has failed.
template <class T = std::monostate>
struct Result {
    Outcome outcome;
    T value{};

    bool ok() const { return outcome.ok(); }
};

/// The threads behind Workbench::start().
class TaskQueues : public QObject
{
public:
    TaskQueues();
    ~TaskQueues() override;

    /// Progress and `done` come on the caller's thread. The source stops the task, even one that has not begun.
    std::stop_source post(const Task &task, const std::function<void(Session &, const Control &)> &work,
                          const std::function<void(const Outcome &)> &done);
    /// Stops all that is in the queues Device and Results.
    void stopRunner() { std::exchange(m_runner.posted, {}).request_stop(); }

private:
    /// A worker belongs to the thread that started it, whose event loop buries it.
    struct SessionThread {
        QThread thread;
        QObject onThread;
        std::unique_ptr<Session> session = std::make_unique<Session>();
        std::stop_source posted;
    };

    SessionThread m_builder;
    SessionThread m_runner;
    QThreadPool m_store;
    QThreadPool m_background;
};

} // namespace clwb
