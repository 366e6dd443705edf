// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/runtime/channel.h"

#include "engine/worker/runtime/streams.h"

#include <cstdio>
#include <thread>

namespace clwb {

using protocol::Kind;

Channel::Channel()
{
    streams::takeOver();
    send(Kind::Hello, protocol::version);
    std::thread([this] { receiveForever(); }).detach();
    std::thread([this] {
        for (;;) {
            streams::waitForPrinted();
            forwardPrinted();
        }
    }).detach();
}

void Channel::receiveForever()
{
    QByteArray length(protocol::lengthBytes, '\0');
    while (streams::read(length.data(), length.size())) {
        const qint64 size = protocol::decodeLength(length);
        if (size <= 0 || size > protocol::maxRequestBytes)
            break;
        QByteArray payload(size, Qt::Uninitialized);
        if (!streams::read(payload.data(), size))
            break;
        std::optional<protocol::Message> message = protocol::decodePayload(payload);
        if (!message)
            break;
        if (message->kind == Kind::Cancel) {
            m_cancelled = message->request;
            continue;
        }
        const std::lock_guard lock(m_inboxMutex);
        m_inbox.push(std::move(*message));
        m_arrived.notify_one();
    }
    // No destructors: a driver's would wait for its running kernel.
    std::_Exit(0);
}

protocol::Message Channel::nextRequest()
{
    std::unique_lock lock(m_inboxMutex);
    m_arrived.wait(lock, [this] { return !m_inbox.empty(); });
    protocol::Message message = std::move(m_inbox.front());
    m_inbox.pop();
    lock.unlock();

    m_request = message.request;
    m_progress = {};
    m_unsentLoad.clear();
    m_phase = Kind::Working;
    m_sincePhase.start();
    setForwardingOutput(true);
    return message;
}

void Channel::reply(Kind kind, const QCborValue &body)
{
    setForwardingOutput(false);
    m_outputBytes = 0;
    send(kind, body);
}

void Channel::report(const Progress &progress)
{
    const std::lock_guard lock(m_progressMutex);
    m_progress = progress;
    sendProgress();
}

void Channel::reportLoad(const LoadSample &sample)
{
    const std::lock_guard lock(m_progressMutex);
    m_unsentLoad.append(sample);
    if (m_progress.news.isEmpty())
        sendProgress();
}

void Channel::sendProgress()
{
    m_progress.load = std::exchange(m_unsentLoad, {});
    send(Kind::Progress, toCbor(m_progress));
}

void Channel::watch(Kind phase, int graceMs)
{
    if (phase == m_phase && graceMs == m_graceMs && m_sincePhase.elapsed() < protocol::heartbeatMs)
        return;
    m_phase = phase;
    m_graceMs = graceMs;
    m_sincePhase.start();
    send(phase, graceMs);
}

void Channel::checkCancelled() const
{
    if (m_cancelled == m_request)
        throw Failure(Outcome{Status::Cancelled});
}

void Channel::setForwardingOutput(bool on)
{
    std::fflush(stdout);
    forwardPrinted();
    const std::lock_guard lock(m_outputMutex);
    m_forwarding = on;
}

void Channel::forwardPrinted()
{
    const std::lock_guard lock(m_outputMutex);
    for (QByteArray text = streams::takePrinted(); !text.isEmpty(); text = streams::takePrinted()) {
        // The block that crosses the limit still goes out, which tells the client that there was more.
        if (m_forwarding && m_outputBytes <= protocol::maxOutputBytes) {
            m_outputBytes += text.size();
            send(Kind::Output, text);
        }
    }
}

void Channel::send(Kind kind, const QCborValue &body)
{
    const QByteArray frame = protocol::encode({kind, m_request, body});
    const std::lock_guard lock(m_sendMutex);
    if (!streams::write(frame))
        std::_Exit(0);
}

} // namespace clwb
