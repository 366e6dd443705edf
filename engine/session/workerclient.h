// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/protocol.h"
#include "engine/session/control.h"
#include "engine/session/workerfailures.h"

#include <QProcess>

namespace clwb {

/// How to start a worker. A wrapper such as ssh or a sandbox is a longer command.
struct WorkerSpec {
    QStringList command;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QString host; ///< set where the command is ssh's

    /// The clwb-worker beside this program.
    static WorkerSpec local();
    /// The same worker with one driver in place of the loader; unchanged for an empty name.
    WorkerSpec withDriver(const QString &library) const;

    bool operator==(const WorkerSpec &) const = default;
};

struct TimeLimits {
    double workSeconds = 300; ///< for a build, and for any other silence outside a launch
    double launchSeconds = 10;
};

/// Talks to one worker at a time, and starts another whenever that has died, hung or been stopped.
/// It blocks, and belongs to the thread that made it; that thread's end is the worker's too.
class WorkerClient
{
public:
    explicit WorkerClient(WorkerSpec spec);
    ~WorkerClient();
    Q_DISABLE_COPY_MOVE(WorkerClient)

    const WorkerSpec &spec() const { return m_spec; }

    /// Returns the result, or throws a Failure: each request has exactly one outcome.
    QCborValue request(protocol::Kind kind, const QCborValue &body, const Control &control,
                       const TimeLimits &limits = {});

    /// What the last request printed, however it ended.
    const QByteArray &output() const { return m_output; }

    /// The end of what the worker wrote to standard error during the last request.
    QString lastWords() const { return QString::fromUtf8(m_lastWords); }

    /// For how long the last launch had been under way when its request ended, by the host's clock.
    qint64 lastLaunchMs() const { return m_lastLaunchMs; }

    /// Tells apart the runs that leave buffers in the worker, each of which replaces those of the one before.
    qint64 heldRun() const { return m_heldRun; }

    /// Stops a worker that was started another way.
    void setSpec(const WorkerSpec &spec);
    /// 0 if no worker is alive.
    qint64 processId() const;
    void stop();

private:
    void start();
    bool skipLoginChatter();
    std::optional<protocol::Message> takeMessage();
    [[noreturn]] void abandon(Status status, const Finding &finding);
    Outcome describeDeath(bool launching) const;
    Outcome describeSilence(bool launching, const TimeLimits &limits) const;

    WorkerSpec m_spec;
    std::unique_ptr<QProcess> m_process;
    bool m_greeted = false;
    qint64 m_request = 0;
    qint64 m_heldRun = 0;
    qint64 m_lastLaunchMs = 0;
    QByteArray m_output;
    QByteArray m_lastWords;
};

} // namespace clwb
