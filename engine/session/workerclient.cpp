// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/session/workerclient.h"

#include "engine/base/childprocess.h"
#include "engine/model/buildfolder.h"
#include "engine/session/ssh.h"
#include "engine/session/workerfailures.h"
#include "engine/source/buildfaults.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <QScopeGuard>
#include <QThread>

#include <csignal>

namespace clwb {
namespace {

using protocol::Kind;

constexpr int pollMs = 20;
/// After Stop, a worker has this long to end its request by itself and stay warm.
constexpr int patienceMs = 300;
constexpr int remotePatienceMs = 1500;
constexpr qsizetype lastWordsBytes = 600;
/// For ssh to log in, and the worker there to say hello.
constexpr double loginSeconds = 30;
/// A shell's exit status after a signal has killed its command is this plus the signal.
constexpr int killedBySignal = 128;

QDeadlineTimer after(double seconds, qint64 extraMs = 0)
{
    return QDeadlineTimer(static_cast<qint64>(seconds * 1000) + extraMs + protocol::heartbeatMs);
}

/// Slurm ends a task by sending SIGTERM to all its processes, and the worker may go first. That is no kernel's crash.
bool endedWithClient(const QProcess &worker, const std::stop_token &stop)
{
    if (worker.exitStatus() != QProcess::CrashExit || worker.exitCode() != SIGTERM)
        return false;
    for (const QDeadlineTimer ourTurn(2000); stop.stop_possible() && !stop.stop_requested() && !ourTurn.hasExpired();)
        QThread::msleep(pollMs);
    return stop.stop_requested();
}

void removeBuildFolders(qint64 worker)
{
    for (const QFileInfo &left :
         QDir::temp().entryInfoList({buildFolderPrefix(worker) + u'*'}, QDir::Dirs | QDir::NoSymLinks))
        QDir(left.filePath()).removeRecursively();
}

} // namespace

WorkerSpec WorkerSpec::local()
{
    return {{QCoreApplication::applicationDirPath() + "/" CLWB_WORKER_NAME}};
}

WorkerSpec WorkerSpec::withDriver(const QString &library) const
{
    return library.isEmpty() ? *this : WorkerSpec{command + QStringList{"--driver", library}, environment, host};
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

qint64 WorkerClient::processId() const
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
    // The worker also watches its input, but cannot while it is suspended. And Ctrl+C would end ssh.
    tieToParent(*m_process);
    m_process->start(m_spec.command.value(0), m_spec.command.mid(1));
    if (!m_process->waitForStarted()) {
        const QString program = m_spec.command.value(0);
        const QString reason = m_process->errorString();
        abandon(Status::NoDevice, m_spec.host.isEmpty() ? Finding(WorkerMissing{program, reason})
                                                        : RemoteNoSsh{program, m_spec.host, reason});
    }
    QObject::connect(m_process.get(), &QProcess::finished, [id = m_process->processId()] { removeBuildFolders(id); });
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
    if (kind == Kind::Run && body[QString("workload")].toString().isEmpty())
        m_heldRun = m_request;

    bool launching = false;
    QElapsedTimer launchClock;
    const auto noteLaunchTime =
        qScopeGuard([&] { m_lastLaunchMs = launchClock.isValid() ? launchClock.elapsed() : 0; });
    const bool remote = !m_spec.host.isEmpty();
    QDeadlineTimer deadline = after(remote && !m_greeted ? loginSeconds : limits.workSeconds);
    qint64 unsent = m_process->bytesToWrite();
    QDeadlineTimer patience(QDeadlineTimer::Forever);
    for (;;) {
        const bool alive = m_process->state() != QProcess::NotRunning;
        m_lastWords = (m_lastWords + m_process->readAllStandardError()).right(lastWordsBytes);
        while (const std::optional<protocol::Message> message = takeMessage()) {
            if (remote && message->kind == Kind::Hello)
                deadline = after(limits.workSeconds);
            if (message->request != m_request)
                continue;
            if (message->kind == Kind::Result)
                return message->body;
            if (message->kind == Kind::Failed) {
                const auto outcome = fromCbor<Outcome>(message->body);
                throw outcome.ok() ? Failure(Status::Crashed, WorkerGarbled{}) : Failure(outcome);
            }
            if (message->kind == Kind::Output && m_output.size() <= protocol::maxOutputBytes) {
                m_output += message->body.toByteArray();
            } else if (message->kind == Kind::Launching || message->kind == Kind::Working) {
                launching = message->kind == Kind::Launching;
                if (launching)
                    launchClock.start();
                const qint64 graceMs = std::clamp<qint64>(integerOf(message->body), 0, 600'000);
                deadline = after(launching ? limits.launchSeconds : limits.workSeconds, graceMs);
            } else if (message->kind == Kind::Progress && control.onProgress) {
                control.onProgress(fromCbor<Progress>(message->body));
            }
        }

        // A large request on a slow link is no silence.
        if (remote && m_greeted && std::exchange(unsent, m_process->bytesToWrite()) > m_process->bytesToWrite() &&
            !launching)
            deadline = after(limits.workSeconds);
        if (!alive || patience.hasExpired() || deadline.hasExpired()) {
            const bool stopped = alive ? patience.hasExpired() : endedWithClient(*m_process, control.stop);
            const Outcome ending = stopped ? Outcome{Status::Cancelled}
                                   : alive ? describeSilence(launching, limits)
                                           : describeDeath(launching);
            stop();
            throw Failure(ending);
        }
        if (control.stop.stop_requested() && patience.isForever()) {
            m_process->write(protocol::encode({Kind::Cancel, m_request}));
            patience.setRemainingTime(remote && m_greeted ? remotePatienceMs : patienceMs);
        }
        m_process->waitForReadyRead(pollMs);
    }
}

/// A login script may print before the worker starts. Text has no zero bytes, and the worker's second byte is one.
bool WorkerClient::skipLoginChatter()
{
    const QByteArray head = m_process->peek(m_process->bytesAvailable());
    const qsizetype zero = head.indexOf('\0');
    m_process->skip(std::max<qsizetype>((zero < 0 ? head.size() : zero) - 1, 0));
    return zero >= 0;
}

std::optional<protocol::Message> WorkerClient::takeMessage()
{
    if (!m_spec.host.isEmpty() && !m_greeted && !skipLoginChatter())
        return std::nullopt;
    if (m_process->bytesAvailable() < protocol::lengthBytes)
        return std::nullopt;
    const qint64 length = protocol::decodeLength(m_process->peek(protocol::lengthBytes));
    if (length <= 0 || length > protocol::maxReplyBytes)
        abandon(Status::Crashed, WorkerGarbled{});
    if (m_process->bytesAvailable() < protocol::lengthBytes + length)
        return std::nullopt;
    m_process->skip(protocol::lengthBytes);
    std::optional<protocol::Message> message = protocol::decodePayload(m_process->read(length));
    if (!message || std::exchange(m_greeted, true) == (message->kind == Kind::Hello))
        abandon(Status::Crashed, WorkerGarbled{});
    if (message->kind == Kind::Hello && message->body != protocol::version) {
        const WorkerVersion versions{integerOf(message->body), protocol::version, m_spec.host};
        abandon(Status::NoDevice, m_spec.host.isEmpty() ? versions : versions.asRemote());
    }
    return message;
}

void WorkerClient::abandon(Status status, const Finding &finding)
{
    stop();
    throw Failure(status, finding);
}

Outcome WorkerClient::describeDeath(bool launching) const
{
    int code = m_process->exitCode();
    bool signalled = m_process->exitStatus() == QProcess::CrashExit;
    if (!m_spec.host.isEmpty()) {
        const bool linkFailed = signalled || code == sshFailed;
        if (!m_greeted)
            return {Status::NoDevice, {explainNoConnection(m_spec.host, linkFailed ? sshFailed : code, lastWords())}};
        if (linkFailed)
            return {Status::Crashed, {RemoteLinkLost{m_spec.host, lastWords().simplified()}}};
        signalled = code > killedBySignal;
        code -= signalled ? killedBySignal : 0;
    }
    const QString how = signalled ? crashName(code) : QString("exit %1").arg(code);
    if (launching && signalled && isBadAccess(code))
        return {Status::Crashed, {KernelWentOutside{how}}};
    // PoCL 6 says that no kernel needs local memory, and aborts when one needs too much.
    if (launching && lastWords().contains("doesn't fit to the local memory"))
        return {Status::InvalidLaunch, {LocalMemoryTooBig{}.asUnknown()}};
    return {Status::Crashed,
            {launching ? Finding(KernelCrashed{how, lastWords().simplified()})
                       : DriverCrash{how, lastWords().simplified()}}};
}

Outcome WorkerClient::describeSilence(bool launching, const TimeLimits &limits) const
{
    if (!m_spec.host.isEmpty() && !m_greeted)
        return {Status::NoDevice, {RemoteUnreachable{m_spec.host, lastWords().simplified(), loginSeconds}.asSilent()}};
    return {Status::TimedOut,
            {launching ? Finding(KernelTimedOut{limits.launchSeconds}) : DriverHang{limits.workSeconds}}};
}

} // namespace clwb
