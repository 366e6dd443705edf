// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/protocol.h"
#include "engine/model/runrecord.h"

#include <QElapsedTimer>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <queue>

namespace clwb {

/// The worker's end of the protocol. There is one, and it lives as long as the process: a thread of its own ends the
/// process when the client's end closes, even if a kernel never returns.
class Channel
{
public:
    Channel();

    protocol::Message nextRequest();
    void reply(protocol::Kind kind, const QCborValue &body);

    /// Also shows that the worker is alive.
    void report(const Progress &progress);
    /// From any thread. A workload's details can be neither left out nor sent twice, so once it has given some, the
    /// sample waits for its next report.
    void reportLoad(const LoadSample &sample);
    /// Tells the client which time limit applies from now on: Launching or Working. Cheap to call often.
    void watch(protocol::Kind phase, int graceMs = 0);
    /// Throws a Failure with Status::Cancelled if the user has asked to stop.
    void checkCancelled() const;

    /// Whether what kernels print goes to the client. It is on at the start of each request.
    void setForwardingOutput(bool on);

private:
    void receiveForever();
    void send(protocol::Kind kind, const QCborValue &body);
    void sendProgress();
    void forwardPrinted();

    std::mutex m_inboxMutex;
    std::condition_variable m_arrived;
    std::queue<protocol::Message> m_inbox;
    std::atomic<qint64> m_request = 0;
    std::atomic<qint64> m_cancelled = -1;

    std::mutex m_sendMutex;
    std::mutex m_progressMutex;
    Progress m_progress;
    QList<LoadSample> m_unsentLoad;

    std::mutex m_outputMutex;
    bool m_forwarding = false;
    qint64 m_outputBytes = 0;

    protocol::Kind m_phase = protocol::Kind::Working;
    int m_graceMs = 0;
    QElapsedTimer m_sincePhase;
};

} // namespace clwb
