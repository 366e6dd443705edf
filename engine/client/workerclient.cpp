// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/client/workerclient.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QScopeGuard>

#include <csignal>
#include <cstring>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace clwb {
namespace {

using protocol::Kind;

constexpr int pollMs = 20;
/// After Stop, a worker has this long to end its request by itself and stay warm.
constexpr int patienceMs = 300;
constexpr qsizetype lastWordsBytes = 600;

QDeadlineTimer after(double seconds, qint64 extraMs = 0)
{
    return QDeadlineTimer(static_cast<qint64>(seconds * 1000) + extraMs + protocol::heartbeatMs);
}

} // namespace

WorkerSpec WorkerSpec::local()
{
    return {{QCoreApplication::applicationDirPath() + "/clwb-worker"}};
}

WorkerSpec WorkerSpec::withDriver(const QString &library) const
{
    return library.isEmpty() ? *this : WorkerSpec{command + QStringList{"--driver", library}, environment};
}

WorkerClient::WorkerClient(WorkerSpec spec) : m_spec(std::move(spec)) {}

WorkerClient::~WorkerClient()
{
    stop();
}

void WorkerClient::setSpec(const WorkerSpec &spec)
{
    if (std::exchange(m_spec, spec) != spec)
        stop();
}

qint64 WorkerClient::processId()
{
    if (m_process)
        m_process->waitForFinished(0);
    return m_process ? m_process->processId() : 0;
}

void WorkerClient::stop()
{
    if (!m_process)
        return;
    m_process->kill();
    // A process inside a driver call can take long to go. It is left to do so rather than waited for.
    if (m_process->state() == QProcess::NotRunning || m_process->waitForFinished(patienceMs))
        m_process.reset();
    else
        QObject::connect(m_process.get(), &QProcess::finished, m_process.get(), &QObject::deleteLater);
    static_cast<void>(m_process.release()); // NOLINT(bugprone-unused-return-value)
}

void WorkerClient::start()
{
    m_process = std::make_unique<QProcess>();
    m_greeted = false;
    m_process->setProcessEnvironment(m_spec.environment);
#ifdef Q_OS_LINUX
    // The worker also watches its input, but cannot while it is suspended.
    m_process->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    m_process->start(m_spec.command.value(0), m_spec.command.mid(1));
    if (!m_process->waitForStarted()) {
        abandon(Status::NoDevice,
                {"worker-missing", {{"program", m_spec.command.value(0)}, {"reason", m_process->errorString()}}});
    }
}

QCborValue WorkerClient::request(Kind kind, const QCborValue &body, const Control &control, const TimeLimits &limits)
{
    m_output.clear();
    m_lastWords.clear();
    if (control.stop.stop_requested())
        throw Failure(Outcome{Status::Cancelled});
    if (processId() == 0)
        start();
    m_process->write(protocol::encode({kind, ++m_request, body}));

    bool launching = false;
    QElapsedTimer launchClock;
    const auto noteLaunchTime =
        qScopeGuard([&] { m_lastLaunchMs = launchClock.isValid() ? launchClock.elapsed() : 0; });
    QDeadlineTimer deadline = after(limits.workSeconds);
    QDeadlineTimer patience(QDeadlineTimer::Forever);
    for (;;) {
        const bool alive = m_process->state() != QProcess::NotRunning;
        m_lastWords = (m_lastWords + m_process->readAllStandardError()).right(lastWordsBytes);
        while (const std::optional<protocol::Message> message = takeMessage()) {
            if (message->request != m_request)
                continue;
            if (message->kind == Kind::Result)
                return message->body;
            if (message->kind == Kind::Failed) {
                const auto outcome = fromCbor<Outcome>(message->body);
                throw outcome.ok() ? Failure(Status::Crashed, {"worker-garbled"}) : Failure(outcome);
            }
            if (message->kind == Kind::Output && m_output.size() <= protocol::maxOutputBytes) {
                m_output += message->body.toByteArray();
            } else if (message->kind == Kind::Launching || message->kind == Kind::Working) {
                launching = message->kind == Kind::Launching;
                if (launching)
                    launchClock.start();
                const qint64 graceMs = std::clamp<qint64>(message->body.toInteger(), 0, 600'000);
                deadline = after(launching ? limits.launchSeconds : limits.workSeconds, graceMs);
            } else if (message->kind == Kind::Progress && control.onProgress) {
                control.onProgress(fromCbor<Progress>(message->body));
            }
        }

        if (!alive)
            abandon(Status::Crashed, describeDeath(launching));
        if (patience.hasExpired()) {
            stop();
            throw Failure(Outcome{Status::Cancelled});
        }
        if (deadline.hasExpired()) {
            abandon(Status::TimedOut, launching ? Finding{"kernel-timed-out", {{"seconds", limits.launchSeconds}}}
                                                : Finding{"driver-hang", {{"seconds", limits.workSeconds}}});
        }
        if (control.stop.stop_requested() && patience.isForever()) {
            m_process->write(protocol::encode({Kind::Cancel, m_request}));
            patience.setRemainingTime(patienceMs);
        }
        m_process->waitForReadyRead(pollMs);
    }
}

std::optional<protocol::Message> WorkerClient::takeMessage()
{
    if (m_process->bytesAvailable() < protocol::lengthBytes)
        return std::nullopt;
    const qint64 length = protocol::decodeLength(m_process->peek(protocol::lengthBytes));
    if (length <= 0 || length > protocol::maxReplyBytes)
        abandon(Status::Crashed, {"worker-garbled"});
    if (m_process->bytesAvailable() < protocol::lengthBytes + length)
        return std::nullopt;
    m_process->skip(protocol::lengthBytes);
    std::optional<protocol::Message> message = protocol::decodePayload(m_process->read(length));
    if (!message || std::exchange(m_greeted, true) == (message->kind == Kind::Hello))
        abandon(Status::Crashed, {"worker-garbled"});
    if (message->kind == Kind::Hello && message->body != protocol::version)
        abandon(Status::NoDevice, {"worker-version", {{"theirs", message->body}, {"ours", protocol::version}}});
    return message;
}

void WorkerClient::abandon(Status status, const Finding &finding)
{
    stop();
    throw Failure(status, finding);
}

Finding WorkerClient::describeDeath(bool launching) const
{
    // After a crash Qt gives the signal's number as the exit code.
    const int code = m_process->exitCode();
    const bool signalled = m_process->exitStatus() == QProcess::CrashExit;
    const QString how = signalled ? QString::fromLocal8Bit(strsignal(code)) : QString("exit %1").arg(code);
    if (launching && signalled && (code == SIGSEGV || code == SIGBUS))
        return {"launch-out-of-bounds", {{"case", "crash"}, {"how", how}}};
    return {launching ? QString("kernel-crashed") : QString("driver-crash"),
            {{"how", how}, {"text", lastWords().simplified()}}};
}

} // namespace clwb
